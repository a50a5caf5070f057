import MustacheEngine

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
