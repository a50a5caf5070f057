import Basics
import SettingsGraph

/// Knows the choices that are names, such as fonts or time zones, and so need no translator.
struct NameLists {
  /// Patterns of the keys whose choices the configuration excuses.
  let excusedKeys: [String]
  let tables: TableIndex
  let tableChoices: PerFile<TableChoice>
  let appResolver: AppTextResolver

  /// A list of words is seldom longer.
  private static let longestListOfWords = 12

  /// The indices of the row's choices that are names.
  func choices(in row: RowDraft, file: FileID) -> Set<Int> {
    guard row.control.isChoice else { return [] }
    let titles = row.texts.filter { text in text.role == .choice }
    let isExcused = row.key.map { key in excusedKeys.contains(where: key.matches) } == true
    if isExcused { return Set(titles.compactMap(\.choiceIndex)) }

    guard titles.count > Self.longestListOfWords else { return [] }
    let withoutEntry = titles.filter { title in !title.source.isWordless && wasLeftOut(title, in: row, file: file) }
    // A few among translated choices, or among numbers, are words that wait for a translator.
    let isMostOfList = withoutEntry.count * 2 > titles.count
    return isMostOfList ? Set(withoutEntry.compactMap(\.choiceIndex)) : []
  }

  /// Whether there are translations, and no language's table has the text.
  private func wasLeftOut(_ text: TextDraft, in row: RowDraft, file: FileID) -> Bool {
    if let recipe = text.recipe { return appResolver.hasTranslations && !appResolver.hasEntry(for: recipe) }
    return tables.hasTranslations && !tableChoices[file].hasEntry(for: text, in: row)
  }
}

extension TextDraft {
  /// Which choice the text is the title or the short title of.
  var choiceIndex: Int? {
    guard role == .choice || role == .shortChoice, case .choice(let index) = owner else { return nil }
    return index
  }
}
