import Basics
import MustacheEngine
import Phrasing

/// Keeps text as text in GitHub's Markdown, inside tables too.
enum MarkdownEscaping {
  /// Where the Markdown will stand.
  enum Destination {
    case file
    /// A release or a pull request, where GitHub also makes `@name` notify someone and `#12` a link.
    case conversation
  }

  static func escaping(for destination: Destination) -> Escaping {
    Escaping { text, placement, output in
      if placement == .codeSpan {
        writeCode(text, to: &output)
      } else {
        writeText(text, for: destination, to: &output)
      }
    } piece: { piece, output in
      switch piece {
      case .words(let words): writeWords(words, for: destination, to: &output)
      case .code(let code): writeCodeSpan(code, to: &output)
      case .text, .appText, .name: writeText(piece.text, for: destination, to: &output)
      }
    }
  }

  /// A table's words beside a gap, whose spaces are there to part them from it. They may stand anywhere in a line.
  private static func writeWords(_ words: String, for destination: Destination, to output: inout Bytes) {
    // GitHub warns of a file that has the marks themselves.
    if words.utf8.count == Isolate.byteCount, let mark = words.unicodeScalars.first, Isolate.all.contains(mark) {
      return output.write("&#x\(mark.value.hexadecimal(digits: 4));")
    }
    guard !isPlain(words, keepsSpaces: true) else { return output.write(words) }
    let text = Bytes(words.utf8)
    write(text, listMarker: offsetOfListMarker(in: text), keepsSpaces: true, for: destination, to: &output)
    // Before a link in a gap, it would make an image.
    if text.last?.is("!") == true { output.insert(UInt8(ascii: "\\"), at: output.count - 1) }
  }

  private static func writeText(_ words: String, for destination: Destination, to output: inout Bytes) {
    guard !isPlain(words, keepsSpaces: false) else { return output.write(words) }
    let text = Bytes(words.utf8)
    let listMarker = mayStartBlock(after: output) ? offsetOfListMarker(in: text) : nil
    write(text, listMarker: listMarker, keepsSpaces: false, for: destination, to: &output)
  }

  /// Whether the text has only letters and harmless punctuation, as most do. A digit or a dash must not come first.
  ///
  /// It must pass nothing that `isMarkup` or `offsetOfListMarker` would find.
  private static func isPlain(_ text: String, keepsSpaces: Bool) -> Bool {
    var text = text
    return text.withUTF8 { bytes in
      for offset in bytes.indices where bytes[offset] < 0x80 && !bytes[offset].isLetter {
        let isInside = offset > 0 && offset < bytes.count - 1
        let isHarmless =
          switch bytes[offset] {
          case " ": isInside || keepsSpaces
          case ".", ",", ";", "?", "(", ")", "'", "\"", "/": true
          case "_": isInside && bytes[offset - 1].isAlphanumeric && bytes[offset + 1].isAlphanumeric
          default: offset > 0 && (bytes[offset].isDigit || bytes[offset].is("-"))
          }
        if !isHarmless { return false }
      }
      return true
    }
  }

  private static func write(
    _ text: Bytes, listMarker: Int?, keepsSpaces: Bool, for destination: Destination, to output: inout Bytes
  ) {
    for offset in text.indices {
      let byte = text[offset]
      let isAtEdge = offset == 0 || offset == text.count - 1
      // Most of a text is letters, of any script, and the spaces between them.
      if byte >= 0x80 || byte.isAlphanumeric || (byte.is(" ") && !isAtEdge) {
        output.append(byte)
      } else if byte.isNewline {
        if !text.has("\r\n", at: offset) { output.write("<br/>") }
      } else if byte.isSpaceOrTab, isAtEdge, !keepsSpaces {
        // Space at an edge would undo emphasis around the text, or start a code block.
        output.write("&#32;")
      } else if !byte.isControl || byte.is("\t") {
        let needsBackslash = offset == listMarker || isMarkup(at: offset, in: text)
        if needsBackslash || wouldMakeBrokenLink(at: offset, in: text) { output.write(ascii: "\\") }
        output.append(byte)
        // GitHub finds these after it has read the Markdown, so only something between their parts keeps them text.
        let isReference = destination == .conversation && startsReference(at: offset, in: text)
        if isReference || startsEmojiCode(at: offset, in: text) { output.write("<!-- -->") }
      }
    }
  }

  /// An address becomes a link by itself, and then shows the escapes in it. One that needs any stays text.
  private static func wouldMakeBrokenLink(at offset: Int, in text: Bytes) -> Bool {
    guard text.has("://", at: offset) || (text[offset].is(".") && text.has("www", at: offset - 3)) else { return false }
    let longestAddress = 2000
    let rest = text[offset...].prefix(longestAddress).prefix { !$0.isSpace }
    return rest.indices.contains { isMarkup(at: $0, in: text) }
  }

  /// `:tada:`.
  private static func startsEmojiCode(at offset: Int, in text: Bytes) -> Bool {
    guard text[offset].is(":"), text[safe: offset - 1]?.isAlphanumeric != true else { return false }
    let longestName = 40
    let name = text[(offset + 1)...].prefix(longestName).prefix { $0.isAlphanumeric || $0.isOne(of: "_+-") }
    return !name.isEmpty && text[safe: name.endIndex]?.is(":") == true
  }

  /// `@name`, a mail address and `#12`.
  private static func startsReference(at offset: Int, in text: Bytes) -> Bool {
    let rest = text[(offset + 1)...]
    switch text[offset] {
    case "@": return rest.first?.isAlphanumeric == true
    case "#": return rest.first?.isDigit == true && rest.first { !$0.isDigit }?.isLetter != true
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
    case "&": return after?.is(" ") != true
    case "#": return before?.isSpace ?? true
    case "_":
      let isInsideWord = before?.isAlphanumeric == true && after?.isAlphanumeric == true
      return !isInsideWord
    default: return false
    }
  }

  private static func writeCodeSpan(_ text: String, to output: inout Bytes) {
    // Two spans that touch would be read as one.
    if output.last?.is("`") == true { output.write("<!-- -->") }
    output.write(ascii: "`")
    writeCode(text, to: &output)
    output.write(ascii: "`")
  }

  /// The template has written one backtick and will write another. Text with backticks needs a longer fence.
  private static func writeCode(_ code: String, to output: inout Bytes) {
    guard !isPlainCode(code) else { return output.write(code) }
    let text = Bytes(code.utf8)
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

  private static func isPlainCode(_ code: String) -> Bool {
    var code = code
    return code.withUTF8 { bytes in
      guard let first = bytes.first, let last = bytes.last, !first.isSpace, !last.isSpace else { return false }
      return !bytes.contains { byte in byte.isControl || byte.is("`") || byte.is("|") }
    }
  }

  private static func isInTableRow(_ output: Bytes) -> Bool {
    let lineStart = output.lastIndex { $0.is("\n") }.map { $0 + 1 } ?? 0
    return output.has("|", at: lineStart)
  }
}
