import Basics
import SettingsGraph

/// Slips in translations that exist.
package struct TranslationChecks: Sendable {
  private let bundle: SettingsBundle
  /// Texts that read the same in the development language.
  private let twins: [[TextID]]

  package init(_ bundle: SettingsBundle, texts: [TextID]) {
    self.bundle = bundle
    twins = texts.grouped { ExactString(bundle.texts[$0].resolutions[0].shown) }.map(\.members).filter { $0.count > 1 }
  }

  /// A sentence for each slip, by text.
  package func slips(in language: LanguageID) -> [TextID: [String]] {
    var slips: [TextID: [String]] = [:]
    for id in bundle.texts.indices {
      let (own, original) = (bundle.texts[id].resolutions[language], bundle.texts[id].resolutions[0].shown)
      guard own.state == .translated else { continue }
      if let mismatch = FormatSpecifiers.mismatch(own.shown, original: original) {
        slips[id, default: []].append("It \(mismatch).")
      }
      if own.shown.utf8.first?.isSpace == true, original.utf8.first?.isSpace != true {
        slips[id, default: []].append("It starts with a space.")
      }
      if own.shown.utf8.last?.isSpace == true, original.utf8.last?.isSpace != true {
        slips[id, default: []].append("It ends with a space.")
      }
    }
    for group in twins where language > 0 {
      let translated = group.map { (id: $0, resolution: bundle.texts[$0].resolutions[language]) }.filter {
        $0.resolution.state == .translated
      }
      let wordings = translated.map(\.resolution.shown).distinct()
      for text in translated {
        guard let other = wordings.first(where: { $0 != text.resolution.shown }) else { break }
        slips[text.id, default: []].append("The same source text is also translated as \(other.quoted).")
      }
    }
    return slips
  }
}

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
