import Basics
import Phrasing
import SettingsGraph

/// Words a condition with the titles that one language has for the rows that it waits for.
package struct RowNames: Sendable {
  private let bundle: SettingsBundle
  private let audience: Audience
  private var switches: [SwitchReference: RowID] = [:]

  package init(_ bundle: SettingsBundle, for audience: Audience = .team) {
    self.bundle = bundle
    self.audience = audience
    for file in bundle.files.indices {
      let rows = bundle.files[file].rows
      for reference in rows.flatMap(\.conditions).compactMap(\.requiredSwitch) where switches[reference] == nil {
        let index = rows.firstIndex { row in row.anchor == reference.anchor }
        switches[reference] = index.map { index in RowID(file: file, index: index) }
      }
    }
  }

  /// For whichever language a page is in.
  package func words(for condition: Condition) -> Phrase {
    guard condition.namesRow else { return words(for: condition, in: .development) }
    return .byLanguage { language in words(for: condition, in: language) }
  }

  package func words(for condition: Condition, in language: LanguageID) -> Phrase {
    guard audience == .team || condition.isPlainToUsers else { return Words.help.notAlways }
    switch condition {
    case .switchOn(let reference):
      guard let title = switches[reference].flatMap({ row in title(of: row, in: language) }) else {
        return condition.words
      }
      return Words.condition.while(title: title.quotedExcerpt, values: Words.condition.on)
    case .choice(let required):
      return required.words(title: title(of: required.row, in: language) ?? required.title) { value in
        bundle.titleOfChoice(value, in: bundle[required.row], language: language)
      }
    case .anyOf(let alternatives):
      return Condition.words(forAnyOf: alternatives) { inner in words(for: inner, in: language) }
    default:
      return condition.words
    }
  }

  private func title(of row: RowID, in language: LanguageID) -> String? {
    bundle.words(of: bundle[bundle.counterpart(of: row, in: language)].title, in: language)?.nonEmpty
  }
}

extension Condition {
  fileprivate var namesRow: Bool {
    switch self {
    case .switchOn, .choice: true
    case .anyOf(let alternatives): alternatives.joined().contains(where: \.namesRow)
    default: false
    }
  }
}
