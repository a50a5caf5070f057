import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// The columns of a key table, and what stands in each.
extension KeysExport {
  package enum Column: String, CaseIterable, Sendable {
    case key, title, domain, type, `default`, values, conditions, page, file, note
  }

  /// The columns that say something about this bundle.
  package var usualColumns: [Column] {
    Column.allCases.filter { column in
      switch column {
      case .key, .title, .type, .default, .values, .page: true
      case .domain: entries.contains { $0.id.store != .app }
      case .conditions: entries.contains { !availability.conditions(ofAny: $0.rows).isEmpty }
      case .file, .note: false
      }
    }
  }

  func phrases(in column: Column, of entry: KeyEntry) -> [Phrase] {
    let rows = bundle.rows(of: entry, in: language)
    func labels(_ label: (RowID) -> String) -> [Phrase] {
      rows.map(label).distinct().map { Phrase(label: $0) }
    }
    return switch column {
    case .key: [Phrase(literal: entry.id.key)]
    case .title: labels { bundle.title(of: $0, in: language) }
    case .domain: [Phrase(label: entry.id.store.label(in: bundle.app))]
    case .type: labels { bundle[$0].typeName }
    case .default: defaults(of: rows)
    case .values: offeredValues(of: bundle[rows[0]])
    case .conditions: availability.conditions(ofAny: rows).map { Phrase(label: $0.words) }
    case .page: labels { bundle.path(to: bundle.pageID(of: $0), in: language) }
    case .file: labels { Place(bundle.files[$0.file].path, at: bundle[$0].position).fileAndLine }
    case .note:
      Array(ifPresent: notes.note(about: .key(entry.id.key), in: language).map { Phrase(label: $0.plainText) })
    }
  }

  /// Where the rows disagree, each default is named with its file.
  private func defaults(of rows: [RowID]) -> [Phrase] {
    let differing = rows.distinct { bundle[$0].defaultValue }
    return differing.map { id in
      let value = bundle[id].defaultValue
      let label = value == nil ? "No default" : bundle.label(of: value, in: bundle[id], language: language)
      let file = differing.count > 1 ? bundle.files[id.file].path + ":" : nil
      return Phrase(label: [file, label].compacted().joined(separator: " ").nonEmpty, literal: value?.literal)
    }
  }

  private func offeredValues(of row: Row) -> [Phrase] {
    if let range = row.control.range { return [Phrase(label: range.words.capitalizedFirst)] }
    // That a switch stores true and false goes without saying.
    if let toggle = row.control.toggle, toggle.on == .bool(true), toggle.off == .bool(false) { return [] }
    return row.offeredValues.map { value in
      Phrase(label: bundle.label(of: value, in: row, language: language), literal: value.literal)
    }
  }
}
