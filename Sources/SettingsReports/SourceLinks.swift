import Basics

/// Makes addresses for places in the source, from a template with `{path}` and `{line}`.
package struct SourceLinks: Sendable {
  private let template: String

  package init(template: String) throws(Diagnostic) {
    let example = "For example: https://example.com/blob/main/{path}#L{line}"
    guard template.has("{path}") else { throw Diagnostic("--source-url needs {path} in it", fix: example) }
    // A link must stay a link: it may neither run a script nor end the Markdown around it.
    let scheme = template.prefix { $0 != "/" && $0 != "{" }.lowercased()
    let runsScript = ["javascript:", "data:", "vbscript:"].contains(where: scheme.hasPrefix)
    guard !runsScript, !template.utf8.contains(where: { $0.isControl || $0.isOne(of: " <>\"()|`\\") }) else {
      throw Diagnostic("--source-url is not a URL that a page can link to", fix: example)
    }
    self.template = template
  }

  package func address(of place: Place) -> String {
    let withLine = template.replacing("{line}", with: String(place.position?.line ?? 1))
    return withLine.replacing("{path}", with: place.file.percentEncoded)
  }
}
