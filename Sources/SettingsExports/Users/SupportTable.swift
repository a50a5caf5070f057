import Basics
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsReports
import SettingsSite
import SettingsWording

/// What `prefdoc keys` prints for users: the table of a support article.
package struct SupportTable {
  /// The raw values are the names in CSV and JSON.
  private enum Column: String, CaseIterable {
    case setting, `where`, `default`, choices, description

    var heading: Phrase {
      switch self {
      case .setting: Words.column.setting
      case .where: Words.help.where
      case .default: Words.column.default
      case .choices: Words.row.choices
      case .description: Words.help.description
      }
    }
  }

  private let bundle: SettingsBundle
  private let language: LanguageID
  private let speaker: Speaker
  private let notes: NoteBook
  private let availability: Availability
  private let tapPaths: TapPaths
  private let rowNames: RowNames
  private let footers: [RowID: TextUse]
  /// For each setting, its rows in the language.
  private var settings: [[RowID]] = []

  /// With a `device`, only the rows that it may show count.
  package init(
    _ publicBundle: PublicBundle, language: LanguageID, speaker: Speaker, notes: Notes, device: Device?,
    devices: [Device], isSortedByTitle: Bool
  ) {
    let bundle = publicBundle.readable
    self.bundle = bundle
    self.language = language
    self.speaker = speaker
    self.notes = NoteBook(publicNotes: notes, about: publicBundle)
    availability = Availability(bundle, devices: devices)
    footers = bundle.footersOfSettings
    tapPaths = TapPaths(bundle)
    rowNames = RowNames(bundle, for: .users)

    let onDevice = Availability(bundle, devices: Array(ifPresent: device))
    let inPageOrder = bundle.settingIndex.compactMap { entry in
      let rows = bundle.rows(of: entry, in: language).filter { row in
        let help = SettingHelp(row, in: bundle)
        return help.isSetting && help.hasTitle && onDevice.answers(for: row) != [.no]
      }
      return rows.nonEmpty
    }
    settings = inPageOrder
    if isSortedByTitle { settings = speaker.sorted(inPageOrder) { rows in SettingHelp(rows[0], in: bundle).title } }
  }

  /// About the notes.
  package var warnings: [Diagnostic] { notes.warnings }

  /// Without the columns that no setting fills.
  package func markdown(with templates: Templates) throws(Diagnostic) -> ExportedFile {
    let columns = Column.allCases.filter { column in
      column == .setting || settings.contains { rows in !items(in: column, of: rows).isEmpty }
    }
    let lines = settings.map { rows in
      KeyTableRowContext(cells: columns.map { column in shortCell(in: column, of: rows) })
    }
    let context = KeyTableContext(headings: columns.map(\.heading), rows: lines)
    return ExportedFile(markdownTable: try templates.render(context, as: .markdown, by: speaker))
  }

  package var csv: ExportedFile {
    let records = settings.map { rows in
      Column.allCases.map { column in words(in: column, of: rows).joined(separator: "; ") }
    }
    return CSV.file(header: Column.allCases.map(\.rawValue), records: records)
  }

  package var json: ExportedFile {
    let records = settings.map { rows in
      let members = Column.allCases.map { column in
        let words = words(in: column, of: rows)
        let isList = column == .where || column == .choices
        return JSON.Member(column.rawValue, isList ? words.json : words.first.json)
      }
      return JSON.object(members)
    }
    return ExportedFile(json: ["formatVersion": 1, "settings": records], listing: "settings")
  }

  /// A long list of choices would bury the table. CSV and JSON have all.
  private func shortCell(in column: Column, of rows: [RowID]) -> [CellPart] {
    guard column != .where else { return [CellPart(label: places(of: rows).listed(.or))] }
    let mostItems = 12
    let parts = items(in: column, of: rows).map { item in CellPart(label: item) }
    guard parts.count > mostItems else { return parts }
    return parts.prefix(mostItems) + [.rest(count: parts.count - mostItems)]
  }

  private func words(in column: Column, of rows: [RowID]) -> [String] {
    items(in: column, of: rows).map(speaker.sayAsData)
  }

  private func items(in column: Column, of rows: [RowID]) -> [Phrase] {
    let helps = rows.map { row in SettingHelp(row, in: bundle) }
    switch column {
    case .setting:
      return [helps[0].title]
    case .where:
      return places(of: rows)
    case .default:
      return Array(ifPresent: helps.firstResult(of: \.defaultValue))
    case .choices:
      return helps[0].choices(in: language)
    case .description:
      let ofApp = zip(rows, helps).flatMap { row, help in
        help.explanations + Array(ifPresent: footers[row].flatMap(help.words))
      }
      let note = notes.note(about: .row(rows[0]), in: language).map { note in Phrase.verbatim(note.plainText) }
      let texts = (ofApp + Array(ifPresent: note)).distinct(by: speaker.say)
      return Array(ifPresent: texts.nonEmpty?.joined(as: .sentences))
    }
  }

  /// Each way to the setting, with what must hold for it to be there.
  private func places(of rows: [RowID]) -> [Phrase] {
    let byPath = rows.grouped { row in speaker.say(path(to: row)) }
    return byPath.map { _, rowsThere in
      let conditions = availability.conditions(ofAny: rowsThere).map { condition in
        rowNames.words(for: condition, in: language)
      }
      return path(to: rowsThere[0]).withDetail(conditions.distinct().nonEmpty?.joined(as: .clauses))
    }
  }

  private func path(to row: RowID) -> Phrase {
    let section = bundle.words(of: SettingHelp(row, in: bundle).sectionTitle, in: language).map(Phrase.appText)
    return [tapPaths.path(to: row.file, in: language), section].compacted().joined(as: .path)
  }
}
