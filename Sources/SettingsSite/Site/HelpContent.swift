import SettingsAnalysis
import SettingsGraph
import SettingsReports

/// What a site for users has beside its readable bundle.
package struct HelpContent: Sendable {
  /// The same bundle, with the texts that the device shows.
  let drawnBundle: SettingsBundle
  let notes: NoteBook
  /// The newest first.
  let releases: [UserHistory.Entry]
  /// The rows that the current release has brought.
  let newRows: Set<RowID>

  package init(_ bundle: PublicBundle, notes: Notes, history: UserHistory) {
    drawnBundle = bundle.drawn
    self.notes = NoteBook(publicNotes: notes, about: bundle)
    releases = history.entries
    newRows = Set(history.entries.filter(\.isCurrent).flatMap(\.changes.added))
  }
}
