import Basics
import Phrasing
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// What help and support tables say of one row of a readable bundle. Its phrases serve every language.
package struct SettingHelp {
  private let bundle: SettingsBundle
  private let id: RowID
  private let row: Row

  package init(_ id: RowID, in bundle: SettingsBundle) {
    self.bundle = bundle
    self.id = id
    row = bundle[id]
  }

  /// Whether users can change something with the row.
  package var isSetting: Bool { row.control.takesInput || (row.setting != nil && !row.control.isReadOnly) }

  /// False where only the running app knows the title, or the row has none.
  package var hasTitle: Bool {
    bundle.words(of: bundle.publicTitle(of: id), in: .development)?.folded.isEmpty == false
  }

  package var title: Phrase {
    .byLanguage { language in bundle.publicTitle(of: id, in: language) }
  }

  /// Nil where it is not known, or cannot be put into words.
  package var defaultValue: Phrase? {
    guard let value = row.defaultValue else { return nil }
    switch row.control {
    case .toggle(let toggle):
      return toggle.label(for: value)
    case .choice:
      return row.titleOfChoice(value).flatMap(words)
    case .range(let range):
      let position = range.position(for: value)
      if row.showsItsNumber { return .verbatim(position.plain) }
      // A screen often shows the number nearby, and a share would then contradict it.
      return range.isKnown && !isOnScreen ? Words.help.sliderAt(percent: .verbatim(position.rounded().plain)) : nil
    case .text:
      return value.text?.trimmed.nonEmpty.map(Phrase.verbatim)
    case .none, .readOnly, .color, .date, .listGroup:
      return nil
    }
  }

  /// The titles of a list's choices in the device's order, or the range of a control that shows its number.
  package func choices(in language: LanguageID) -> [Phrase] {
    if row.showsItsNumber, let range = row.control.knownRange { return [range.words.capitalized] }
    guard row.control.isChoice else { return [] }
    let order = row.choiceOrder(sorted: row.control.choices?.sortedOrder?[language])
    let titles = order.compactMap { index in row.text(.choice, ofChoice: index) }
    let wholeTitles = titles.filter(isWhole)
    let words = wholeTitles.map { title in bundle[title].words(in: language) }.distinct()
    // Commas part the choices, so a title that has one needs quotation marks, and then all get them.
    let needsQuotes = words.contains { title in title.has(",") }
    let choices = words.map { title in needsQuotes ? Phrase.appText(title).quoted : .appText(title) }
    let hasOthers = wholeTitles.count < titles.count || mayOfferUnknownChoices
    return hasOthers && !choices.isEmpty ? choices + [.verbatim("…")] : choices
  }

  private var mayOfferUnknownChoices: Bool {
    row.caveats.contains(.app(.changesChoices))
  }

  /// The row's own texts that explain it. A radio group's footer is its section's.
  package var explanations: [Phrase] {
    let roles: [TextRole] = [.subtitle, .help, .choiceFooter] + (row.cell.opensSection ? [] : [.footer])
    return roles.compactMap(row.text).compactMap(words)
  }

  /// The title of the row's section, where it says more than the titles of the row and of its page.
  package var sectionTitle: TextUse? {
    let longestName = 40
    guard let header = bundle.sectionTitle(above: id), bundle.isInWords(header) else { return nil }
    let others = [bundle.publicTitle(of: id), bundle.heading(of: bundle.pageID(of: id), in: .development)].compacted()
    let isRepeat = others.contains { other in bundle[other].original.folded == bundle[header].original.folded }
    return isRepeat || bundle[header].original.count > longestName ? nil : header
  }

  /// Nil for a text that is empty, or that has a gap which only the running app fills.
  package func words(of use: TextUse) -> Phrase? {
    guard isWhole(use) else { return nil }
    return .byLanguage { language in .appText(bundle[use].words(in: language)) }
  }

  /// A gap is an ellipsis that stands alone, unlike the one in "Other…".
  private func isWhole(_ use: TextUse) -> Bool {
    let text = bundle[use].original.trimmed
    let hasGap = isOnScreen && (text.hasPrefix("…") || text.has(" …"))
    return !hasGap && text != "…" && !text.isEmpty
  }

  private var isOnScreen: Bool { bundle.files[id.file].isMadeByCode }
}

extension SettingsBundle {
  /// A row's title for a sentence. Empty for a row without one.
  func publicTitle(of row: RowID, in language: LanguageID) -> Phrase {
    titleInSentence(publicTitle(of: counterpart(of: row, in: language)) ?? publicTitle(of: row), in: language)
  }

  /// A title may have a line break, a closing colon or a gap for its value, which suit a row and not a sentence.
  func titleInSentence(_ text: TextUse?, in language: LanguageID) -> Phrase {
    let lines = (words(of: text, in: language) ?? "").split(whereSeparator: \.isNewline)
    let title = lines.joined(separator: " ").trimmed
    return .appText(title.droppingSuffix(": …").droppingSuffix(":").trimmed)
  }
}
