import Basics
import MustacheEngine
import Phrasing
import SettingsGraph
import SettingsReports

/// One release's notes for the people who have the app.
package struct UserNewsContext: StandaloneContext {
  private let news: UserNews
  private let release: Phrase?
  private let headingLevel: Int
  /// Nil where the notes stand outside a site, or the site no longer has the release's rows.
  private let viewpoint: Viewpoint?

  /// `headingLevel` is that of the release, or without one that of the sections.
  package init(_ news: UserNews, release: Phrase? = nil, headingLevel: Int) {
    self.init(news, release: release, headingLevel: headingLevel, linkingFrom: nil)
  }

  init(_ news: UserNews, release: Phrase?, headingLevel: Int, linkingFrom viewpoint: Viewpoint?) {
    self.news = news
    self.release = release
    self.headingLevel = headingLevel
    self.viewpoint = viewpoint
  }

  package static let template = "users/diff"
  package static let name = "Release notes for users"
  package static let variables = Variables<Self> {
    Variable("release", means: "The release’s version and date, where there are several", \.release)
    Variable("releaseMark", means: "The `#` signs of its heading") { Self.mark(ofLevel: $0.headingLevel) }
    Variable("sectionMark", means: "Those of the sections’ headings", \.sectionMark)
    Variable("sections", means: "What is new, what has changed and what is gone", \.sections)
  }

  private var sectionMark: String { Self.mark(ofLevel: release == nil ? headingLevel : headingLevel + 1) }

  private var sections: [UserNewsSectionContext] {
    news.sections.map { section in
      let lines = section.lines.map { line in
        UserNewsLineContext(words: line.words, href: line.row.flatMap { row in viewpoint?.address(of: row) })
      }
      return UserNewsSectionContext(heading: section.heading, lines: lines)
    }
  }

  private static func mark(ofLevel level: Int) -> String {
    let deepestLevel = 6
    return String(repeating: "#", count: min(level, deepestLevel))
  }
}

/// A heading of the notes, with its lines.
struct UserNewsSectionContext: TemplateContext {
  let heading: Phrase
  let lines: [UserNewsLineContext]

  static let name = "Section of notes for users"
  static let variables = Variables<Self> {
    Variable("heading", means: "Its heading", \.heading)
    Variable("lines", means: "One for each change", \.lines)
  }
}

/// One change in the notes.
struct UserNewsLineContext: TemplateContext {
  let words: Phrase
  let href: String?

  static let name = "Line of notes for users"
  static let variables = Variables<Self> {
    Variable("words", means: "The setting and its place, or a sentence about it", \.words)
    Variable("href", means: "In a site, the setting’s address", \.href)
  }
}
