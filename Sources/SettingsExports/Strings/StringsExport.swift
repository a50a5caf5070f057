import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsSite
import SettingsWording

/// Every text of a bundle as each language shows it, in the formats of `prefdoc strings`.
package struct StringsExport {
  /// A text with all the places that show it. There is at least one.
  struct DistinctText {
    let id: TextID
    let text: LocalizedText
    let places: [TextPlace]
  }

  let bundle: SettingsBundle
  let news: TextNews?
  let site: PublishedSite?
  private let languages: [LanguageID]
  /// Empty for all.
  private let selections: [TextSelection]
  private var places: [TextPlace] = []

  /// A text stays if one of `languages` has it in one of `selections`.
  package init(
    _ bundle: SettingsBundle, languages: [LanguageID], selections: [TextSelection] = [], news: TextNews? = nil,
    site: PublishedSite? = nil
  ) {
    self.bundle = bundle
    self.languages = languages
    self.selections = selections
    self.news = news
    self.site = site
    places = bundle.textPlaces.filter { place in languages.contains { isSelected(place.use.id, in: $0) } }
  }

  private func isSelected(_ id: TextID, in language: LanguageID) -> Bool {
    guard !selections.isEmpty else { return true }
    let kind = news?.kind(of: id, in: language)
    return selections.contains { $0.includes(bundle.texts[id].resolutions[language].state, news: kind) }
  }

  package func markdown(with templates: Templates) throws(Diagnostic) -> ExportedFile {
    let columns = ([.development] + languages).distinct()
    let context = StringTableContext(bundle: bundle, languages: columns, texts: distinctTexts, news: news)
    return ExportedFile(markdownTable: try templates.render(context, as: .markdown))
  }

  /// License pages are left out.
  var distinctTexts: [DistinctText] {
    let outsideLicenses = places.filter { !bundle.pages[bundle.files[$0.file].page].isLicense }
    let all = outsideLicenses.grouped(by: \.use.id).map { id, places in
      DistinctText(id: id, text: bundle.texts[id], places: places)
    }
    return bundle.oneForEachEntry(of: all, text: \.id)
  }
}

extension StringsExport {
  package var json: ExportedFile {
    ExportedFile(json: ["formatVersion": 1, "strings": places.map(json(of:))], listing: "strings", mayBeFilledIn: true)
  }

  private func json(of place: TextPlace) -> JSON {
    let text = bundle[place.use]
    let byLanguage = languages.map { JSON.Member(bundle.languages[$0].tag, json(of: place.use.id, in: $0)) }
    return [
      "file": bundle.files[place.file].path,
      "index": place.row?.index,
      "field": place.use.field,
      "source": text.source,
      "table": text.table,
      "role": place.use.role.label.english,
      "comment": bundle.comment(on: text),
      "text": JSON.object(byLanguage),
    ]
  }

  private func json(of id: TextID, in language: LanguageID) -> JSON {
    let resolution = bundle.texts[id].resolutions[language]
    let always: JSON = [
      "shown": resolution.shown,
      "translation": bundle.entry(of: resolution)?.value,
      "state": resolution.state.rawValue,
    ]
    guard let news else { return always }
    let since: JSON = ["since": news.kind(of: id, in: language)?.rawValue]
    return .object(always.members + since.members)
  }
}

extension StringsExport {
  private enum Column: String, CaseIterable {
    case file, index, field, source, language, shown, translation, state, table, role, original, comment, cause
    /// Only with an earlier release.
    case since
    case section
    /// Only with a published site.
    case link
  }

  private var columns: [Column] {
    Column.allCases.filter { column in
      switch column {
      case .since: news != nil
      case .link: site != nil
      default: true
      }
    }
  }

  /// A record for each place and language. An entry of the app's own tables has only its first place.
  package var csv: ExportedFile {
    let columns = columns
    let records = bundle.oneForEachEntry(of: places, text: \.use.id).flatMap { place in
      languages.filter { isSelected(place.use.id, in: $0) }.map { language in
        columns.map { field($0, of: place, in: language) }
      }
    }
    return CSV.file(header: columns.map(\.rawValue), records: records)
  }

  private func field(_ column: Column, of place: TextPlace, in language: LanguageID) -> String? {
    let text = bundle[place.use]
    let resolution = text.resolutions[language]
    return switch column {
    case .file: bundle.files[place.file].path
    case .index: place.row.map { String($0.index) }
    case .field: place.use.field
    case .source: text.source
    case .language: bundle.languages[language].tag
    case .shown: resolution.shown
    case .translation: bundle.entry(of: resolution)?.value
    case .state: resolution.state.rawValue
    case .table: text.table
    case .role: place.use.role.label.english
    case .original: text.originalFormat
    case .comment: bundle.comment(on: text)
    case .cause: bundle.explanation(of: resolution)?.english
    case .since: news?.kind(of: place.use.id, in: language)?.rawValue
    case .section: place.header.map { header in bundle[header].original }
    case .link: site?.address(of: place, in: language, of: bundle)
    }
  }
}
