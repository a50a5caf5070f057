import Basics
import SettingsGraph

extension LintRule {
  static let unknownLanguage = LintRule(
    name: "unknown-language",
    severity: .warning,
    summary: "The name of an .lproj folder is not a language code, such as jp.lproj.",
    effect: "iOS never uses the translations in the folder.",
    fix: "Rename the folder with a language code, not a country code. For Japanese, use ja, not jp."
  ) { context in
    context.bundle.languages.compactMap { language in
      guard let folder = language.folder, language.fullTag == nil else { return nil }
      let guess = suggestion(language.probablyMeant?.asLanguageFolder)
      return context.finding("\(folder.quoted) is no language\(guess)", in: folder.asLanguageFolder)
    }
  }
}
