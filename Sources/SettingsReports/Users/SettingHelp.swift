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
    bundle.words(of: bundle.caption(of: id), in: .development)?.folded.isEmpty == false
  }

  package var title: Phrase {
    .byLanguage { language in bundle.title(of: id, in: language).onOneLine }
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
      return range.isKnown ? Words.help.sliderAt(percent: .verbatim(position.rounded().plain)) : nil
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
    let titles = order.compactMap { index in row.text(.choice, ofChoice: index) }.filter(isKnown)
    let words = titles.map { title in bundle[title].words(in: language) }.distinct()
    // Commas part the choices, so a title that has one needs quotation marks, and then all get them.
    let needsQuotes = words.contains { title in title.has(",") }
    return words.map { title in needsQuotes ? Phrase.appText(title).quoted : .appText(title) }
  }

  /// The row's own texts that explain it. A radio group's footer is its section's.
  package var explanations: [Phrase] {
    let roles: [TextRole] = [.subtitle, .help, .choiceFooter] + (row.cell.opensSection ? [] : [.footer])
    return roles.compactMap(row.text).compactMap(words)
  }

  /// The footer of the row's section, if it is about this row: it names the row, or it names no setting of the section
  /// and stands under this one.
  package var footerOfSection: Phrase? {
    guard let section = bundle.files[id.file].sections.first(where: { section in section.contains(id.index) }) else {
      return nil
    }
    let rows = section.map { index in RowID(file: id.file, index: index) }
    guard bundle[rows[0]].cell.opensSection, let footer = bundle[rows[0]].text(.footer) else { return nil }

    let footerText = bundle[footer].original.lowercased()
    let settings = rows.filter { other in SettingHelp(other, in: bundle).isSetting }
    let named = settings.filter { other in
      bundle.words(of: bundle[other].title, in: .development)?.lowercased().nonEmpty.map(footerText.has) == true
    }
    let subjects = named.nonEmpty ?? settings.suffix(1)
    return subjects.contains(id) ? words(of: footer) : nil
  }

  /// The title of the row's section, where it says more than the titles of the row and of its page.
  package var sectionTitle: TextUse? {
    let longestName = 40
    guard let header = bundle.sectionTitle(above: id), bundle.isInWords(header) else { return nil }
    let others = [bundle.caption(of: id), bundle.heading(of: bundle.pageID(of: id), in: .development)].compacted()
    let isRepeat = others.contains { other in bundle[other].original.folded == bundle[header].original.folded }
    return isRepeat || bundle[header].original.count > longestName ? nil : header
  }

  private func words(of use: TextUse) -> Phrase? {
    guard isKnown(use) else { return nil }
    return .byLanguage { language in .appText(bundle[use].words(in: language)) }
  }

  private func isKnown(_ use: TextUse) -> Bool {
    !["", "…"].contains(bundle[use].original.trimmed)
  }
}

extension Phrase {
  /// A title may have a line break or a closing colon, which suits a row and not a sentence.
  var onOneLine: Phrase {
    guard case .appText(let text) = self else { return self }
    let words = text.split(whereSeparator: \.isNewline).joined(separator: " ").trimmed
    return .appText(words.droppingSuffix(":").trimmed)
  }
}
