import Basics
import MustacheEngine
import Phrasing
import SettingsGraph

/// A project for MkDocs and its Material theme: `mkdocs.yml`, and the documents under `docs/`.
struct MkDocsHost: MarkdownHost {
  let outline: Outline
  let templates: Templates

  static let configurationPath = SiteFormat.markdown.folder.appending(path: "mkdocs.yml")
  private static let documentFolder = SiteFormat.markdown.folder.appending(path: "docs")

  func place(of path: String) -> String {
    Self.documentFolder.appending(path: Self.pathAmongDocuments(path))
  }

  func link(to place: String, from otherPlace: String) -> String {
    place.path(from: otherPlace.folder)
  }

  func finished(_ markdown: Bytes, as document: Outline.Entry) throws(Diagnostic) -> Bytes {
    try render(MkDocsPageContext(document: document, outline: outline, body: PythonMarkdown.respelled(markdown).text))
  }

  func ownFiles() throws(Diagnostic) -> [(path: String, bytes: Bytes)] {
    [
      (Self.configurationPath, try render(MkDocsConfigurationContext(outline: outline))),
      (Self.documentFolder.appending(path: "prefdoc.css"), try render(MkDocsStylesContext(audience: outline.audience))),
    ]
  }

  /// `a/markdown/de/README.md`, of one of several bundles, is `a/de/index.md`.
  fileprivate static func pathAmongDocuments(_ path: String) -> String {
    var parts = path.pathParts
    if let position = parts.firstIndex(of: SiteFormat.markdown.folder) { parts.remove(at: position) }
    if parts.last == SiteFormat.markdown.indexFile { parts[parts.count - 1] = "index.md" }
    return parts.joined(separator: "/")
  }

  /// What these templates write is final, so it skips the last step of other Markdown.
  private func render<Context: TemplateRoot>(_ context: Context) throws(Diagnostic) -> Bytes {
    try templates[.markdown].sharedRendering(of: Context.template, with: [context.templateValue]).filled(
      by: outline.speaker)
  }
}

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

/// One line of a host's table of contents.
struct NavigationLineContext: TemplateContext {
  let depth: Int
  let title: String
  let href: String?

  static let name = "Line of a table of contents"
  static let variables = Variables<Self> {
    Variable("indent", means: "Four spaces for each heading above it") { String(repeating: "    ", count: $0.depth) }
    Variable("title", means: "Its title", \.title)
    Variable("href", means: "Its document, unless it is a heading", \.href)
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
