import Basics
import Mustache
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

package struct KeysExport {
  package enum Column: String, CaseIterable, Sendable {
    case key, title, domain, type, `default`, values, conditions, page, file, note
  }

  package enum Order: String, CaseIterable, Sendable { case page, key, title }

  private let bundle: SettingsBundle
  private let language: LanguageID
  private let entries: [KeyEntry]
  private let availability: Availability
  private let notes: NoteBook

  /// With a `device`, only the rows that it may show count.
  package init(
    _ bundle: SettingsBundle, language: LanguageID = 0, order: Order = .page, store: Store? = nil,
    device: Device? = nil,
    devices: [Device] = Device.builtIn, notes: Notes = Notes()
  ) {
    (self.bundle, self.language, availability) = (bundle, language, Availability(bundle, devices: devices))
    let all = bundle.keyIndex
    let onDevice = device.map { Availability(bundle, devices: [$0]) }
    let entries = all.filter { store == nil || $0.id.store == store }.compactMap { entry in
      entry.keepingRows { onDevice?.answers(for: $0) != [.no] }
    }
    self.entries =
      order == .page
      ? entries
      : entries.sorted(on: { (order == .key ? $0.id.key : bundle.title(of: $0.rows[0], in: language)).lowercased() })
    self.notes = NoteBook(notes, bundle: bundle, keys: all)
  }

  /// The columns that say something about this bundle.
  package var usualColumns: [Column] {
    let hasConditions = entries.contains { !availability.conditions(ofAny: $0.rows).map(\.words).isEmpty }
    return [.key, .title] + (entries.allSatisfy { $0.id.store == .app } ? [] : [.domain]) + [.type, .default, .values]
      + (hasConditions ? [.conditions] : []) + [.page]
  }

  package var json: JSON {
    let keys = entries.map { entry -> JSON in
      let rows = entry.rows.map { place -> JSON in
        let row = bundle[place]
        return [
          "file": bundle.files[place.file].path, "index": row.index, "line": row.position?.line,
          "default": row.defaultValue,
          "defaultLabel": bundle.label(of: row.defaultValue, in: row, language: language),
          "title": bundle.words(of: row.title, in: language),
          "cell": row.source.cellName.nonEmpty, "types": row.storedKinds.map(\.rawValue), "values": row.offeredValues,
          "range": row.range.map { ["minimum": $0.minimum, "maximum": $0.maximum] as JSON },
          "conditions": availability.conditions(of: place).map(\.words), "path": bundle.page(of: place).path,
          "anchor": row.anchor,
        ]
      }
      return [
        "store": entry.id.store.kind.rawValue, "domain": entry.id.store.domain, "key": entry.id.key, "rows": rows,
      ]
    }
    return ["formatVersion": 1, "keys": keys]
  }

  package func csv(columns: [Column]) -> Bytes {
    let records = entries.map { entry in columns.map { parts($0, of: entry).map(\.text).joined(separator: "; ") } }
    return CSV.document([columns.map(\.rawValue)] + records)
  }

  package func markdown(columns: [Column], design: Design) throws(Diagnostic) -> Bytes {
    let rows = entries.map { entry in
      [
        "cells": columns.map {
          ["parts": parts($0, of: entry).fields] as Fields
        }
      ] as Fields
    }
    return try design.markdown.render(
      "key-table", ["columns": columns.map(\.rawValue.capitalizedFirst), "rows": rows] as Fields)
  }

  private func parts(_ column: Column, of entry: KeyEntry) -> [Part] {
    let places = bundle.rows(of: entry, in: language)
    func labels(_ text: (RowID) -> String?) -> [Part] { places.compactMap(text).distinct().map { Part(label: $0) } }
    switch column {
    case .key: return [Part(literal: entry.id.key)]
    case .title: return labels { bundle.title(of: $0, in: language) }
    case .domain: return [Part(label: entry.id.store.label(in: bundle.app))]
    case .type: return labels { bundle[$0].typeName }
    case .default:
      let differing = places.distinct { bundle[$0].defaultValue }
      return differing.map { place in
        let value = bundle[place].defaultValue
        let label = value == nil ? "No default" : bundle.label(of: value, in: bundle[place], language: language)
        let file = differing.count > 1 ? bundle.files[place.file].path + ":" : nil
        return Part(label: [file, label].compactMap { $0 }.joined(separator: " ").nonEmpty, literal: value?.literal)
      }
    case .values:
      let row = bundle[places[0]]
      if let range = row.range { return [Part(label: range.words.capitalizedFirst)] }
      if row.cell == .toggle, row.toggle.on == .bool(true), row.toggle.off == .bool(false) { return [] }
      return row.offeredValues.map {
        Part(label: bundle.label(of: $0, in: row, language: language), literal: $0.literal)
      }
    case .conditions: return availability.conditions(ofAny: places).map(\.words).map { Part(label: $0) }
    case .page: return labels { bundle.path(to: bundle.files[$0.file].page, in: language) }
    case .file: return labels { bundle.files[$0.file].path + (bundle[$0].position.map { ":\($0.line)" } ?? "") }
    case .note: return notes.plainText(ofKey: entry.id.key, in: language).map { [Part(label: $0)] } ?? []
    }
  }
}
