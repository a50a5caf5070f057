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
    // Only where a block may start can a dash or a number begin a list.
    let lead = output.reversed().prefix(12).prefix { $0 != 0x0A }
    let startsBlock = lead.allSatisfy { $0.is(" ") || $0.is("-") || $0.is(">") }
    let firstNonDigit = text.firstIndex { !$0.isDigit }
    for (offset, byte) in text.enumerated() {
      var needsBackslash = false
      switch byte {
      case "\\", "`", "*", "[", "]", "<", ">", "|", "~", "$": needsBackslash = true
      case "&": needsBackslash = text[safe: offset + 1]?.is(" ") != true
      case "#": needsBackslash = offset == 0 || text[offset - 1].isSpace
      case "_":
        needsBackslash =
          text[safe: offset - 1]?.isAlphanumeric != true || text[safe: offset + 1]?.isAlphanumeric != true
      case "-", "+", "=": needsBackslash = startsBlock && offset == 0
      case ".", ")": needsBackslash = startsBlock && offset > 0 && offset == firstNonDigit
      case "\n", "\r":
        if byte.is("\n") || text[safe: offset + 1] != 0x0A { output.write("<br>") }
        continue
      case " ", "\t":
        // Space at an edge would undo emphasis around the text, or start a code block.
        if offset == 0 || offset == text.count - 1 {
          output.write("&#32;")
          continue
        }
      default: if byte < 0x20 { continue }
      }
      if needsBackslash { output.write(ascii: "\\") }
      output.append(byte)
    }
  }

  /// The template has written one backtick and will write another. Text with backticks needs a longer fence.
  private static func writeCode(_ text: Bytes, to output: inout Bytes) {
    let longestRun = text.split { !$0.is("`") }.map(\.count).max() ?? 0
    let isPadded = longestRun > 0 || text.first?.isSpace != false || text.last?.isSpace == true
    let fence = Bytes(repeating: 0x60, count: longestRun)
    let isInTable = text.contains(0x7C) && output[((output.lastIndex(of: 0x0A) ?? -1) + 1)...].first == 0x7C
    output += fence + (isPadded ? [0x20] : [])
    for byte in text {
      if isInTable, byte.is("|") { output.write(ascii: "\\") }
      output.append(byte < 0x20 ? 0x20 : byte)
    }
    output += (isPadded ? [0x20] : []) + fence
  }
}
