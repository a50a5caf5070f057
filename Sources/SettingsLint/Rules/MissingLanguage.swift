import Basics
import SettingsGraph

extension LintRule {
  static let missingLanguage = LintRule(
    name: "missing-language",
    severity: .note,
    summary: """
      The app is localized into a language that the settings bundle is not. Not reported for pt-BR if the bundle has \
      pt, or if the bundle has no translations at all.
      """,
    effect: "The app is in the user’s language, but its settings are not.",
    fix: "Add the language’s .lproj folder to the bundle."
  ) { context in
    // The languages without a folder are those of the app's own screens.
    let languages = context.bundle.languages
    let ofBundle = languages.indices.filter { id in id == .development || languages[id].folder != nil }
    let tags = ofBundle.map { id in modernTag(languages[id].tag) }
    guard tags.count > 1 else { return [] }
    let lacking = context.bundle.app.languages.filter { language in
      let tag = modernTag(language.tag)
      return !tags.contains { tag == $0 || tag.hasPrefix($0 + "-") }
    }
    return lacking.map { language in
      let message = "the app ships \(language.englishName), and the bundle does not"
      let folder = (language.folder ?? language.tag).asLanguageFolder
      var finding = context.finding(message, in: folder, about: language.tag)
      finding.language = language.tag
      return finding.caused(by: [])
    }
  }
}

/// One tag for those that the device takes for the same language.
private func modernTag(_ tag: String) -> String {
  ["zh": "zh-Hans", "zh-CN": "zh-Hans", "zh-TW": "zh-Hant", "no": "nb", "iw": "he", "in": "id"][tag] ?? tag
}
