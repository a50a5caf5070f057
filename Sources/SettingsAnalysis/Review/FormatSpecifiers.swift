import Basics

enum FormatSpecifiers {
  /// "has %d where the source has %@", or nil if the two take the same arguments.
  static func mismatch(_ text: String, original: String) -> String? {
    guard text.has(ascii: "%") || original.has(ascii: "%") else { return nil }
    let (mine, theirs) = (specifiers(in: text), specifiers(in: original))
    guard mine.map(\.argument) != theirs.map(\.argument) else { return nil }
    func words(_ specifiers: [(argument: String, spelling: String)]) -> String {
      specifiers.map(\.spelling).joined(separator: " ").nonEmpty ?? "no format specifier"
    }
    return "has \(words(mine)) where the source has \(words(theirs))"
  }

  /// Ordered by the argument that each takes. A percent sign in prose ("50% done", "%50") is none.
  private static func specifiers(in text: String) -> [(argument: String, spelling: String)] {
    guard text.has(ascii: "%") else { return [] }
    var (rest, found) = (Bytes(text.utf8)[...], [(argument: String, spelling: String)]())
    while let start = rest.firstIndex(of: 0x25) {
      let isAfterDigit = start > rest.startIndex && rest[start - 1].isDigit
      rest = rest[(start + 1)...]
      let modifiers = rest.prefix { $0.isDigit || "$.lhqz".utf8.contains($0) }
      guard let letter = rest.dropFirst(modifiers.count).first else { break }
      if letter.is("%"), modifiers.isEmpty { rest = rest.dropFirst() }
      let runsOn = rest.dropFirst(modifiers.count + 1).first.map { $0.isLetter && !letter.is("@") } ?? false
      guard "@diufgs".utf8.contains(letter), !isAfterDigit,
        !(runsOn && (letter.is("s") || !modifiers.isEmpty && modifiers.allSatisfy(\.isDigit)))
      else { continue }
      let number = modifiers.contains(0x24) ? Bytes(modifiers.prefix { $0.isDigit }).text : String(found.count + 1)
      let kind = "diu".utf8.contains(letter) ? "d" : letter.is("g") ? "f" : [letter].text
      found.append((number + kind, "%" + (modifiers + [letter]).text))
    }
    return found.sorted(on: \.argument)
  }
}
