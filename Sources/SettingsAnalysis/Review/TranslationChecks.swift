import Basics
import SettingsGraph

/// Something that is probably wrong with a translation that exists.
package enum TranslationSlip: Sendable, Equatable {
  case formatMismatch(FormatMismatch)
  case leadingSpace
  case trailingSpace
  case blank
  /// The translation of `ALERT_TITLE` is `ALERT_TITLE`.
  case ownKey
  /// Several words, just as the development language has them.
  case copied
  /// A neighbor, which has this other original, has the same translation.
  case sharedWith(String)
  /// A text that reads the same in the development language has this other translation.
  case alsoTranslated(as: String, isFirstWording: Bool)
}

/// The slips in a bundle's translations, which lint and the review both show.
package struct TranslationChecks: Sendable {
  private let slips: PerLanguage<[TextID: [TranslationSlip]]>

  package init(_ bundle: SettingsBundle) {
    let finder = SlipFinder(bundle)
    slips = PerLanguage(Array(bundle.languages.indices).parallelMap(finder.slips(in:)))
  }

  package func slips(in language: LanguageID) -> [TextID: [TranslationSlip]] {
    slips[language]
  }
}

private struct SlipFinder: Sendable {
  private let bundle: SettingsBundle
  private let originals: PerText<String>
  /// Groups of texts that read the same in the development language.
  private let twins: [[TextID]]
  /// Groups that a user must be able to tell apart: a section's titles, and a list's choices.
  private let neighbors: [[TextID]]

  init(_ bundle: SettingsBundle) {
    let originals = bundle.texts.mapValues(\.original)
    let files = bundle.pages.filter { !$0.isLicense }.flatMap(\.shownFiles.development).map { bundle.files[$0] }
    let texts = files.flatMap(\.textUses).map(\.use.id).distinct()
    self.bundle = bundle
    self.originals = originals
    twins = texts.grouped { ExactString(originals[$0]) }.map(\.members).filter { $0.count > 1 }
    neighbors = files.flatMap(Self.neighbors(in:)).map { $0.distinct() }.filter { $0.count > 1 }.distinct()
  }

  private static func neighbors(in file: PageFile) -> [[TextID]] {
    let titles = file.sections.map { file.rows[$0].filter { !$0.cell.opensSection }.compactMap(\.title?.id) }
    return titles + file.rows.filter { $0.control.choices != nil }.map { $0.texts(.choice).map(\.id) }
  }

  func slips(in language: LanguageID) -> [TextID: [TranslationSlip]] {
    guard !bundle.languages[language].isPseudo else { return [:] }
    let translations = bundle.texts.mapValues(\.resolutions[language].translation)
    let mayCopy = bundle.languages[language].isRegionalForm(of: bundle.languages[.development])
    var slips: [TextID: [TranslationSlip]] = [:]
    for id in bundle.texts.indices {
      guard let translation = translations[id] else { continue }
      var found = Self.slips(in: translation, of: bundle.texts[id], original: originals[id])
      if language != .development, !mayCopy, found.isEmpty, isCopy(translation, of: id) { found = [.copied] }
      if !found.isEmpty { slips[id] = found }
    }
    guard language != .development else { return slips }

    // A text that is no translation at all has one slip, and is compared with no other.
    func isTranslation(_ id: TextID) -> Bool {
      translations[id] != nil && slips[id]?.contains { $0 == .blank || $0 == .ownKey } != true
    }
    let shared = neighbors.flatMap { sharedTranslations(in: $0.filter(isTranslation), translations) }
    let differing = twins.flatMap { differingTranslations(in: $0.filter(isTranslation), translations) }
    for (id, slip) in shared + differing where slips[id]?.contains(slip) != true {
      slips[id, default: []].append(slip)
    }
    return slips
  }

  private static func slips(in translation: String, of text: LocalizedText, original: String) -> [TranslationSlip] {
    func startsWithSpace(_ text: String) -> Bool { text.utf8.first?.isSpace == true }
    func endsWithSpace(_ text: String) -> Bool { text.utf8.last?.isSpace == true }

    if translation.utf8.allSatisfy(\.isSpace) { return original.hasWords ? [.blank] : [] }
    if text.isKey, translation.isIdentical(with: text.source) {
      // A word in capitals may be the right translation as it stands.
      return text.isTranslatable && !text.source.utf8.allSatisfy(\.isAlphanumeric) ? [.ownKey] : []
    }
    var slips: [TranslationSlip] = []
    // A raw key says nothing about the specifiers that the text should have.
    let isOriginalKnown = !text.resolutions[.development].state.isProblem
    if let mismatch = FormatMismatch(translation: translation, source: original), isOriginalKnown {
      slips.append(.formatMismatch(mismatch))
    }
    if startsWithSpace(translation), !startsWithSpace(original) { slips.append(.leadingSpace) }
    if endsWithSpace(translation), !endsWithSpace(original) { slips.append(.trailingSpace) }
    return slips
  }

  /// Names such as "Google Drive" are rightly copied, so a pair of words counts only if it reads as a phrase.
  private func isCopy(_ translation: String, of id: TextID) -> Bool {
    guard translation.isIdentical(with: originals[id]), bundle.texts[id].isTranslatable else { return false }
    let words = translation.split(whereSeparator: \.isWhitespace).filter { word in
      word.count > 1 && word.contains(where: \.isLowercase) && !word.contains { $0.isNumber || "/%@".contains($0) }
    }
    return words.count >= 3 || (words.count == 2 && words[1].first?.isLowercase == true)
  }

  private func sharedTranslations(in group: [TextID], _ translations: PerText<String?>) -> [(TextID, TranslationSlip)] {
    let keys = group.map { ExactString(translations[$0] ?? "") }
    guard Set(keys).count < group.count else { return [] }
    return zip(group, keys).grouped(by: \.1).flatMap { translation, members -> [(TextID, TranslationSlip)] in
      // The text whose own words these are is the one that is right.
      let alike = members.map(\.0).movingToFront { originals[$0] == translation.text }
      let first = originals[alike[0]]
      let others = alike.filter { !originals[$0].saysTheSame(as: first) }
      return others.map { ($0, .sharedWith(first)) }
    }
  }

  private func differingTranslations(in group: [TextID], _ translations: PerText<String?>)
    -> [(TextID, TranslationSlip)]
  {
    let translated = group.filter { translations[$0] != originals[$0] }
    let wordings = translated.compactMap { translations[$0] }.distinct()
    return translated.compactMap { id in
      wordings.first { $0 != translations[id] }.map { other in
        (id, .alsoTranslated(as: other, isFirstWording: translations[id] == wordings[0]))
      }
    }
  }
}

extension String {
  /// Letter case, spaces and what ends a sentence aside. Signs count: "+5" is not "-5".
  fileprivate func saysTheSame(as other: String) -> Bool {
    func essence(_ text: String) -> String { text.lowercased().filter { !$0.isWhitespace && !":…!?".contains($0) } }
    return essence(self).droppingSuffix(".") == essence(other).droppingSuffix(".")
  }
}
