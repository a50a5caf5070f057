import Basics
import SettingsGraph

extension LintRule {
  static let missingLanguage = LintRule(
    name: "missing-language",
    severity: .note,
    summary: """
      The app ships a language that its translated bundle lacks. A regional language passes if the bundle has its \
      plain one.
      """,
    effect: "The app is in the user’s language, and its settings are not.",
    fix: "Add the language’s .lproj folder to the bundle."
  ) { context in
    let tags = context.bundle.languages.filter { !$0.isPseudo }.map(\.tag)
    guard tags.count > 1 else { return [] }
    let lacking = context.bundle.app.languages.filter { language in
      !tags.contains { language.tag == $0 || language.tag.hasPrefix($0 + "-") }
    }
    return lacking.map { language in
      let message = "the app ships \(language.englishName), and the bundle does not"
      return context.finding(message, in: (language.folder ?? language.tag) + ".lproj", about: language.tag)
    }
  }
}
