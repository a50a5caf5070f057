import Basics

/// A translation that takes other arguments than its source, each with its format specifiers as they are spelled.
package struct FormatMismatch: Sendable, Equatable {
  package let inTranslation: [String]
  package let inSource: [String]

  /// Nil if the two take the same arguments.
  package init?(translation: String, source: String) {
    guard translation.has(ascii: "%") || source.has(ascii: "%") else { return nil }
    let mine = FormatSpecifier.all(in: translation)
    let theirs = FormatSpecifier.all(in: source)
    guard mine.map(\.argument) != theirs.map(\.argument) else { return nil }
    inTranslation = mine.map(\.spelling)
    inSource = theirs.map(\.spelling)
  }
}

/// Such as `%@` or `%2$ld`.
private struct FormatSpecifier {
  /// The number and the type of the argument that it takes, such as `2d`.
  let argument: String
  let spelling: String

  /// Ordered by the argument that each takes.
  static func all(in text: String) -> [FormatSpecifier] {
    var rest = Bytes(text.utf8)[...]
    var found: [FormatSpecifier] = []
    while let sign = rest.firstIndex(of: UInt8(ascii: "%")) {
      let followsDigit = rest[..<sign].last?.isDigit == true
      rest = rest[(sign + 1)...]
      if rest.first?.is("%") == true {
        rest = rest.dropFirst()
      } else if !followsDigit, let specifier = FormatSpecifier(afterSign: rest, implicitNumber: found.count + 1) {
        found.append(specifier)
      }
    }
    return found.sorted(on: \.argument)
  }

  private init?(afterSign text: ArraySlice<UInt8>, implicitNumber: Int) {
    let modifiers = text.prefix { $0.isDigit || $0.isOne(of: "$.lhqz") }
    let afterModifiers = text.dropFirst(modifiers.count)
    guard let letter = afterModifiers.first, let type = Self.type(of: letter) else { return nil }

    // Some languages put the percent sign first, and a word may follow at once: "%50den", "%sini".
    let runsIntoWord = !letter.is("@") && afterModifiers.dropFirst().first?.isLetter == true
    let isPercentage = !modifiers.isEmpty && modifiers.allSatisfy(\.isDigit)
    if runsIntoWord, isPercentage || letter.is("s") { return nil }

    let isNumbered = modifiers.contains { $0.is("$") }
    let number = isNumbered ? modifiers.prefix { $0.isDigit }.text : String(implicitNumber)
    argument = number + type
    spelling = "%" + text.prefix(modifiers.count + 1).text
  }

  /// One letter for all that take the same type.
  private static func type(of letter: UInt8) -> String? {
    switch letter {
    case "@": "@"
    case "d", "i", "u": "d"
    case "f", "g": "f"
    case "s": "s"
    default: nil
    }
  }
}
