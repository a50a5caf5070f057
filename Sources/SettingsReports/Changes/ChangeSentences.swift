import Basics
import Phrasing
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// Changes in sentences that a user of the app would understand: titles, and no keys.
extension ReleaseNotes {
  /// The gravest news, and a count of all where there is more.
  package var lead: Phrase {
    let all = sentences
    guard let gravest = all.first else { return summary }
    return all.count == 1 ? gravest : [gravest, Words.summary.inAll(summary: summary)].joined(as: .sentences)
  }

  /// One for each change that is not cosmetic, with those that read alike said once. The gravest come first.
  package var sentences: [Phrase] {
    let removals = diff.changes.filter { $0.kind == .removed }
    let gone = removals.filter { $0.relative == nil }
    let withOtherKey = removals.filter { $0.relative != nil }
    // To a user, a setting that only has another key is not new.
    let successors = Set(removals.map(\.relative))
    let added = diff.changes.filter { $0.kind == .added && !successors.contains($0.id) }

    var groups = [gone, withOtherKey]
    groups += gathered(alterations(.breaking)) + gathered(alterations(.behavior))
    groups += [added] + gathered(alterations(.additive))
    return groups.filter { !$0.isEmpty }.map(sentence).distinct()
  }

  /// One for each cosmetic change that no summary names. Rows that read alike on two pages are said once.
  package var cosmeticSentences: [Phrase] {
    gathered(unnamedCosmeticChanges).map(sentence).distinct()
  }

  /// There is at least one change, and all read alike.
  package func sentence(about changes: [Change]) -> Phrase {
    let change = changes[0]
    let subject = Subject(titles: changes.map(title).distinct(), mostNamed: mostTitles)
    let namesValues = [.defaultChanged, .freshValueChanged, .choiceRelabeled].contains(change.kind)
    let was = spoken(before(change), inQuotes: namesValues)
    let now = spoken(after(change), inQuotes: namesValues)
    let newRow = change.new.map { row in new.bundle[row] }
    let withoutSentence = Words.text.labeled(label: label(of: change), text: subject.words).asSentence

    switch change.kind {
    case .removed where change.relative != nil: return subject.says(Words.news.rekeyed, or: Words.news.rekeyedSeveral)
    case .removed: return subject.says(Words.news.removed, or: Words.news.removedSeveral)
    case .unreachable: return subject.says(Words.news.unreachable, or: Words.news.unreachableSeveral)
    case .added: return subject.says(Words.news.added, or: Words.news.addedSeveral)
    case .typeChanged where changes.allSatisfy(keepsItsChoices):
      return Words.news.type(titles: subject.words, before: was, now: now)
    // In the words of replaced values, so that a setting with both changes gets one sentence.
    case .typeChanged: return subject.says(Words.news.otherValues, or: Words.news.otherValuesSeveral)
    case .choicesChanged: return offerNews(in: change, of: subject)
    case .rangeChanged:
      guard let range = newRow?.control.knownRange else { return withoutSentence }
      let (minimum, maximum) = (Phrase.verbatim(range.minimum.plain), Phrase.verbatim(range.maximum.plain))
      return subject.says(
        Words.news.range(title:minimum:maximum:), or: Words.news.rangeSeveral(titles:minimum:maximum:), minimum, maximum
      )
    case .defaultChanged where newRow?.defaultValue == nil:
      return subject.says(Words.news.noDefault, or: Words.news.noDefaultSeveral)
    case .defaultChanged:
      return subject.says(Words.news.default(title:now:), or: Words.news.defaultSeveral(titles:now:), now)
    case .freshValueChanged:
      return subject.says(
        Words.news.start(title:now:before:), or: Words.news.startSeveral(titles:now:before:), now, was)
    case .choiceRelabeled: return Words.news.relabeled(titles: subject.words, before: was, now: now)
    case .availabilityChanged:
      return subject.says(Words.news.conditions(title:now:), or: Words.news.conditionsSeveral(titles:now:), now)
    case .controlChanged where change.severity == .behavior: return Words.news.reinterpreted(titles: subject.words)
    case .controlChanged where change.severity == .additive:
      return subject.says(Words.news.editable, or: Words.news.editableSeveral)
    case .textChanged, .titleChanged:
      return change.byField.map { textNews(in: $0, of: subject) }.distinct().joined(as: .sentences)
    case .rowAdded:
      return sentence(Words.summary.rowAdded, or: Words.summary.rowsAdded, naming: subject.titles.map(\.quoted))
        ?? withoutSentence
    case .rowRemoved:
      return sentence(Words.summary.rowRemoved, or: Words.summary.rowsRemoved, naming: subject.titles.map(\.quoted))
        ?? withoutSentence
    case .moved:
      return subject.says(
        Words.news.moved(title:before:now:), or: Words.news.movedSeveral(titles:before:now:), was, now)
    default: return withoutSentence
    }
  }

  /// Whoever asks for every change gets every name.
  private var mostTitles: Int { options.listsCosmetic ? .max : 6 }

  /// Whether choices are still offered in another type, as when 1 has become "1". Lost ones get their own sentence.
  private func keepsItsChoices(in change: Change) -> Bool {
    guard let oldID = change.old, let newID = change.new else { return false }
    let (before, after) = (old.bundle[oldID], new.bundle[newID])
    let keepsAll = !before.offeredValues.isEmpty && before.values(notOfferedBy: after).isEmpty
    return keepsAll || (before.cell == after.cell && before.hasValueRetyped(in: after))
  }

  private func offerNews(in change: Change, of subject: Subject) -> Phrase {
    let otherChoices = subject.says(Words.news.otherChoices, or: Words.news.otherChoicesSeveral)
    guard let oldID = change.old, let newID = change.new else { return otherChoices }

    func labels(of id: RowID, on side: Side, lackedBy other: Row) -> [Phrase] {
      let row = side.bundle[id]
      let values = other.takesAnyText ? [] : row.values(notOfferedBy: other)
      return values.map { value in
        side.bundle.label(of: value, in: row, language: side.language)?.quoted ?? value.asCode
      }
    }
    let lost = labels(of: oldID, on: old, lackedBy: new.bundle[newID])
    let gained = labels(of: newID, on: new, lackedBy: old.bundle[oldID])
    // A choice that both comes and goes is still offered, with another value behind it.
    let replaced = Set(lost.map(\.english)).intersection(gained.map(\.english))
    func listing(_ labels: [Phrase]) -> Phrase? {
      labels.filter { label in !replaced.contains(label.english) }.nonEmpty?.listed(limit: mostTitles)
    }
    let offer: Phrase? =
      switch (listing(lost), listing(gained)) {
      case (let lost?, let gained?):
        subject.says(
          Words.news.lostAndGained(title:lost:gained:), or: Words.news.lostAndGainedSeveral(titles:lost:gained:), lost,
          gained)
      case (let lost?, nil): subject.says(Words.news.lost(title:lost:), or: Words.news.lostSeveral(titles:lost:), lost)
      case (nil, let gained?):
        subject.says(Words.news.gained(title:gained:), or: Words.news.gainedSeveral(titles:gained:), gained)
      case (nil, nil): nil
      }
    let otherValues = replaced.isEmpty ? nil : subject.says(Words.news.otherValues, or: Words.news.otherValuesSeveral)
    return [offer, otherValues].compacted().nonEmpty?.joined(as: .sentences) ?? otherChoices
  }

  private func textNews(in change: Change, of subject: Subject) -> Phrase {
    let withoutText = [CellPart(label: Words.compared.noText)]
    let was = spoken(before(change), inQuotes: true)
    let now = spoken(after(change), inQuotes: true)
    if before(change) == withoutText { return Words.news.textAdded(titles: subject.words, now: now) }
    if after(change) == withoutText { return Words.news.textRemoved(titles: subject.words, before: was) }
    return Words.news.reworded(titles: subject.words, before: was, now: now)
  }

  /// What the screen shows of the values, without how they are stored.
  private func spoken(_ parts: [CellPart], inQuotes: Bool) -> Phrase {
    let each = parts.compactMap { part -> Phrase? in
      guard let label = part.label else { return part.literal.map(Phrase.code) }
      return inQuotes && !part.countsRest ? label.quoted : label
    }
    return each.listed()
  }
}

/// The settings that a sentence is about.
private struct Subject {
  let titles: [Phrase]
  let mostNamed: Int

  var words: Phrase { titles.map(\.quoted).listed(limit: mostNamed) }

  /// The entry for one setting or that for several. `values` fill the gaps after the titles.
  func says<each Value>(
    _ ofOne: (Phrase, repeat each Value) -> Phrase, or ofSeveral: (Phrase, repeat each Value) -> Phrase,
    _ values: repeat each Value
  ) -> Phrase {
    titles.count == 1 ? ofOne(words, repeat each values) : ofSeveral(words, repeat each values)
  }
}
