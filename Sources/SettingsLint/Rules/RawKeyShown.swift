import Basics
import SettingsGraph

extension LintRule {
  static let rawKeyShown = LintRule(
    name: "raw-key-shown",
    severity: .warning,
    summary: """
      A string is a localization key, such as ALERT_TITLE or alert.title, and a language does not translate it.
      """,
    effect: "The user sees the key itself. iOS does not fall back to English for one missing string.",
    fix: "Add the translation to the .strings file."
  ) { context in
    let isTweak = context.bundle.files.contains { file in !file.belongsToApp }
    let possibleHosts = context.bundle.choicesThatMayBeHosts
    return context.texts(in: .missing, where: \.isKey).compactMap { linted in
      guard linted.resolution.showsRawKey else { return nil }
      let source = linted.text.source
      if linted.text.resolutions.contains(where: { $0.entry != nil }) {
        let tag = linted.language.tag
        var finding = linted.finding("\(source.quoted) has no entry in \(tag)", detail: tag)
        if isTweak, linted.text.resolutions[.development].entry != nil { finding.fix = fixForTweaks }
        return finding.caused(by: linted.cause)
      }
      // One slip, and one finding, however many languages there are.
      guard linted.isFirstLanguageThatShowsIt, !possibleHosts.contains(source) else { return nil }
      return linted.finding("\(source.quoted) has no entry in any language")
    }
  }

  /// A tweak's own controllers often look texts up themselves.
  private static let fixForTweaks = """
    Add the translation to the .strings file. If the tweak’s code falls back to the development language, set \
    fallsBackPerText in prefdoc.json.
    """
}

extension LintedText {
  /// That is the development language, unless the text stands in another language's own file.
  fileprivate var isFirstLanguageThatShowsIt: Bool {
    languageID == text.resolutions.firstIndex { $0.state != .unlocalized }
  }
}

extension SettingsBundle {
  /// The choices with dots, unless a table shows that the project writes its keys that way. Any word can end a host.
  fileprivate var choicesThatMayBeHosts: Set<String> {
    let dotted = files.flatMap(\.textUses).map(\.1).filter { use in self[use].isKey && use.source.has(".") }
    let hasDottedKeys = dotted.contains { use in self[use].resolutions.contains { $0.entry != nil } }
    guard !hasDottedKeys else { return [] }
    return Set(dotted.filter { use in use.role == .choice || use.role == .shortChoice }.map(\.source))
  }
}
