import Basics
import SettingsGraph

/// Something that is probably wrong with a translation that exists.
package enum TranslationSlip: Sendable, Equatable {
  case formatMismatch(FormatMismatch)
  case leadingSpace
  case trailingSpace
  /// A text that reads the same in the development language has this other translation.
  case alsoTranslated(as: String)
}

/// Finds the slips in a bundle's translations.
package struct TranslationChecks: Sendable {
  private let bundle: SettingsBundle
  private let originals: PerText<String>
  /// Groups of texts that read the same in the development language.
  private let twins: [[TextID]]

  /// Twins are looked for among `texts`.
  package init(_ bundle: SettingsBundle, texts: [TextID]) {
    self.bundle = bundle
    originals = bundle.texts.mapValues(\.original)
    let groups = texts.grouped { ExactString(bundle.texts[$0].original) }
    twins = groups.map(\.members).filter { $0.count > 1 }
  }

  package func slips(in language: LanguageID) -> [TextID: [TranslationSlip]] {
    var slips: [TextID: [TranslationSlip]] = [:]
    for id in bundle.texts.indices {
      guard let translation = translation(of: id, in: language) else { continue }
      if let found = Self.slips(in: translation, of: originals[id]).nonEmpty { slips[id] = found }
    }
    for group in twins where language != .development {
      let wordings = group.compactMap { translation(of: $0, in: language) }.distinct()
      for id in group {
        guard let own = translation(of: id, in: language), let other = wordings.first(where: { $0 != own }) else {
          continue
        }
        slips[id, default: []].append(.alsoTranslated(as: other))
      }
    }
    return slips
  }

  private func translation(of id: TextID, in language: LanguageID) -> String? {
    let resolution = bundle.texts[id].resolutions[language]
    return resolution.state == .translated ? resolution.shown : nil
  }

  private static func slips(in translation: String, of original: String) -> [TranslationSlip] {
    func startsWithSpace(_ text: String) -> Bool { text.utf8.first?.isSpace == true }
    func endsWithSpace(_ text: String) -> Bool { text.utf8.last?.isSpace == true }

    var slips: [TranslationSlip] = []
    if let mismatch = FormatMismatch(translation: translation, source: original) {
      slips.append(.formatMismatch(mismatch))
    }
    if startsWithSpace(translation), !startsWithSpace(original) { slips.append(.leadingSpace) }
    if endsWithSpace(translation), !endsWithSpace(original) { slips.append(.trailingSpace) }
    return slips
  }
}
