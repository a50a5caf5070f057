import Basics

/// Keeps a generated table up to date inside a document that is someone else's.
package enum Injection {
  private static let (begin, end) = ("<!-- prefdoc:begin -->", "<!-- prefdoc:end -->")

  /// Every byte outside the markers stays. The new part takes the document's line ends.
  package static func replacingMarkedPart(of document: Bytes, with part: Bytes, file: String) throws(Diagnostic)
    -> Bytes
  {
    guard let opening = marker(begin, in: document, from: 0), case let start = opening + begin.utf8.count,
      let closing = marker(end, in: document, from: start)
    else {
      let cause = document.contains(0) ? " The file seems to be UTF-16; save it as UTF-8." : ""
      throw Diagnostic("has no \(begin) followed by \(end), so nothing is changed.\(cause)", file: file)
    }
    if let second = marker(begin, in: document, from: start) {
      var counter = PositionCounter()
      throw Diagnostic(
        "a second \(begin) leaves it unclear where the table belongs", file: file,
        at: counter.position(of: second, in: document))
    }
    let lineEnd: Bytes = document.find("\r\n") == nil ? [0x0A] : [0x0D, 0x0A]
    // Markdown needs an empty line between a comment and a table.
    let padded = ([0x0A, 0x0A] + part + [0x0A]).flatMap { $0 == 0x0A ? lineEnd : [$0] }
    return document[..<start] + padded + document[closing...]
  }

  /// A marker in a code span or a fenced block is one that the document talks about.
  private static func marker(_ text: String, in document: Bytes, from start: Int) -> Int? {
    var offset = start
    while let found = document.find(text, from: offset) {
      let fences = document[..<found].split(separator: 0x0A).count { line in
        ["```", "~~~"].contains { line.drop { $0.is(" ") }.starts(with: $0.utf8) }
      }
      if document[safe: found - 1] != 0x60, fences.isMultiple(of: 2) { return found }
      offset = found + 1
    }
    return nil
  }
}
