import Basics
import MustacheEngine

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
  static func pathAmongDocuments(_ path: String) -> String {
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
