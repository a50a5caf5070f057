import Basics
import SettingsAnalysis

/// A delivered translation and the entry that it is for, spelled as the table spells its texts.
struct MatchedUnit {
  let entry: BundleEntries.Entry
  let target: String
  let source: String?
  /// The unit's own key, where that is none of the bundle's and the entry was found by its words.
  let foreignKey: String?
  let sent: SentText?
  let isMarkedFinished: Bool
  /// Whether the translator's line breaks could not be told from a pretty-printer's.
  let hasAmbiguousLineBreaks: Bool
  let format: DeliveredFile.Format
  /// Whether tools send this kind of file in the development language without anyone meaning to change that.
  let mayHoldOriginalsUnasked: Bool
  let place: Place

  init(
    _ unit: DeliveredUnit, target: String, for entry: BundleEntries.Entry, foreignKey: String?, in file: DeliveredFile
  ) {
    let isEscaped = unit.source.map { Self.spellsEscapesAsLetters($0, of: entry.original) } ?? false
    // Where line breaks are spelled `\n`, each real one is the printer's.
    let printedOriginal = isEscaped ? entry.original.replacing("\n", with: "\\n") : entry.original
    let unwrapping = Unwrapping(
      target, source: unit.source, original: printedOriginal, preservesSpace: !unit.mayBeWrapped)
    let unwrapped = unwrapping?.text ?? target

    self.entry = entry
    self.target = isEscaped ? unwrapped.withEscapesRead : unwrapped
    source = isEscaped ? unit.source?.withEscapesRead : unit.source
    self.foreignKey = foreignKey
    sent = unit.sent
    isMarkedFinished = unit.isMarkedFinished
    hasAmbiguousLineBreaks = unwrapping?.isAmbiguous ?? false
    format = file.format
    mayHoldOriginalsUnasked = file.format == .xliff || file.isPlainTable
    place = Place(file.place.file, at: unit.position)
  }

  /// Whether the target is still what went out.
  var isUntouched: Bool { sent?.matches(target) == true }

  /// Whether the text is only the original again, or its key.
  func isCopy(_ text: String) -> Bool {
    [entry.original, entry.key, source].compacted().contains(where: text.repeats)
  }

  private static func spellsEscapesAsLetters(_ source: String, of original: String) -> Bool {
    let words = original.withoutWhiteSpace
    return source.withoutWhiteSpace != words && source.withEscapesRead.withoutWhiteSpace == words
  }
}
