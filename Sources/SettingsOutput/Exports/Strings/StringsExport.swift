import Basics
import SettingsGraph
import SettingsWording

/// Every text of a bundle as each language shows it, in the formats of `prefdoc strings`.
package struct StringsExport {
  /// One place that shows a text.
  struct Occurrence {
    let file: FileID
    /// The row's index in its plist. Nil for the page's own title.
    let index: Int?
    let use: TextUse
  }

  /// A text with all the places that show it. There is at least one.
  struct DistinctText {
    let text: LocalizedText
    let uses: [Occurrence]
  }

  private let bundle: SettingsBundle
  private let languages: [LanguageID]
  private let states: Set<TextState>
  private let occurrences: [Occurrence]

  /// A text stays if one of `languages` has it in one of `states`.
  package init(_ bundle: SettingsBundle, languages: [LanguageID], states: Set<TextState> = Set(TextState.allCases)) {
    self.bundle = bundle
    self.languages = languages
    self.states = states
    let all = bundle.pages.flatMap(\.files).flatMap { id in
      let file = bundle.files[id]
      return file.textUses.map { position, use in
        Occurrence(file: id, index: position.map { file.rows[$0].index }, use: use)
      }
    }
    occurrences = all.filter { occurrence in
      let text = bundle[occurrence.use]
      return languages.contains { states.contains(text.resolutions[$0].state) }
    }
  }

  package func markdown(with templates: Templates) throws(Diagnostic) -> ExportedFile {
    let columns = ([.development] + languages).distinct()
    let context = StringTableContext(bundle: bundle, languages: columns, texts: distinctTexts)
    return ExportedFile(markdownTable: try templates.render(context, as: .markdown))
  }

  package func xliff(for language: LanguageID, with templates: Templates) throws(Diagnostic) -> ExportedFile {
    let context = XLIFFContext(bundle: bundle, language: language, texts: distinctTexts)
    return ExportedFile(xml: try templates.render(context, as: .html))
  }

  /// License pages are left out.
  private var distinctTexts: [DistinctText] {
    let outsideLicenses = occurrences.filter { !bundle.pages[bundle.files[$0.file].page].isLicense }
    return outsideLicenses.grouped(by: \.use.id).map { id, uses in DistinctText(text: bundle.texts[id], uses: uses) }
  }
}

extension StringsExport {
  package var json: ExportedFile {
    ExportedFile(json: ["formatVersion": 1, "strings": occurrences.map(json(of:))], listing: "strings")
  }

  private func json(of occurrence: Occurrence) -> JSON {
    let text = bundle[occurrence.use]
    let byLanguage = languages.map { JSON.Member(bundle.languages[$0].tag, json(of: text.resolutions[$0])) }
    return [
      "file": bundle.files[occurrence.file].path,
      "index": occurrence.index,
      "field": occurrence.use.field,
      "source": text.source,
      "table": text.table,
      "role": occurrence.use.role.label,
      "comment": bundle.comment(on: text),
      "text": JSON.object(byLanguage),
    ]
  }

  private func json(of resolution: Resolution) -> JSON {
    [
      "shown": resolution.shown,
      "translation": bundle.entry(of: resolution)?.value,
      "state": resolution.state.rawValue,
    ]
  }
}

extension StringsExport {
  private enum Column: String, CaseIterable {
    case file, index, field, source, language, shown, translation, state, table, role, original, comment, cause
  }

  /// A record for each occurrence and language.
  package var csv: ExportedFile {
    let records = occurrences.flatMap { occurrence in
      let text = bundle[occurrence.use]
      return languages.filter { states.contains(text.resolutions[$0].state) }.map { language in
        Column.allCases.map { field($0, of: occurrence, in: language) }
      }
    }
    // Translators fill this file in, and nothing in it could show whether they have.
    return ExportedFile(CSV.document(header: Column.allCases.map(\.rawValue), records: records)) { _ in false }
  }

  private func field(_ column: Column, of occurrence: Occurrence, in language: LanguageID) -> String? {
    let text = bundle[occurrence.use]
    let resolution = text.resolutions[language]
    return switch column {
    case .file: bundle.files[occurrence.file].path
    case .index: occurrence.index.map(String.init)
    case .field: occurrence.use.field
    case .source: text.source
    case .language: bundle.languages[language].tag
    case .shown: resolution.shown
    case .translation: bundle.entry(of: resolution)?.value
    case .state: resolution.state.rawValue
    case .table: text.table
    case .role: occurrence.use.role.label
    case .original: text.original
    case .comment: bundle.comment(on: text)
    case .cause: bundle.explanation(of: resolution)
    }
  }
}
