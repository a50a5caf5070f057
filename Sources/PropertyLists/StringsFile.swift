import Basics

/// A `.strings` table as written: what the device reads, and what it loses.
package struct StringsFile: Sendable {
  package struct Entry: Sendable {
    package let key: String
    package let value: String
    /// The comment before the entry, by convention a note to the translator.
    package let comment: String?
    package let position: SourcePosition?
  }

  package private(set) var entries: [Entry] = []
  /// How many of the entries the device reads. The rest were recovered from after a fault.
  package private(set) var readableCount = 0
  package private(set) var fault: PlistError?

  package init(fault: PlistError) { self.fault = fault }

  package init(parsing bytes: Bytes) {
    do throws(PlistError) {
      switch try PropertyList.Source(bytes) {
      case .binary: try adopt(try BinaryParser.parse(bytes))
      case .xml(let text):
        do { try adopt(try XMLParser.parse(text)) } catch {
          if error.kind != .limit { adopt(XMLParser.recoveredEntries(in: text.utf8)) }
          throw error
        }
      case .openStep(let text):
        var parser = StringsParser(text.utf8)
        parser.run()
        entries = parser.entries
        fault = text.flaw.map(PlistError.init) ?? parser.fault
        readableCount = fault == nil ? entries.count : fault?.kind == .truncated ? parser.countBeforeFault : 0
      }
    } catch {
      fault = error
    }
  }

  private mutating func adopt(_ root: PlistNode) throws(PlistError) {
    guard let dictionary = root.value.dictionary else {
      throw PlistError(
        .syntax, "a table must be a dictionary, and this is of type \(root.value.kind)", at: root.position)
    }
    adopt(dictionary.written)
    readableCount = entries.count
  }

  private mutating func adopt(_ written: [PlistDictionary.Entry]) {
    entries = written.compactMap { entry in
      entry.value.string.map { Entry(key: entry.key, value: $0, comment: nil, position: entry.keyPosition) }
    }
  }
}
