import Basics
import MustacheEngine
import Phrasing

/// The compiled templates of both formats.
package struct Templates: Sendable {
  /// A template's text, and how errors name its file.
  package struct Source: Sendable {
    let bytes: Bytes
    let file: String
    /// Whether the user has written or changed it.
    let isUsers: Bool

    package init(_ bytes: Bytes, file: String, isUsers: Bool = false) {
      self.bytes = bytes
      self.file = file
      self.isUsers = isUsers
    }
  }

  let hasUsersHTML: Bool
  private let html: TemplateSet
  private let markdown: TemplateSet
  private let markdownToPaste: TemplateSet

  /// `sources` are by path, such as `html/cells/toggle.mustache`.
  package init(sources: [String: Source]) throws(Diagnostic) {
    hasUsersHTML = sources.contains { path, source in source.isUsers && path.isInside(SiteFormat.html.rawValue) }
    html = TemplateSet(try Self.compile(sources, as: .html), escaping: HTMLEscaping.escaping)
    let markdownTemplates = try Self.compile(sources, as: .markdown)
    markdown = TemplateSet(markdownTemplates, escaping: MarkdownEscaping.escaping(for: .file))
    markdownToPaste = TemplateSet(markdownTemplates, escaping: MarkdownEscaping.escaping(for: .conversation))
  }

  subscript(format: SiteFormat) -> TemplateSet { format == .html ? html : markdown }

  /// Renders a template that stands by itself, without a site around it.
  package func render<Context: TemplateRoot>(
    _ context: Context, as format: SiteFormat, by speaker: Speaker = .english
  ) throws(Diagnostic) -> Bytes {
    let rendering = try self[format].sharedRendering(of: Context.template, with: [context.templateValue])
    return format.finished(rendering.filled(by: speaker))
  }

  /// Renders Markdown for a release or a pull request on GitHub.
  package func renderToPaste<Context: TemplateRoot>(_ context: Context, by speaker: Speaker) throws(Diagnostic) -> Bytes
  {
    let rendering = try markdownToPaste.sharedRendering(of: Context.template, with: [context.templateValue])
    return SiteFormat.markdown.finished(rendering.filled(by: speaker))
  }

  /// A warning for each name that none of its contexts has, in these templates and their partials.
  package func unknownNames(reachedFrom roots: [any TemplateRoot.Type]) -> [Diagnostic] {
    SiteFormat.allCases.flatMap { format in
      var checker = TemplateChecker(self[format], dynamicPrefix: CellPartial.folder)
      for root in roots where root.formats.contains(format) {
        checker.check(root.template, contexts: root.isSiteDocument ? [FrameContext.self, root] : [root])
      }
      return checker.warnings
    }
  }

  private static func compile(
    _ sources: [String: Source], as format: SiteFormat
  ) throws(Diagnostic) -> [String: Template] {
    var compiled: [String: Template] = [:]
    for (path, source) in sources.sorted(on: \.key) {
      guard let name = path.relative(to: format.rawValue)?.withoutSuffix(".mustache") else { continue }
      var text = withLineFeeds(DecodedText(source.bytes).utf8)
      // A piece that stands inside a line must not bring its file's last line break along.
      let standsInsideLine = name.isInside("inline") || (format == .markdown && name.hasPrefix(CellPartial.folder))
      if standsInsideLine, text.last?.is("\n") == true { text.removeLast() }
      compiled[name] = try Template(text, file: source.file)
    }
    return compiled
  }

  private static func withLineFeeds(_ text: Bytes) -> Bytes {
    let lineFeed = UInt8(ascii: "\n")
    if text.contains(lineFeed) { return text.withoutCarriageReturns }
    return text.map { $0.is("\r") ? lineFeed : $0 }
  }
}
