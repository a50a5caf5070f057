import Basics
import Mustache
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// The Changes page: every release's notes, with the rows before and after.
struct HistoryContext: DocumentContext {
  let viewpoint: Viewpoint

  static let template = "changes"
  static let name = "Changes"
  static let variables = Variables<Self> {
    Variable("id") { $0.viewpoint.addresses.id(in: .changes) }
    Variable("releases", means: "The releases with changes, the newest first", \.releases)
    Variable("quietReleases", means: "A sentence that names the others", \.viewpoint.site.history?.quietReleases)
  }

  private var releases: [ReleaseContext] {
    let site = viewpoint.site
    // Nearly every word of release notes depends on the language, so no two share a rendering.
    let language = site.bundle.languages[viewpoint.languages.shared { $0 }]
    let illustrations = ChangeIllustrations(language: language, viewpoint: viewpoint)
    let steps = (site.history?.steps ?? []).filter { $0.diff.hasNews || $0.release == nil }
    return steps.map { step in
      let notes = ReleaseNotes(step.diff, language: language, options: ReleaseNotes.Options(listsCosmetic: true))
      return ReleaseContext(step: step, notes: ReleaseNotesContext(notes: notes, illustrations: illustrations))
    }
  }
}

struct ReleaseContext: TemplateContext {
  let step: History.Step
  let notes: ReleaseNotesContext

  static let name = "Release"
  static let variables = Variables<Self> {
    Including { $0.notes }
    Variable("release", means: "Its name") { $0.step.to ?? "Since \($0.step.from)" }
    Variable("date", means: "Its date, for a release from git", \.step.release?.date)
    Variable("previous", means: "The release that it is compared with", \.step.comparedWith)
  }
}

/// What the site adds to a change: its row as it was and as it is, and a link to it.
struct ChangeIllustrations {
  private let language: Language
  private let viewpoint: Viewpoint
  private let currentKeys: [SettingID: KeyEntry]

  init(language: Language, viewpoint: Viewpoint) {
    self.language = language
    self.viewpoint = viewpoint
    currentKeys = viewpoint.site.keys.keyed(by: \.id)
  }

  func mock(of id: RowID?, in bundle: SettingsBundle) -> MockContext? {
    guard let id else { return nil }
    let ownLanguage = bundle.language(matching: language)
    let row = bundle[bundle.counterpart(of: id, in: ownLanguage)]
    let inRelease = Viewpoint(
      viewpoint.site, bundle: bundle, languages: LanguageGroup(only: ownLanguage), addresses: viewpoint.addresses)
    return MockContext(row, showing: row.defaultValue, id: nil, name: .known(row.key ?? ""), from: inRelease)
  }

  /// Nil for a setting that is gone.
  func address(of setting: SettingID) -> String? {
    currentKeys[setting].map { viewpoint.address(of: $0.rows[0]) }
  }
}
