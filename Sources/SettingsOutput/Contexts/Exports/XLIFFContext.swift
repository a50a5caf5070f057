import Basics
import Mustache
import SettingsGraph
import SettingsWording

/// XLIFF 1.2 for one language, with a file for each table.
struct XLIFFContext: StandaloneContext {
  let bundle: SettingsBundle
  let language: LanguageID
  let texts: [StringsExport.DistinctText]

  static let template = "xliff"
  static let formats = [SiteFormat.html]
  static let name = "XLIFF"
  static let variables = Variables<Self> {
    Variable("sourceLanguage") { $0.bundle.languages[.development].tag }
    Variable("targetLanguage") { $0.bundle.languages[$0.language].tag }
    Variable("files", \.files)
  }

  private var files: [XLIFFFileContext] {
    let inTables = texts.filter { $0.text.table != nil }.distinct { [$0.text.table, $0.text.source] }
    return inTables.grouped(by: \.text.table).map { table, entries in
      let units = entries.map { XLIFFUnitContext(entry: $0, bundle: bundle, language: language) }
      return XLIFFFileContext(table: table, units: units)
    }
  }
}

struct XLIFFFileContext: TemplateContext {
  let table: String?
  let units: [XLIFFUnitContext]

  static let name = "XLIFF file"
  static let variables = Variables<Self> {
    Variable("table", \.table)
    Variable("units", \.units)
  }
}

struct XLIFFUnitContext: TemplateContext {
  let entry: StringsExport.DistinctText
  let bundle: SettingsBundle
  let language: LanguageID

  static let name = "XLIFF unit"
  static let variables = Variables<Self> {
    Variable("id", \.entry.text.source)
    Variable("source", \.entry.text.original)
    Variable("target") { $0.bundle.entry(of: $0.resolution)?.value }
    Variable("hasTarget") { $0.resolution.entry != nil }
    Variable("state") { $0.resolution.state == .translated ? "translated" : "needs-review-translation" }
    Variable("comment") { $0.bundle.comment(on: $0.entry.text) }
    Variable("pages", \.pages)
    Variable("roles") { $0.entry.uses.map(\.use.role.label).distinct().listed() }
    Variable("cause") { $0.resolution.state == .dropped ? $0.bundle.explanation(of: $0.resolution) : nil }
  }

  private var resolution: Resolution { entry.text.resolutions[language] }

  private var pages: String {
    let paths = entry.uses.map { bundle.path(to: bundle.files[$0.file].page, in: .development) }
    return paths.distinct().listed(limit: 5)
  }
}
