import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsReports
import SettingsSite

/// All that decides what a build's sites hold, with files still by their paths.
package struct SiteRequest: Sendable {
  package var input: String
  package var loader = ProjectLoader()
  package var audience = Audience.team
  /// Empty where only pictures are wanted.
  package var formats = SiteFormat.allCases
  package var flavor = MarkdownFlavor.github
  /// Nil for no pictures.
  package var pictures: PictureChoice?
  /// A single file has one bundle, and only the development language unless others are named.
  package var isSingleFile = false
  /// Empty for all.
  package var languageNames: [String] = []
  package var addsPseudoLanguages = false
  package var notesFolder: String?
  package var templatesFolder: String?
  /// The one language of prefdoc's own words. Nil for each page's own.
  package var interfaceLanguage: String?
  package var theme: String?
  package var sourceLinks: SourceLinks?
  package var preferencesFiles: [String] = []
  /// Inputs or revisions, the oldest first.
  package var earlierReleases: [String] = []
  package var tagPatterns: [String] = []
  package var keepsPrereleases = false
  package var diffOptions = DiffOptions()
  package var devices = Device.builtIn
  package var lintGrades: [String: Linter.Grade] = [:]

  package init(input: String) {
    self.input = input
  }
}
