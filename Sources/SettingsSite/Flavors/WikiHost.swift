import Basics
import MustacheEngine
import SettingsGraph

/// A GitHub wiki: one folder, in which a file's name is its page's title.
struct WikiHost: MarkdownHost {
  let outline: Outline
  private let templates: Templates
  /// By the path of each document.
  private var pageNames: [String: String] = [:]

  static let homePath = place(ofName: "Home.md")
  /// Sixty letters of any script stay within a file system's 255 bytes.
  private static let longestName = 60

  init(outline: Outline, templates: Templates) {
    self.outline = outline
    self.templates = templates
    var names = DistinctNames()
    pageNames[SiteFormat.markdown.startPath] = names.take(Self.homePath.stem)
    for entry in outline.entries.movingToFront(where: { entry in !entry.isTranslation }) {
      guard let path = entry.path, pageNames[path] == nil else { continue }
      pageNames[path] = names.take(Self.name(of: entry))
    }
  }

  func place(of path: String) -> String {
    if let name = pageNames[path] { return Self.place(ofName: name + ".md") }
    return Self.place(
      ofName: path.pathParts.filter { part in part != SiteFormat.markdown.folder }.joined(separator: "_"))
  }

  /// A link with `.md` would open the page's source.
  func link(to place: String, from otherPlace: String) -> String {
    place.fileName.droppingSuffix(".md")
  }

  func finished(_ markdown: Bytes, as document: Outline.Entry) -> Bytes {
    markdown
  }

  /// Every page links to its translations, so the sidebar has one language.
  func ownFiles() throws(Diagnostic) -> [(path: String, bytes: Bytes)] {
    let lines = outline.entries.filter { entry in !entry.isMinor }.map { entry in
      NavigationLineContext(
        depth: entry.depth, title: entry.title, href: entry.path.flatMap { path in pageNames[path] })
    }
    let sidebar = try templates.render(WikiSidebarContext(lines: lines), as: .markdown, by: outline.speaker)
    return [(Self.place(ofName: "_Sidebar.md"), sidebar)]
  }

  private static func place(ofName name: String) -> String {
    SiteFormat.markdown.folder.appending(path: name)
  }

  /// GitHub shows each dash as a space.
  private static func name(of entry: Outline.Entry) -> String {
    let wholeTitle = [entry.appName, entry.title].compacted().distinct().joined(separator: " ")
    let words = wholeTitle.precomposed.split { character in !character.isLetter && !character.isNumber }
    let title = String(String.UnicodeScalarView(words.joined(separator: "-").unicodeScalars.prefix(longestName)))
    return [title.nonEmpty ?? "Page", entry.isTranslation ? entry.language.tag : nil].compacted().joined(separator: "-")
  }
}

/// `_Sidebar.md`.
struct WikiSidebarContext: StandaloneContext {
  let lines: [NavigationLineContext]

  static let template = "flavors/wiki-sidebar"
  static let name = "Sidebar of a wiki"
  static let variables = Variables<Self> {
    Variable("navigation", means: "The documents in the first page’s language", \.lines)
  }
}
