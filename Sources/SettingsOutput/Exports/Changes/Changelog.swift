import Basics
import SettingsAnalysis
import SettingsGraph

/// Every release's notes, the newest first, in the formats of `prefdoc changelog`.
package struct Changelog {
  struct Entry {
    let step: History.Step
    let notes: ReleaseNotes

    /// "v1.4 (2026-03-01)", or "Unreleased".
    var heading: String {
      guard let release = step.release else { return "Unreleased" }
      return release.date.map { "\(release.name) (\($0))" } ?? release.name
    }
  }

  /// What is not yet released is among them only if it has changes.
  let entries: [Entry]
  let quietReleases: String?

  package init(_ history: History, language: Language, options: ReleaseNotes.Options) {
    let steps = history.steps.filter { $0.release != nil || $0.diff.hasNews }
    entries = steps.map { Entry(step: $0, notes: ReleaseNotes($0.diff, language: language, options: options)) }
    quietReleases = history.quietReleases
  }

  var entriesWithNews: [Entry] { entries.filter(\.step.diff.hasNews) }

  package func markdown(with templates: Templates) throws(Diagnostic) -> ExportedFile {
    let rendered = try templates.renderToPaste(ChangelogContext(changelog: self))
    return ExportedFile(markdown: Bytes(rendered.drop { $0.isNewline }))
  }

  package var text: ExportedFile {
    let sections = entriesWithNews.map { [$0.heading.printableAtLineStart] + $0.notes.textLines }
    let all = sections + Array(ifPresent: quietReleases).map { [$0.printable] }
    return ExportedFile(lines: Array(all.joined(separator: [""]))) { _ in false }
  }

  package var json: ExportedFile {
    let releases = entries.map { entry -> JSON in
      [
        "name": entry.step.release?.name,
        "date": entry.step.release?.date,
        "previous": entry.step.from,
        "isComplete": entry.step.diff.isComplete,
        "changes": entry.step.diff.changes.map(entry.notes.json),
        "rowChanges": entry.step.diff.rowChanges.map(entry.notes.json),
      ]
    }
    return ExportedFile(json: ["formatVersion": 1, "releases": releases], listing: "releases")
  }
}

extension History {
  /// The one line that releases without changes share. Nil if there are none.
  var quietReleases: String? {
    let names = steps.filter { !$0.diff.hasNews }.compactMap(\.release?.name)
    return names.isEmpty ? nil : "No changes to settings in \(names.listed())."
  }
}
