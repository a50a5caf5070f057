import Basics
import Inputs
import SourceCode

/// Looks for keys in files that are not lexed: other languages, storyboards, libraries and generated source.
enum SpellingSearch {
  private static let mostBytes = 256 << 20
  /// What libraries put before every key, and what Cocoa bindings do.
  private static let implicitPrefixes = PrefixingLibrary.all.map(\.prefix) + ["values."]

  /// The first place of each key in each file: between quotation marks, or as a whole C string.
  static func mentions(of keys: Set<String>, in paths: [String], of files: InputFiles) throws(Diagnostic) -> [KeyUse] {
    guard !keys.isEmpty, !paths.isEmpty else { return [] }
    var keysBySpelling: [Bytes: String] = [:]
    for key in keys.sorted() {
      let spellings = [key] + implicitPrefixes.flatMap { [key.withoutPrefix($0), $0 + key].compacted() }
      for spelling in spellings { keysBySpelling[Bytes(spelling.utf8)] = key }
    }
    let wanted = keysBySpelling
    let lengths = Set(wanted.keys.map(\.count))
    let isLengthWanted = (0...(lengths.max() ?? 0)).map(lengths.contains)

    let found = try files.limitingTotal(of: paths, to: mostBytes).read(paths) { path, content -> [KeyUse] in
      guard let bytes = try? content.get() else { return [] }
      let isText = !bytes.prefix(1024).contains(0)
      var uses: [KeyUse] = []
      var counter = PositionCounter()
      var start = 0
      for offset in bytes.indices where bytes[offset].isDelimiter {
        defer { start = offset + 1 }
        guard isLengthWanted[safe: offset - start] == true, let key = wanted[Bytes(bytes[start..<offset])],
          !uses.contains(where: { $0.key == key })
        else { continue }
        let position = isText ? SourcePosition(line: counter.position(of: start, in: bytes).line) : nil
        uses.append(KeyUse(key: key, suite: .untraced, action: .mention(.plain), place: Place(path, at: position)))
      }
      return uses
    }
    return Array(found.joined())
  }
}

extension UInt8 {
  fileprivate var isDelimiter: Bool { self.is("\"") || self.is("'") || self.is("`") || self == 0 }
}
