import Basics
import MustacheEngine
import Phrasing
import SettingsGraph

/// One document with its front matter.
struct MkDocsPageContext: StandaloneContext {
  let document: Outline.Entry
  let outline: Outline
  let body: String

  static let template = "flavors/mkdocs-page"
  static let name = "Document for MkDocs"
  static let variables = Variables<Self> {
    Variable("title", means: "Its title, in quotation marks for YAML", \.document.title.asTitleForMkDocs)
    Variable("body", means: "Its Markdown", \.body)
    Variable("hasWideTables", means: "Whether it is for the team") { $0.outline.audience == .team }
    Variable("direction", means: "`ltr` or `rtl`, where that is not the site’s", \.ownDirection)
  }

  private var ownDirection: String? {
    document.language.direction == outline.language.direction ? nil : document.language.direction
  }
}

/// `mkdocs.yml`.
struct MkDocsConfigurationContext: StandaloneContext {
  let outline: Outline

  /// Those of prefdoc's own. Material refuses a language that it has no words for.
  private static let languagesOfTheme = ["ar", "de", "en", "es", "fr", "it", "ja", "ko", "pt", "ru", "zh"]

  static let template = "flavors/mkdocs"
  static let name = "Configuration for MkDocs"
  static let variables = Variables<Self> {
    Variable("title", means: "The site’s name, in quotation marks for YAML", \.outline.title.asTitleForMkDocs)
    Variable("language", means: "The language of the theme’s own words", \.languageOfTheme)
    Variable("direction", means: "`ltr` or `rtl`", \.outline.language.direction)
    Variable("navigation", means: "The lines of `nav`", \.navigation)
  }

  private var languageOfTheme: String {
    let code = outline.speaker.table.tag.languageCode
    return Self.languagesOfTheme.contains(code) ? code : "en"
  }

  /// A heading cannot be a document too, so a document with others under it is the first under its own heading.
  private var navigation: [NavigationLineContext] {
    outline.entries.indices.flatMap { position in
      let entry = outline.entries[position]
      func line(at depth: Int, path: String?) -> NavigationLineContext {
        NavigationLineContext(
          depth: depth, title: entry.title.asTitleForMkDocs, href: path.map(MkDocsHost.pathAmongDocuments))
      }
      let hasOthersUnderIt = (outline.entries[safe: position + 1]?.depth ?? 0) > entry.depth
      guard hasOthersUnderIt, let path = entry.path else { return [line(at: entry.depth, path: entry.path)] }
      return [line(at: entry.depth, path: nil), line(at: entry.depth + 1, path: path)]
    }
  }
}

/// The style sheet that fits prefdoc's tables into the theme.
struct MkDocsStylesContext: StandaloneContext {
  let audience: Audience

  static let template = "flavors/mkdocs-styles"
  static let name = "Styles for MkDocs"
  static let variables = Variables<Self> {
    Variable("hasWideTables", means: "Whether the site is for the team") { $0.audience == .team }
  }
}

extension String {
  /// MkDocs puts a title into its pages as it is, so it must be HTML. JSON's strings are YAML's too.
  fileprivate var asTitleForMkDocs: String {
    var html = Bytes()
    html.write(xml: split(whereSeparator: \.isNewline).joined(separator: " "), escapingQuotes: true)
    let printable = html.withoutXMLNoncharacters.replacingControls { _ in " " }
    return (printable.text.trimmed.nonEmpty ?? "…").json.compact.text
  }
}
