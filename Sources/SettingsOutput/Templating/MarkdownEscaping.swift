import Basics
import Mustache

/// Keeps text as text in GitHub's Markdown, inside tables too.
enum MarkdownEscaping {
  static let write: TemplateSet.Escape = { text, placement, output in
    if placement == .codeSpan {
      writeCode(Bytes(text.utf8), to: &output)
    } else {
      writeText(Bytes(text.utf8), to: &output)
    }
  }

  private static func writeText(_ text: Bytes, to output: inout Bytes) {
    let listMarker = mayStartBlock(after: output) ? offsetOfListMarker(in: text) : nil
    for (offset, byte) in text.enumerated() {
      let isAtEdge = offset == 0 || offset == text.count - 1
      if byte.isNewline {
        if !text.has("\r\n", at: offset) { output.write("<br>") }
      } else if byte.isSpaceOrTab, isAtEdge {
        // Space at an edge would undo emphasis around the text, or start a code block.
        output.write("&#32;")
      } else if !byte.isControl || byte.is("\t") {
        if offset == listMarker || isMarkup(at: offset, in: text) { output.write(ascii: "\\") }
        output.append(byte)
        // GitHub finds these after it has read the Markdown, so only something between their parts keeps them text.
        if startsReference(at: offset, in: text) { output.write("<!-- -->") }
      }
    }
  }

  /// `@name`, a mail address, `#12` and `:word:`.
  private static func startsReference(at offset: Int, in text: Bytes) -> Bool {
    let rest = text[(offset + 1)...]
    switch text[offset] {
    case "@": return rest.first?.isAlphanumeric == true
    case "#": return rest.first?.isDigit == true && rest.first { !$0.isDigit }?.isLetter != true
    case ":":
      let longestName = 40
      let name = rest.prefix(longestName).prefix { $0.isAlphanumeric || $0.isOne(of: "_+-") }
      let followsDigit = text[safe: offset - 1]?.isDigit == true
      return !name.isEmpty && !followsDigit && text[safe: name.endIndex]?.is(":") == true
    default: return false
    }
  }

  /// Whether the line so far is only indentation, or the marks of lists and quotes.
  private static func mayStartBlock(after output: Bytes) -> Bool {
    let endOfLine = output.reversed().prefix(12).prefix { !$0.is("\n") }
    return endOfLine.allSatisfy { $0.isOne(of: " ->") }
  }

  /// The byte that would make the text a list item, or the underline of a heading, if it started a block.
  private static func offsetOfListMarker(in text: Bytes) -> Int? {
    if text.first?.isOne(of: "-+=") == true { return 0 }
    let digitCount = text.prefix(while: \.isDigit).count
    return digitCount > 0 && text[safe: digitCount]?.isOne(of: ".)") == true ? digitCount : nil
  }

  private static func isMarkup(at offset: Int, in text: Bytes) -> Bool {
    var before: UInt8? { text[safe: offset - 1] }
    var after: UInt8? { text[safe: offset + 1] }
    switch text[offset] {
    case "\\", "`", "*", "[", "]", "<", ">", "|", "~", "$": return true
    // In an address that became a link by itself, the other escapes would show.
    case ":": return text.has("//", at: offset + 1)
    case ".": return text.has("www", at: offset - 3)
    case "&": return after?.is(" ") != true
    case "#": return before?.isSpace ?? true
    case "_":
      let isInsideWord = before?.isAlphanumeric == true && after?.isAlphanumeric == true
      return !isInsideWord
    default: return false
    }
  }

  /// The template has written one backtick and will write another. Text with backticks needs a longer fence.
  private static func writeCode(_ text: Bytes, to output: inout Bytes) {
    let longestRun = text.split { !$0.is("`") }.map(\.count).max() ?? 0
    let fence = String(repeating: "`", count: longestRun)
    // Markdown takes one space off each end, and has no empty code span.
    let hasSpaceAtEdge = text.first?.isSpace == true || text.last?.isSpace == true
    let padding = longestRun > 0 || hasSpaceAtEdge || text.isEmpty ? " " : ""
    let escapesPipes = text.contains { $0.is("|") } && isInTableRow(output)

    output.write(fence + padding)
    for byte in text {
      if escapesPipes, byte.is("|") { output.write(ascii: "\\") }
      output.append(byte.isControl ? UInt8(ascii: " ") : byte)
    }
    output.write(padding + fence)
  }

  private static func isInTableRow(_ output: Bytes) -> Bool {
    let lineStart = output.lastIndex { $0.is("\n") }.map { $0 + 1 } ?? 0
    return output.has("|", at: lineStart)
  }
}
