import Basics

/// Respells GitHub's Markdown for Python-Markdown, which MkDocs uses, so that both show the same text.
enum PythonMarkdown {
  /// Before any other character it shows the backslash, and so would take `\<b>` for a tag.
  private static let escapable = "\\`*_{}[]()>#+-.!"

  static func respelled(_ document: Bytes) -> Bytes {
    var splices: [Splice] = []
    for (line, isFenced) in MarkdownProse.lines(of: document) where !isFenced {
      var start = line.startIndex
      for shown in MarkdownProse.spansAndEscapes(in: line) {
        splices += splicesOfBraces(in: line[start..<shown.lowerBound])
        let isEscape = line[shown.lowerBound].is("\\")
        splices +=
          isEscape ? splicesOfEscape(line[shown]) : splicesOfCode(line[shown], isInTable: line.starts(with: "|".utf8))
        start = shown.upperBound
      }
      splices += splicesOfBraces(in: line[start...])
    }
    return withElementsForMkDocs(document.applying(splices))
  }

  /// A brace would start a list of attributes, or a macro.
  private static func splicesOfBraces(in prose: ArraySlice<UInt8>) -> [Splice] {
    prose.indices.filter { offset in prose[offset].is("{") }.map { offset in
      Splice(offset..<offset + 1, with: reference(to: prose[offset]))
    }
  }

  private static func splicesOfEscape(_ escape: ArraySlice<UInt8>) -> [Splice] {
    guard let character = escape.dropFirst().first else { return [] }
    let isPunctuation = character.isASCII && !character.isAlphanumeric && !character.isSpace
    guard isPunctuation, !character.isOne(of: escapable) else { return [] }
    return [Splice(escape.indices, with: reference(to: character))]
  }

  /// In a table's code, GitHub needs a backslash before a pipe, and Python-Markdown would show it.
  private static func splicesOfCode(_ code: ArraySlice<UInt8>, isInTable: Bool) -> [Splice] {
    guard isInTable else { return [] }
    let backslashes = code.indices.dropLast().filter { offset in code[offset].is("\\") && code[offset + 1].is("|") }
    return backslashes.map { offset in Splice(offset..<offset + 1, with: []) }
  }

  private static func reference(to character: UInt8) -> Bytes {
    Bytes("&#\(character);".utf8)
  }

  /// MkDocs adjusts the addresses only of Markdown's own images, and reads Markdown inside an element only when told.
  private static func withElementsForMkDocs(_ document: Bytes) -> Bytes {
    let prose = MarkdownProse.blankingCode(in: document)
    var splices: [Splice] = []
    for offset in prose.indices where prose[offset].is("<") {
      guard prose.has("<details>", at: offset) || prose.has("<summary>", at: offset) || prose.has("<img ", at: offset),
        let end = prose[offset...].firstIndex(where: { byte in byte.is(">") })
      else { continue }
      let tag = document[offset...end].text
      guard let image = tag.wholeMatch(of: /<img src="([^"]*)" width="(\d+)" alt="([^"]*)" ?\/?>/) else {
        if !tag.hasPrefix("<img") { splices.append(Splice(end..<end, with: Bytes(" markdown=\"1\"".utf8))) }
        continue
      }
      let markdown = "![\(image.3)](\(image.1)){ width=\"\(image.2)\" }"
      splices.append(Splice(offset..<end + 1, with: Bytes(markdown.utf8)))
    }
    return document.applying(splices)
  }
}
