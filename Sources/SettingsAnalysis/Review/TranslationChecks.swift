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
