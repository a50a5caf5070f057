import Basics
import MustacheEngine
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsReports
import SettingsWording

/// The changes between two releases, as `prefdoc diff` prints them and the Changes page shows them.
package struct ReleaseNotesContext: StandaloneContext {
  let notes: ReleaseNotes
  /// Nil outside a site.
  let illustrations: ChangeIllustrations?

  /// Markdown has six levels of headings.
  private static let deepestHeading = 6
  private static let mostUnverifiedKeysShown = 12

  package init(notes: ReleaseNotes) {
    self.notes = notes
    illustrations = nil
  }

  init(notes: ReleaseNotes, illustrations: ChangeIllustrations) {
    self.notes = notes
    self.illustrations = illustrations
  }

  package static let template = "diff"
  package static let name = "Release notes"
  package static let variables = Variables<Self> {
    Variable("heading", means: "The `#` signs of the first heading", \.headingSigns)
    Variable("subheading", means: "Those of the headings under it", \.subheadingSigns)
    Variable(
      "lead", means: "The gravest change, in a sentence for the app’s users, and a count of the rest", \.notes.lead)
    Variable("summary", means: "A sentence that counts the changes", \.notes.summary)
    Variable("failures", means: "Files of either release that cannot be read", \.failures)
    Variable("unverified", \.unverifiedKeys)
    Variable("removed", means: "Settings that are gone") { $0.changes(ofKind: .removed) }
    Variable("breaking", means: "Changes that stored values may not fit") { $0.alterations(.breaking) }
    Variable("behavior", means: "New defaults and behavior") { $0.alterations(.behavior) }
    Variable("added", means: "New settings") { $0.changes(ofKind: .added) }
    Variable("extended", means: "Settings with more to choose from") { $0.alterations(.additive) }
    Variable("cosmetic", means: "Changes without effect on stored values, if they are asked for", \.cosmetic)
    Variable("others", means: "Sentences about pages, languages and licenses", \.notes.otherChanges)
    Variable("hasOthers") { !$0.notes.otherChanges.isEmpty }
    Variable("translations", means: "Changed translations", \.translations)
    Variable("translationSummary", means: "One sentence about them", \.notes.translationSummary)
    Variable("regressions", means: "In `diff`, the translations that got worse", \.regressions)
    Variable("newProblems", means: "The errors and warnings that the release brings", \.notes.newProblems)
    Variable("hasNewProblems") { !$0.notes.newFindings.isEmpty }
  }

  // MARK: Headings

  private var headingSigns: String { signs(ofLevel: notes.options.headingLevel) }
  private var subheadingSigns: String { signs(ofLevel: notes.options.headingLevel + 1) }

  private func signs(ofLevel level: Int) -> String {
    String(repeating: "#", count: min(level, Self.deepestHeading))
  }

  // MARK: What could not be compared

  private var failures: [ReleaseFailureContext] {
    let old = notes.old.bundle.failureContexts.map { failure in ReleaseFailureContext(side: "old", failure: failure) }
    let new = notes.new.bundle.failureContexts.map { failure in ReleaseFailureContext(side: "new", failure: failure) }
    return old + new
  }

  /// The keys that seem added or removed, but may stand in a file that cannot be read.
  private var unverifiedKeys: Phrase? {
    let keys = notes.diff.unverified.map(\.key).map(Phrase.code)
    return keys.nonEmpty?.listed(limit: Self.mostUnverifiedKeysShown)
  }

  // MARK: Groups of changes

  private func changes(ofKind kind: Change.Kind) -> ChangeGroupContext? {
    let changes = notes.diff.changes.filter { change in change.kind == kind }
    return group(of: changes)
  }

  /// The changes of one severity, other than added and removed settings.
  private func alterations(_ severity: Change.Severity) -> ChangeGroupContext? {
    group(of: notes.alterations(severity))
  }

  private var cosmetic: ChangeGroupContext? {
    guard notes.options.listsCosmetic else { return nil }
    return alterations(.cosmetic)
  }

  /// Nil without changes, so that the template leaves out the group's heading.
  private func group(of changes: [Change]) -> ChangeGroupContext? {
    guard !changes.isEmpty else { return nil }
    return ChangeGroupContext(changes: changes, notes: notes, illustrations: illustrations)
  }

  private var translations: TranslationsContext? {
    let changes = notes.speaker.sorted(notes.translationChanges, by: \.language.name)
    guard !changes.isEmpty else { return nil }
    return TranslationsContext(changes: changes, notes: notes)
  }

  private var regressions: RegressionsContext? {
    guard !notes.regressions.isEmpty else { return nil }
    let listed = notes.listedRegressions
    return RegressionsContext(lines: listed.lines.map(RegressionContext.init), rest: listed.rest)
  }
}

/// A file that cannot be read in one of the two compared releases.
struct ReleaseFailureContext: TemplateContext {
  let side: String
  let failure: FailureContext

  static let name = "Failure in a release"
  static let variables = Variables<Self> {
    Variable("side", means: "`old` or `new`", \.side)
    Variable("isOld") { $0.side == "old" }
    Variable("file", means: "The file, with line and column where they are known", \.failure.place)
    Variable("cause", means: "Why it cannot be read", \.failure.cause)
  }
}
