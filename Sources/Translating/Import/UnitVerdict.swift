import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// What becomes of the units for one entry.
enum Verdict {
  case unchanged
  /// They are as they went out, and the table has changed since.
  case superseded
  case taken(String)
  case refused(Diagnostic)
}

/// Judges the units for the entries of one table in one language.
struct UnitJudge {
  let language: Language
  /// False where the import would make the language's table.
  let hasTable: Bool
  /// Whether a delivery is about to overwrite the development language's own texts, unasked.
  let guardsOriginals: Bool
  let isForced: Bool
  /// Why the table cannot be written, if it cannot.
  let obstacle: String?

  /// `current` is what the table has. A language without one shows `inherited`, from the table of another.
  func verdict(on units: [MatchedUnit], current: String?, inherited: String?) -> Verdict {
    let differing = units.filter { $0.target.afterTrip != current?.afterTrip }
    guard !differing.isEmpty else { return .unchanged }
    let edited = differing.filter { !isSuperseded($0, current: current) }
    guard let unit = edited.first else { return .superseded }
    func refusal(_ cause: String, fix: String? = nil, related: [Place] = []) -> Verdict {
      let message = "\(unit.entry.key.quoted) is refused for \(language.tag): \(cause)"
      return .refused(Diagnostic(message, at: unit.place, related: related, fix: fix))
    }

    // A spreadsheet has a text once for each row that shows it, and only one of them needs filling in.
    let rivals = edited + units.filter { other in !other.format.isSpreadsheet && !other.isUntouched }
    if let rival = rivals.first(where: { $0.target != unit.target }) {
      let targets = Contrast(unit.target, rival.target)
      return refusal("it is translated as both \(targets.first) and \(targets.second)", related: [rival.place])
    }
    if let obstacle { return refusal(obstacle) }
    let damage = SpreadsheetDamage(
      translation: unit.target, original: unit.entry.original, current: current, language: language, format: unit.format
    )
    let leastRefused: SpreadsheetDamage.Likelihood = isForced ? .certain : .likely
    func advice(_ remedy: String, for likelihood: SpreadsheetDamage.Likelihood) -> String {
      likelihood == .certain ? remedy : remedy + " If the text is right, pass --force to import it."
    }
    if damage.errorValue >= leastRefused {
      let fix = advice("Start the cell with an apostrophe.", for: damage.errorValue)
      return refusal("\(unit.target.excerpt()) is a spreadsheet’s error value", fix: fix)
    }
    if damage.lostLetters >= leastRefused {
      let fix = advice(
        "Have the translator save their own copy as Unicode, such as “CSV UTF-8”.", for: damage.lostLetters)
      return refusal("\(unit.target.quoted) has lost letters, probably by being saved in the wrong encoding", fix: fix)
    }

    let firstDoubt = edited.firstResult { unit in
      doubt(about: unit) ?? doubt(about: unit, replacing: current) ?? doubt(aboutCopy: unit, over: current ?? inherited)
    }
    guard let firstDoubt, !isForced else { return .taken(unit.target) }
    return refusal(firstDoubt, fix: "Pass --force to import it anyway.")
  }

  /// Removing an entry is a change too.
  private func isSuperseded(_ unit: MatchedUnit, current: String?) -> Bool {
    let wasRemoved = hasTable && unit.sent?.wasInTable == true
    return unit.isUntouched && (current != nil || wasRemoved)
  }

  private func doubt(about unit: MatchedUnit) -> String? {
    let entry = unit.entry
    if let source = unit.source, source.withoutWhiteSpace != entry.original.withoutWhiteSpace,
      !isKeyInPlaceOfWords(source, of: unit)
    {
      let sources = Contrast(source, entry.original)
      return "it was translated from \(sources.first), and the text is now \(sources.second)"
    }
    let areWordsKnown = !entry.original.isIdentifier
    if areWordsKnown, let mismatch = FormatMismatch(translation: unit.target, source: entry.original) {
      return "it \(mismatch.words)"
    }
    if unit.hasAmbiguousLineBreaks {
      let reading = unit.target.withVisibleSpaces
      return "an XML formatter has wrapped it, so its line breaks are unclear; it would be “\(reading)”"
    }
    let changesOriginal = guardsOriginals && unit.mayHoldOriginalsUnasked
    return changesOriginal ? "it would change the development language’s own text" : nil
  }

  private func doubt(about unit: MatchedUnit, replacing current: String?) -> String? {
    guard let current else { return nil }
    if unit.sent?.matches(current) == false {
      let texts = Contrast(unit.target, current)
      return "\(texts.first) would replace \(texts.second), which has changed since the export"
    }
    return unit.foreignKey.map { "it was translated for \($0.quoted), another string key with the same text" }
  }

  /// Tools fill in the source where nobody has translated.
  private func doubt(aboutCopy unit: MatchedUnit, over shown: String?) -> String? {
    guard let shown, unit.isCopy(unit.target), !unit.isMarkedFinished else { return nil }
    let isRealTranslation = !unit.isCopy(shown) && !shown.trimmed.isEmpty
    guard isRealTranslation else { return nil }
    let texts = Contrast(unit.target, shown)
    return "\(texts.first) only repeats the source, and would replace \(texts.second)"
  }

  /// A key that is words may be what the text said before it was reworded.
  private func isKeyInPlaceOfWords(_ source: String, of unit: MatchedUnit) -> Bool {
    !unit.format.isSpreadsheet && source.trimmed == unit.entry.key && unit.entry.key.isKey(for: unit.entry.original)
  }
}
