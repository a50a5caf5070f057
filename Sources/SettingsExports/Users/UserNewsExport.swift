import Basics
import MustacheEngine
import Phrasing
import SettingsGraph
import SettingsReports
import SettingsSite

/// What `prefdoc diff` prints for users. With nothing to say, it is empty.
extension UserNews {
  /// The App Store takes 4,000 characters, and fastlane cuts TestFlight's notes after as many bytes.
  private static let mostBytesOfText = 4000
  /// One absurd title must not take the room of all others.
  private static let longestLine = 400

  package func markdown(headingLevel: Int, with templates: Templates, by speaker: Speaker) throws(Diagnostic)
    -> ExportedFile
  {
    let rendered = try templates.renderToPaste(UserNewsContext(self, headingLevel: headingLevel), by: speaker)
    return ExportedFile(markdown: Bytes(rendered.drop(while: \.isNewline)))
  }

  /// As many lines as the store takes. The longest section is the first to end in a count.
  package func text(by speaker: Speaker) -> ExportedFile {
    let sections = plainSections(by: speaker)
    func lines(withAtMost count: Int) -> [String] {
      PlainSection.lines(of: sections.map { section in section.shortened(to: count, by: speaker) })
    }
    let longestCount = sections.map(\.items.count).max() ?? 0
    let counts = Array((0...longestCount).reversed())
    let firstFitting = counts.partitioningIndex { count in
      lines(withAtMost: count).map { line in line.utf8.count + 1 }.reduce(0, +) <= Self.mostBytesOfText
    }
    return ExportedFile(lines: lines(withAtMost: counts[safe: firstFitting] ?? 0)) { _ in false }
  }

  /// A store's form is no place for invisible marks of direction.
  fileprivate func plainSections(by speaker: Speaker) -> [PlainSection] {
    sections.map { section in
      let items = section.lines.map { line in speaker.sayAsData(line.words).excerpt(Self.longestLine) }
      return PlainSection(heading: speaker.sayAsData(section.heading), items: items.distinct())
    }
  }
}

/// A heading and its lines, as plain text.
private struct PlainSection {
  let heading: String
  let items: [String]

  /// With an empty line between two sections.
  static func lines(of sections: [PlainSection]) -> [String] {
    let blocks = sections.map { section in
      [section.heading.printableAtLineStart] + section.items.map { item in "- " + item.printable }
    }
    return Array(blocks.joined(separator: [""]))
  }

  func shortened(to count: Int, by speaker: Speaker) -> PlainSection {
    guard items.count > count else { return self }
    let rest = speaker.sayAsData(Words.text.andMore(count: items.count - count))
    return PlainSection(heading: heading, items: items.prefix(count) + [rest])
  }
}

/// What `prefdoc changelog` prints for users.
package struct UserChangelog {
  private let releases: [(heading: Phrase, news: UserNews)]
  private let speaker: Speaker

  package init(_ history: UserHistory, languages: PerLanguage<Language>, speaker: Speaker, listsCosmetic: Bool) {
    self.speaker = speaker
    releases = history.entries.map { entry in
      (entry.heading, UserNews(entry.changes, languages: languages, listsCosmetic: listsCosmetic))
    }
  }

  package func markdown(headingLevel: Int, with templates: Templates) throws(Diagnostic) -> ExportedFile {
    let contexts = releases.map { heading, news in UserNewsContext(news, release: heading, headingLevel: headingLevel) }
    let rendered = try templates.renderToPaste(UserChangelogContext(releases: contexts), by: speaker)
    return ExportedFile(markdown: Bytes(rendered.drop(while: \.isNewline)))
  }

  package var text: ExportedFile {
    let sections = releases.flatMap { heading, news in
      [PlainSection(heading: speaker.sayAsData(heading), items: [])] + news.plainSections(by: speaker)
    }
    return ExportedFile(lines: PlainSection.lines(of: sections)) { _ in false }
  }
}

/// The changelog for users, as Markdown.
struct UserChangelogContext: StandaloneContext {
  let releases: [UserNewsContext]

  static let template = "users/changelog"
  static let name = "Changelog for users"
  static let variables = Variables<Self> {
    Variable("releases", means: "The releases with news, the newest first", \.releases)
  }
}
