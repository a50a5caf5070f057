import Basics
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsReports
import SettingsSite
import SettingsWording

/// A bundle's keys and defaults, in the formats of `prefdoc keys`.
package struct KeysExport {
  package enum Order: String, CaseIterable, Sendable { case page, key, title }

  let bundle: SettingsBundle
  let language: LanguageID
  let speaker: Speaker
  let rowNames: RowNames
  let entries: [KeyEntry]
  /// Empty unless they were read.
  let codeOnlyKeys: [CodeOnlyKey]
  let sourceLinks: SourceLinks?
  let availability: Availability
  let notes: NoteBook

  package init(
    _ selection: KeySelection,
    language: LanguageID = .development,
    speaker: Speaker = .english,
    order: Order = .page,
    sourceLinks: SourceLinks? = nil,
    notes: Notes = Notes()
  ) {
    let bundle = selection.bundle
    self.bundle = bundle
    self.language = language
    self.speaker = speaker
    self.sourceLinks = sourceLinks
    rowNames = RowNames(bundle)
    self.notes = NoteBook(notes, bundle: bundle, keys: selection.index)
    availability = selection.availability
    codeOnlyKeys = selection.codeOnlyKeys
    entries =
      switch order {
      case .page: selection.entries
      case .key: selection.entries.sorted { entry in entry.id.key.lowercased() }
      case .title: speaker.sorted(selection.entries) { entry in bundle.title(of: entry.rows[0], in: language) }
      }
  }

  package func markdown(columns: [Column], with templates: Templates) throws(Diagnostic) -> ExportedFile {
    let rows = cells(in: columns).map { row in zip(columns, row).map(Self.shortened) }
    let context = KeyTableContext(headings: columns.map(\.heading), rows: rows.map(KeyTableRowContext.init))
    return ExportedFile(markdownTable: try templates.render(context, as: .markdown, by: speaker))
  }

  /// A long list of choices would bury the table. CSV and JSON have all.
  private static func shortened(in column: Column, _ parts: [CellPart]) -> [CellPart] {
    let mostChoices = 12
    guard column == .values, parts.count > mostChoices else { return parts }
    return parts.prefix(mostChoices) + [.rest(count: parts.count - mostChoices)]
  }

  package func csv(columns: [Column]) -> ExportedFile {
    let records = cells(in: columns).map { row in
      zip(columns, row).map { column, parts in
        // Types are enumerated values, which programs read.
        let speaker = column == .type ? Speaker.english : speaker
        return parts.map { part in speaker.sayAsData(part.text) }.joined(separator: "; ")
      }
    }
    return CSV.file(header: columns.map(\.rawValue), records: records)
  }

  package var json: ExportedFile {
    let document: JSON = ["formatVersion": 1, "keys": entries.map(json(of:)), "codeKeys": codeOnlyKeys.map(\.json)]
    return ExportedFile(json: document, listing: "keys")
  }

  /// One row for each key, with those that only the code knows last.
  private func cells(in columns: [Column]) -> [[[CellPart]]] {
    let ofRows = entries.map { entry in columns.map { parts(in: $0, of: entry) } }
    return ofRows + codeOnlyKeys.map { key in columns.map { parts(in: $0, of: key) } }
  }

  private func json(of entry: KeyEntry) -> JSON {
    [
      "store": entry.id.store.kind.rawValue,
      "domain": entry.id.store.domain,
      "key": entry.id.key,
      "rows": entry.rows.map(json(of:)),
      "code": bundle.code?.settings[entry.id]?.json,
    ]
  }

  private func json(of id: RowID) -> JSON {
    let row = bundle[id]
    let range = row.storage.isConverted ? nil : row.control.knownRange
    let record: JSON = [
      "file": bundle.path(of: id),
      "index": row.index,
      "line": row.position?.line,
      "default": row.defaultValue,
      "defaultLabel": bundle.label(of: row.defaultValue, in: row, language: language).map(speaker.sayAsData),
      "setByBuild": row.source.keysSetByBuild,
      "title": bundle.words(of: row.title, in: language),
      "cell": row.source.cellName.nonEmpty,
      "types": row.storedKinds.map(\.rawValue),
      "values": row.storage.isConverted ? [] : row.offeredValues,
      "range": range.map { ["minimum": $0.minimum, "maximum": $0.maximum] as JSON },
      "conditions": availability.conditions(of: id).map { condition in
        speaker.sayAsData(rowNames.words(for: condition, in: language))
      },
      "path": bundle.page(of: id).path,
      "anchor": row.anchor,
    ]
    return record.adding(whereSet: ["field": row.storage.field, "isConverted": row.storage.isConverted ? true : nil])
  }
}
