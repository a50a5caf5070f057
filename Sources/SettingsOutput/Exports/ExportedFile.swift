import Basics

/// A command's result, which can tell an earlier result of its own format from anything else.
///
/// A single file has no manifest, so this is all that keeps `-o` from replacing someone's work. Each format's test
/// stands beside the code that writes it, and looks at the whole file.
package struct ExportedFile {
  package let bytes: Bytes
  /// What is printed, or put into another document. Notes get pasted, so there they have no digest.
  package private(set) var bytesToPaste: Bytes
  private let isSameFormat: (_ existing: Bytes) -> Bool

  init(_ bytes: Bytes, recognizedBy isSameFormat: @escaping (_ existing: Bytes) -> Bool) {
    self.bytes = bytes
    bytesToPaste = bytes
    self.isSameFormat = isSameFormat
  }

  /// Whether a file with this content holds nothing but what an earlier run would have written.
  package func mayReplace(_ existing: Bytes) -> Bool {
    existing.allSatisfy(\.isNewline) || isSameFormat(existing)
  }
}

/// A result may be printed, so each format spells control characters in a way that a terminal does not obey.
extension ExportedFile {
  /// A format without comments, whose lines have a grammar. The test gets them without their ends.
  init(lines: [String], recognizedBy isSameFormat: @escaping (_ lines: [String]) -> Bool) {
    self.init(lines.flatMap { ($0 + "\n").utf8 }) { isSameFormat($0.lines) }
  }

  /// Markdown that people may edit.
  init(markdown content: Bytes) {
    let printable = content.replacingControls { _ in " " }
    self.init(withDigestTrailer: printable)
    bytesToPaste = printable
  }

  /// HTML or other markup that people may edit.
  init(withDigestTrailer content: Bytes) {
    self.init(DigestTrailer.appended(to: content), recognizedBy: DigestTrailer.isIntact)
  }

  /// An XML document that people may edit.
  init(xml content: Bytes) {
    self.init(withDigestTrailer: content.replacingControls { "&#\($0.value);" })
  }

  /// A table is known by its header. One that someone has put text around is theirs now.
  init(markdownTable table: Bytes, optionalColumn: String? = nil) {
    func headings(in line: String?) -> [String] {
      (line ?? "").split(on: "|").map(\.trimmed).filter { $0 != optionalColumn }
    }
    let ownHeadings = headings(in: table.lines.first)
    self.init(table.replacingControls { _ in " " }) { existing in
      let lines = existing.lines
      guard headings(in: lines.first) == ownHeadings, let columnCount = lines.first?.tableCellCount else {
        return false
      }
      return lines.allSatisfy { $0.tableCellCount == columnCount }
    }
  }

  /// One of prefdoc's JSON documents. It is known by its `list`, and by having no member that this one lacks.
  init(json: JSON, listing list: String) {
    let knownNames = Set(json.members.map(\.name))
    self.init(json: json) { existing in
      existing["formatVersion"] == json["formatVersion"]
        && existing[list] != nil
        && existing.members.allSatisfy { knownNames.contains($0.name) }
    }
  }

  init(json: JSON, recognizedBy isSameFormat: @escaping (_ existing: JSON) -> Bool) {
    self.init(json.document.replacingControls { "\\u" + $0.value.hexadecimal(digits: 4) }) { existing in
      guard let parsed = try? JSON(parsing: existing, file: "") else { return false }
      return isSameFormat(parsed)
    }
  }
}

extension Bytes {
  /// A checkout on Windows may have changed the line ends.
  fileprivate var lines: [String] {
    withoutCarriageReturns.text.droppingSuffix("\n").split(on: "\n", keepingEmpty: true)
  }
}

extension String {
  /// Nil if the line is no row of a Markdown table.
  fileprivate var tableCellCount: Int? {
    guard hasPrefix("|"), hasSuffix("|") else { return nil }
    let pairs = zip(utf8, utf8.dropFirst())
    return pairs.count { before, byte in byte.is("|") && !before.is("\\") }
  }
}
