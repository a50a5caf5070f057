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
  /// Such as “Default” and “None”, which the tables do have.
  private static let mostWordsAmongNames = 2

  /// The indices of the row's choices that are names.
  func choices(in row: RowDraft, file: FileID) -> Set<Int> {
    guard row.control.isChoice else { return [] }
    let titles = row.texts.filter { text in text.role == .choice }
    let isExcused = row.key.map { key in excusedKeys.contains(where: key.matches) } == true
    if isExcused { return Set(titles.compactMap(\.choiceIndex)) }

    guard titles.count > Self.longestListOfWords else { return [] }
    let withWords = titles.filter { title in !title.source.isWordless }
    let withoutEntry = withWords.filter { title in wasLeftOut(title, in: row, file: file) }
    // In a list of numbers, or in one that is partly translated, the rest are words that wait for a translator.
    let isMostOfList = withoutEntry.count * 2 > titles.count
    let isPartlyTranslated = withWords.count - withoutEntry.count > Self.mostWordsAmongNames
    return isMostOfList && !isPartlyTranslated ? Set(withoutEntry.compactMap(\.choiceIndex)) : []
  }

  /// Whether there are translations, and no language's table has the text.
  private func wasLeftOut(_ text: TextDraft, in row: RowDraft, file: FileID) -> Bool {
    if let recipe = text.recipe { return appResolver.hasTranslations && !appResolver.hasEntry(for: recipe) }
    return tables.hasTranslations && !tableChoices[file].hasEntry(for: text, in: row)
  }
}

extension String {
  /// Whether this source text is a name or a letter, and so shows the right thing in a language that has no entry.
  /// A key does not, even for a name.
  func standsForItself(original: String, isName: Bool, isKey: Bool) -> Bool {
    (isName && !isKey) || (isSingleLetter && original.isSingleLetter)
  }
}

extension TextDraft {
  /// Which choice the text is the title or the short title of.
  var choiceIndex: Int? {
    guard role == .choice || role == .shortChoice, case .choice(let index) = owner else { return nil }
    return index
  }
}
