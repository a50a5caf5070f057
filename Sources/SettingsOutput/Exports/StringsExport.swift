import Basics
import Mustache
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

package struct StringsExport {
  private struct Item {
    let file: FileID
    let index: Int?
    let use: TextUse
  }

  private let bundle: SettingsBundle
  private let languages: [LanguageID]
  private let states: Set<TextState>
  private let items: [Item]

  /// A text stays if one of `languages` has it in one of `states`.
  package init(_ bundle: SettingsBundle, languages: [LanguageID], states: Set<TextState> = Set(TextState.allCases)) {
    (self.bundle, self.languages, self.states) = (bundle, languages, states)
    items = bundle.pages.flatMap(\.files).flatMap { file in
      bundle.files[file].textUses.map { row, use in
        Item(file: file, index: row.map { bundle.files[file].rows[$0].index }, use: use)
      }
    }.filter { item in languages.contains { states.contains(bundle.texts[item.use.id].resolutions[$0].state) } }
  }

  package var json: JSON {
    let strings = items.map { item -> JSON in
      let text = bundle.texts[item.use.id]
      let byLanguage = languages.map { language in
        let resolution = text.resolutions[language]
        let facts: JSON = [
          "shown": resolution.shown, "translation": bundle.entry(of: resolution)?.value,
          "state": resolution.state.rawValue,
        ]
        return JSON.Member(bundle.languages[language].tag, facts)
      }
      return [
        "file": bundle.files[item.file].path, "index": item.index, "field": item.use.field, "source": text.source,
        "table": text.table,
        "role": item.use.role.label, "comment": bundle.comment(on: text), "text": JSON.object(byLanguage),
      ]
    }
    return ["formatVersion": 1, "strings": strings]
  }

  package var csv: Bytes {
    let header = [
      "file", "index", "field", "source", "language", "shown", "translation", "state", "table", "role", "original",
      "comment", "cause",
    ]
    let records = items.flatMap { item in
      let text = bundle.texts[item.use.id]
      return languages.filter { states.contains(text.resolutions[$0].state) }.map { language -> [String] in
        let resolution = text.resolutions[language]
        let cells: [String?] = [
          bundle.files[item.file].path, item.index.map(String.init), item.use.field, text.source,
          bundle.languages[language].tag,
          resolution.shown, bundle.entry(of: resolution)?.value, resolution.state.rawValue, text.table,
          item.use.role.label,
          text.resolutions[0].shown, bundle.comment(on: text), bundle.explanation(of: resolution),
        ]
        return cells.map { $0 ?? "" }
      }
    }
    return CSV.document([header] + records)
  }

  /// Each table and source text once, with the items that show it. License pages are left out.
  private var distinctTexts: [(text: LocalizedText, items: [Item])] {
    items.filter { !bundle.pages[bundle.files[$0.file].page].isLicense }.grouped(by: \.use.id).map {
      (bundle.texts[$0], $1)
    }
  }

  package func markdown(design: Design) throws(Diagnostic) -> Bytes {
    let columns = ([0] + languages).distinct()
    let rows = distinctTexts.map { text, items -> Fields in
      let cells = columns.map { text.resolutions[$0] }.map {
        ["shown": $0.shown, "problem": $0.state.isProblem ? $0.state.rawValue : nil] as Fields
      }
      return ["file": bundle.files[items[0].file].path, "source": text.source.excerpt(80), "cells": cells]
    }
    return try design.markdown.render(
      "string-table", ["languages": columns.map { Fields(bundle.languages[$0]) }, "rows": rows] as Fields)
  }

  /// XLIFF 1.2 for one language, with a file for each table.
  package func xliff(for language: LanguageID, design: Design) throws(Diagnostic) -> Bytes {
    let files = distinctTexts.filter { $0.text.table != nil }.distinct { [$0.text.table, $0.text.source] }.grouped(
      by: \.text.table
    ).map { table, texts -> Fields in
      let units = texts.map { text, items -> Fields in
        let resolution = text.resolutions[language]
        return [
          "id": text.source, "source": text.resolutions[0].shown, "target": bundle.entry(of: resolution)?.value,
          "hasTarget": resolution.entry != nil,
          "state": resolution.state == .translated ? "translated" : "needs-review-translation",
          "comment": bundle.comment(on: text),
          "pages": items.map { bundle.path(to: bundle.files[$0.file].page, in: 0) }.distinct().listed(limit: 5),
          "roles": items.map(\.use.role.label).distinct().listed(),
          "cause": resolution.state == .dropped ? bundle.explanation(of: resolution) : nil,
        ]
      }
      return ["table": table, "units": units]
    }
    return try design.html.render(
      "xliff",
      ["sourceLanguage": bundle.languages[0].tag, "targetLanguage": bundle.languages[language].tag, "files": files]
        as Fields)
  }
}
