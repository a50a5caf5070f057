import Basics
import SettingsGraph

/// Knows a language picker by its titles: each language stands there under its own name, on purpose.
struct LanguageNames {
  private let ofBundle: Set<String>

  init(_ languages: PerLanguage<Language>) {
    ofBundle = Set(languages.map { Self.withoutRegion($0.nativeName) })
  }

  /// Empty unless at least two of the row's choices are such names.
  func titles(in row: RowDraft) -> [String] {
    guard row.control.isChoice else { return [] }
    let values = row.listedValues
    let names = row.texts.filter { text in
      guard text.role == .choice, case .choice(let index) = text.owner else { return false }
      let name = Self.withoutRegion(text.source)
      return ofBundle.contains(name) || values[safe: index]?.string.flatMap(Language.ownName)?.lowercased() == name
    }
    return names.count >= 2 ? names.map(\.source) : []
  }

  private static func withoutRegion(_ name: String) -> String {
    name.prefix { $0 != "(" && $0 != "（" }.trimmed.lowercased()
  }
}
