import Basics
import Phrasing
import SettingsAnalysis
import SettingsGraph

/// Every release's notes, the newest first.
package struct Changelog {
  package struct Entry {
    package let step: History.Step
    package let notes: ReleaseNotes

    /// "v1.4 (2026-03-01)", or "Unreleased".
    package var heading: Phrase {
      guard let release = step.release else { return Words.history.unreleased }
      return Phrase.name(release.name).withDetail(release.date.map(Phrase.verbatim))
    }
  }

  /// What is not yet released is among them only if it has changes.
  package let entries: [Entry]
  /// The entries that get a section of their own.
  package let entriesWithNews: [Entry]
  package let quietReleases: Phrase?
  package let speaker: Speaker

  package init(_ history: History, language: Language, speaker: Speaker, options: ReleaseNotes.Options) {
    func hasNews(_ step: History.Step) -> Bool {
      options.listsTranslations ? !step.diff.isEmpty : step.diff.hasNews
    }

    let steps = history.steps.filter { $0.release != nil || hasNews($0) }
    entries = steps.map { step in
      Entry(step: step, notes: ReleaseNotes(step.diff, language: language, speaker: speaker, options: options))
    }
    entriesWithNews = entries.filter { entry in hasNews(entry.step) }
    quietReleases = History.sentence(namingQuiet: steps.filter { !hasNews($0) })
    self.speaker = speaker
  }
}

extension History {
  /// The one line that releases without changes share. Nil if there are none.
  package var quietReleases: Phrase? { Self.sentence(namingQuiet: steps.filter { !$0.diff.hasNews }) }

  fileprivate static func sentence(namingQuiet steps: [Step]) -> Phrase? {
    let names = steps.compactMap(\.release?.name)
    return names.isEmpty ? nil : Words.history.quiet(releases: names.map(Phrase.release).listed())
  }
}
