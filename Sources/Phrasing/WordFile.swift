import Basics
import PropertyLists

/// The entries of one `.strings` file of prefdoc's own words, checked against the English table.
package struct WordFile: Sendable {
  /// The words for an entry, or for one of its plural forms.
  struct Line: Sendable {
    let entry: Entry
    /// Nil for words that serve every number.
    let category: PluralCategory?
    let pattern: Pattern
    let place: Place
    let comment: String?

    fileprivate var key: String { category.map { category in "\(entry.name)#\(category.rawValue)" } ?? entry.name }

    /// What it says, wherever it stands.
    fileprivate var wording: [String] { [key, pattern.text(of: entry)] }
  }

  package let tag: String
  /// In the order of the file. Of two for the same thing, the later counts.
  private(set) var lines: [Line] = []
  /// About lines that are not used.
  private(set) var warnings: [Diagnostic] = []

  /// `file` names it in messages.
  package init(_ bytes: Bytes, tag: String, file: String) throws(Diagnostic) {
    self.tag = tag
    let table = StringsFile(parsing: bytes, file: file)
    if let fault = table.fault { throw Diagnostic(fault.message, file: file, at: fault.position) }
    for written in table.entries {
      let place = Place(file, at: written.position)
      do {
        try add(written, at: place)
      } catch {
        throw Diagnostic(error.message, at: place, fix: error.fix)
      }
    }
  }

  /// The entries for which this has other words than `original`.
  func entries(changedFrom original: WordFile?) -> Set<Entry> {
    Set(lines(changedFrom: original).map(\.entry))
  }

  /// A line that is only a copy may be replaced in silence, as by one that is added to an ejected table.
  func warningsAboutReplacedLines(changedFrom original: WordFile?) -> [Diagnostic] {
    let lastLines = lines.reversed().distinct(by: \.key).keyed(by: \.key)
    return lines(changedFrom: original).compactMap { line in
      guard let last = lastLines[line.key], last.wording != line.wording else { return nil }
      let later = last.place.position.map { position in "line \(position.line)" } ?? "a later line"
      return .warning("this line is not used: \(later) defines \(line.key) again", at: line.place)
    }
  }

  private func lines(changedFrom original: WordFile?) -> [Line] {
    let originalLines = Set((original?.lines ?? []).map(\.wording))
    return lines.filter { line in !originalLines.contains(line.wording) }
  }

  func without(_ entries: Set<Entry>) -> WordFile {
    var file = self
    file.lines.removeAll { line in entries.contains(line.entry) }
    return file
  }

  private mutating func add(_ written: StringsFile.Entry, at place: Place) throws(Diagnostic) {
    let keyParts = written.key.trimmed.split(on: "#", keepingEmpty: true)
    let name = keyParts.first ?? ""
    guard let entry = Entry.named(name) else {
      let hint = warnings.count < Speller.mostSearches ? Entry.hint(forUnknownName: name) : ""
      return warnings.append(.warning("there is no entry \(name.quoted).\(hint)", at: place))
    }
    let formName = keyParts.dropFirst().joined(separator: "#")
    let category = PluralCategory(rawValue: formName)
    if keyParts.count > 1, let cause = whyUnused(category, named: formName, of: entry) {
      return warnings.append(.warning("\(written.key.quoted) is not used: \(cause)", at: place))
    }

    // A label is one line. An empty one is what translators' tools write for an entry that nobody has translated.
    let oneLine = written.value.printable
    let words = entry.isSeparator ? oneLine : oneLine.trimmed
    guard entry.isSeparator || !words.isEmpty else { return }

    let pattern = try Pattern(words, of: entry)
    var missingGaps = pattern.missingGaps(of: entry)
    // "One page" needs no number, unless the form also serves 21 or 0.
    missingGaps.removeAll { gap in gap == Entry.countGap && category?.isForOneNumber(inLanguage: tag) == true }
    if let gap = missingGaps.first {
      let fix = "Put {\(gap)} where its value belongs. prefdoc eject writes the English labels, with comments."
      throw Diagnostic("\(written.key) lacks the placeholder {\(gap)}", fix: fix)
    }
    lines.append(Line(entry: entry, category: category, pattern: pattern, place: place, comment: written.comment))
  }

  private func whyUnused(_ category: PluralCategory?, named name: String, of entry: Entry) -> String? {
    guard entry.countPosition != nil else { return "\(entry.name) has no plural forms" }
    let known = PluralCategory.all(inLanguage: tag)
    if let category, known.contains(category) { return nil }
    return "the plural forms of \(tag) are \(known.map(\.rawValue).listed())"
  }
}
