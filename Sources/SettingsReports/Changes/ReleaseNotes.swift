import Basics
import Phrasing
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

/// The changes of one diff in words, with the titles and labels of one language.
package struct ReleaseNotes {
  package struct Options {
    package let listsCosmetic: Bool
    package let listsTranslations: Bool
    /// The tag of the one language whose changed translations are wanted.
    let translatedInto: String?
    package let headingLevel: Int

    package static let usualHeadingLevel = 2

    package init(
      listsCosmetic: Bool = false,
      listsTranslations: Bool = false,
      translatedInto: String? = nil,
      headingLevel: Int = usualHeadingLevel
    ) {
      self.listsCosmetic = listsCosmetic
      self.listsTranslations = listsTranslations
      self.translatedInto = translatedInto
      self.headingLevel = headingLevel
    }
  }

  /// One of the two releases, and its language that the notes are written with.
  package struct Side {
    package let bundle: SettingsBundle
    package let availability: Availability
    package let keys: [SettingID: KeyEntry]
    package let startingValues: [SettingID: PlistValue]
    package fileprivate(set) var language: LanguageID
    let rowNames: RowNames

    init(_ side: BundleDiff.Side, language: Language) {
      bundle = side.bundle
      availability = side.availability
      keys = side.keys
      startingValues = side.startingValues
      rowNames = RowNames(side.bundle)
      self.language = side.bundle.language(matching: language)
    }
  }

  /// Where a removed setting probably went, or where an added one came from.
  package struct Hint {
    /// What is said of the other key or domain.
    package let sentence: (_ name: Phrase) -> Phrase
    package let name: String

    package var text: Phrase { sentence(.code(name)) }
  }

  package let diff: BundleDiff
  package let options: Options
  package private(set) var speaker: Speaker
  /// Whether the words are only for telling one change from another, and so must be the same in every release.
  private(set) var isWordedToCompare = false
  /// The errors and warnings that the new release has, and the old one lacks.
  package let newFindings: [LintReport.Item]
  /// The translations that got worse.
  package let regressions: [TranslationRegression]
  /// The first place of each text of the new release. Empty unless the notes name texts.
  let placesOfTexts: [TextID: TextPlace]
  package private(set) var old: Side
  package private(set) var new: Side
  /// Whether the changed keys are in more than one domain.
  package let namesDomains: Bool

  /// A longer header is a sentence rather than the name of a section.
  private static let longestSectionName = 40

  package init(
    _ diff: BundleDiff, language: Language, speaker: Speaker, options: Options = Options(),
    newFindings: [LintReport.Item] = [], regressions: [TranslationRegression] = []
  ) {
    self.regressions = regressions.filter { regression in
      options.translatedInto == nil || options.translatedInto == regression.language.tag
    }
    let namesTexts = options.listsTranslations || !regressions.isEmpty
    placesOfTexts = namesTexts ? diff.new.bundle.textPlaces.keyed(by: \.use.id) : [:]
    self.diff = diff
    self.newFindings = newFindings
    self.options = options
    self.speaker = speaker
    old = Side(diff.old, language: language)
    new = Side(diff.new, language: language)
    namesDomains = Set(diff.changes.compactMap(\.id?.wholeKey?.store)).count > 1
  }

  /// The same notes in the words by which a change is known, whatever the reader's language and the user's tables.
  package var wordedToCompare: ReleaseNotes {
    var notes = self
    notes.speaker = .english
    notes.isWordedToCompare = true
    return notes
  }

  /// The same notes with the app's texts as they are without `--lang`.
  package var inDevelopmentLanguage: ReleaseNotes {
    var notes = self
    notes.new.language = .development
    notes.old.language = old.bundle.language(matching: new.bundle.languages[.development])
    return notes
  }

  package func title(of change: Change) -> Phrase {
    guard let (side, row) = latestRow(of: change) else { return .verbatim("") }
    return side.bundle.title(of: row, in: side.language)
  }

  /// The way to the row, down to the header of its section where that says more.
  package func page(of change: Change) -> Phrase {
    latestRow(of: change).map { side, row in place(of: row, on: side) } ?? .verbatim("")
  }

  func place(of row: RowID, on side: Side) -> Phrase {
    let pages = side.bundle.titles(onWayTo: side.bundle.pageID(of: row), in: side.language)
    guard let header = sectionHeader(above: row, on: side) else { return pages.joined(as: .path) }
    let isOwnTitle = side.bundle.title(of: row, in: side.language) == .appText(header)
    // In English too, so that a path is equally deep in all words.
    let endsPath = pages.last.map { title in [title.english, speaker.say(title)] }?.contains { $0.hasSuffix(header) }
    let saysMore = endsPath != true && !isOwnTitle && header.count <= Self.longestSectionName
    return (saysMore ? pages + [.appText(header)] : pages).joined(as: .path)
  }

  /// What changed, in a word or two.
  package func label(of change: Change) -> Phrase {
    if !replacements(in: change).isEmpty { return Words.change.valuesReplaced }
    let catchesUp = change.kind == .defaultChanged && change.severity == .cosmetic
    return catchesUp ? Words.change.defaultCatchesUp : change.kind.label
  }

  func replacements(in change: Change) -> [(old: PlistValue, new: PlistValue)] {
    guard change.kind == .choicesChanged, let oldRow = change.old, let newRow = change.new else { return [] }
    return old.bundle.replacements(of: oldRow, at: newRow, in: new.bundle)
  }

  /// Changes that read the same but for their setting, in the order of their first.
  package func gathered(_ changes: [Change]) -> [[Change]] {
    let fewestToGather = 3
    let byWording = changes.grouped { change in
      Likeness(
        label: label(of: change),
        hasOtherKey: change.kind == .removed && change.relative != nil,
        files: change.isPartial ? change.files : [],
        before: before(change),
        after: after(change))
    }
    return byWording.flatMap { _, alike -> [[Change]] in
      alike.count >= fewestToGather ? [alike] : alike.map { [$0] }
    }
  }

  package func hint(for change: Change) -> Hint? {
    guard let relative = change.relative else { return nil }
    let domain = relative.store.label(in: new.bundle.app)
    let keepsItsKey = relative.name == change.id?.name
    return switch (keepsItsKey, change.kind) {
    case (true, .removed): Hint(sentence: Words.notes.movedTo, name: domain)
    case (true, _): Hint(sentence: Words.notes.movedFrom, name: domain)
    case (false, .removed): Hint(sentence: Words.notes.renamedTo, name: relative.name)
    case (false, _): Hint(sentence: Words.notes.renamedFrom, name: relative.name)
    }
  }

  /// For the formats that have a line for each: cosmetic changes only where they are asked for.
  package var requestedChanges: [Change] {
    diff.allChanges.filter { options.listsCosmetic || $0.severity != .cosmetic }
  }

  package var translationChanges: [TranslationChanges] {
    options.translatedInto.map(diff.translations(intoTagged:)) ?? diff.translations
  }

  /// The row as it is now, or as it was if it is gone.
  package func latestRow(of change: Change) -> (side: Side, row: RowID)? {
    if let row = change.new { return (new, row) }
    return change.old.map { (old, $0) }
  }

  private func sectionHeader(above row: RowID, on side: Side) -> String? {
    let rowsAbove = side.bundle.files[row.file].rows[..<row.index]
    guard !side.bundle[row].cell.opensSection, let opener = rowsAbove.last(where: \.cell.opensSection),
      opener.cell == .group
    else { return nil }
    return side.bundle.words(of: opener.title, in: side.language)?.trimmed.nonEmpty
  }
}

/// What changes must share to be told in one sentence.
private struct Likeness: Hashable {
  let label: Phrase
  /// A setting that is stored under another key gets another sentence than one that is gone.
  let hasOtherKey: Bool
  let files: [String]
  let before: [CellPart]
  let after: [CellPart]
}
