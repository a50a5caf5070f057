import Basics
import SettingsSite

/// Keeps a generated part up to date inside a document that is someone else's.
package struct Injection: Sendable {
  private let beginMarker: String
  private let endMarker: String

  package static let keyTable = Injection(beginMarker: "<!-- prefdoc:begin -->", endMarker: "<!-- prefdoc:end -->")
  package static let changes = Injection(
    beginMarker: "<!-- prefdoc:changes:begin -->", endMarker: "<!-- prefdoc:changes:end -->")

  /// Every byte outside the markers stays. The new part takes the document's line ends.
  package func replacingMarkedPart(of document: Bytes, with part: Bytes, file: String) throws(Diagnostic)
    -> Bytes
  {
    let old = try markedPart(of: document, file: file)
    let lineEnd = document.find("\r\n") == nil ? "\n" : "\r\n"
    // Markdown needs an empty line between a comment and a table.
    let padded = Bytes("\n\n".utf8) + part + "\n".utf8
    let new = padded.flatMap { $0.is("\n") ? Bytes(lineEnd.utf8) : [$0] }
    var result = document
    result.replaceSubrange(old, with: new)

    // The next run must find just this part again, or each run would leave some of the last behind.
    guard (try? markedPart(of: result, file: file)) == old.lowerBound..<old.lowerBound + new.count else {
      throw Diagnostic(
        "the generated text contains a prefdoc marker or an unclosed code block, so nothing was changed", file: file,
        fix: "Check your notes and templates.")
    }
    return result
  }

  /// What stands between the markers. A marker that is shown as code is one that the document talks about.
  private func markedPart(of document: Bytes, file: String) throws(Diagnostic) -> Range<Int> {
    let prose = MarkdownProse.blankingCode(in: document)
    let start = prose.find(beginMarker).map { $0 + beginMarker.utf8.count }
    guard let start, let end = prose.find(endMarker, from: start) else {
      let seemsUTF16 = document.contains(0)
      let fix =
        seemsUTF16 ? "The file seems to be UTF-16; save it as UTF-8." : "Add these two lines where the text should go."
      throw Diagnostic("has no \(beginMarker) followed by \(endMarker), so nothing was changed", file: file, fix: fix)
    }
    if let second = prose.find(beginMarker, from: start) {
      var counter = PositionCounter()
      let position = counter.position(of: second, in: document)
      throw Diagnostic("\(beginMarker) appears twice. Remove one.", file: file, at: position)
    }
    return start..<end
  }
}
