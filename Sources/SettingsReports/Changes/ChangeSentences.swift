import Basics
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// Changes in sentences that a user of the app would understand: titles, and no keys.
extension ReleaseNotes {
  private static let mostTitles = 6

  /// The gravest news, and a count of all where there is more.
  package var lead: String {
    let all = sentences
    guard let gravest = all.first else { return summary }
    return all.count == 1 ? gravest : "\(gravest) In all, \(summary)"
  }

  /// One for each change that is not cosmetic, with those that read alike said once. The gravest come first.
  package var sentences: [String] {
    let removals = diff.changes.filter { $0.kind == .removed }
    let gone = removals.filter { $0.relative == nil }
    let storedAnew = removals.filter { $0.relative != nil }
    // To a user, a setting that only has another key is not new.
    let successors = Set(removals.map(\.relative))
    let added = diff.changes.filter { $0.kind == .added && !successors.contains($0.id) }

    var groups = [gone, storedAnew]
    groups += gathered(alterations(.breaking)) + gathered(alterations(.behavior))
    groups += [added] + gathered(alterations(.additive))
    return groups.filter { !$0.isEmpty }.map(sentence).distinct()
  }

  /// There is at least one change, and all read alike.
  package func sentence(about changes: [Change]) -> String {
    let change = changes[0]
    let titles = changes.map(title).distinct()
    let subject = titles.map { "“\($0)”" }.listed(limit: Self.mostTitles)
    func verb(_ singular: String, _ plural: String) -> String { titles.count == 1 ? singular : plural }
    let was = spoken(before(change))
    let now = spoken(after(change))

    switch change.kind {
    case .removed where change.relative != nil:
      return "\(subject) \(verb("is", "are")) stored anew, so an earlier choice may be lost."
    case .removed: return "\(subject) \(verb("is", "are")) gone."
    case .unreachable: return "\(subject) can no longer be reached."
    case .added: return "\(subject) \(verb("is", "are")) new."
    case .typeChanged where changes.allSatisfy(keepsItsChoices):
      return "The type of \(subject) changed from \(was) to \(now)."
    // In the words of replaced values, so that a setting with both changes gets one sentence.
    case .typeChanged: return "\(subject) \(verb("stores", "store")) other values, so an earlier choice may be lost."
    case .choicesChanged: return "\(subject) \(offerNews(in: change, isPlural: titles.count > 1))."
    case .rangeChanged: return "\(subject) now \(verb("goes", "go")) \(now.lowercased())."
    case .defaultChanged where change.new.flatMap { new.bundle[$0].defaultValue } == nil:
      return "\(subject) no longer \(verb("has", "have")) a default."
    case .defaultChanged: return "\(subject) now \(verb("defaults", "default")) to \(now)."
    case .freshValueChanged:
      return "On a new install, \(subject) now \(verb("starts", "start")) with \(now), not \(was)."
    case .choiceRelabeled: return "In \(subject), what was \(was) is now \(now)."
    case .availabilityChanged: return "\(subject) \(verb("is", "are")) shown under other conditions: \(now)."
    case .controlChanged where change.severity == .behavior:
      return "An earlier choice in \(subject) now means something else."
    case .controlChanged where change.severity == .additive: return "\(subject) can now be changed."
    case .textChanged, .titleChanged: return "In \(subject), “\(was)” now reads “\(now)”."
    case .moved: return "\(subject) moved from \(was) to \(now)."
    default: return "\(label(of: change)): \(subject)."
    }
  }

  /// Whether choices are still offered in another type, as when 1 has become "1". Lost ones get their own sentence.
  private func keepsItsChoices(in change: Change) -> Bool {
    guard let oldID = change.old, let newID = change.new else { return false }
    let (before, after) = (old.bundle[oldID], new.bundle[newID])
    let keepsAll = !before.offeredValues.isEmpty && before.values(notOfferedBy: after).isEmpty
    return keepsAll || (before.cell == after.cell && before.hasValueRetyped(in: after))
  }

  private func offerNews(in change: Change, isPlural: Bool) -> String {
    let ending = isPlural ? "" : "s"
    guard let oldID = change.old, let newID = change.new else { return "offer\(ending) other choices" }

    func labels(of id: RowID, on side: Side, lackedBy other: Row) -> [String] {
      let row = side.bundle[id]
      let values = other.takesAnyText ? [] : row.values(notOfferedBy: other)
      return values.map { side.bundle.label(of: $0, in: row, language: side.language) ?? $0.literal }
    }
    let lost = labels(of: oldID, on: old, lackedBy: new.bundle[newID])
    let gained = labels(of: newID, on: new, lackedBy: old.bundle[oldID])
    // A choice that both comes and goes is still offered, with another value behind it.
    let replaced = Set(lost).intersection(gained)
    func listing(_ labels: [String]) -> String? {
      labels.filter { !replaced.contains($0) }.listed(limit: Self.mostTitles).nonEmpty
    }
    let parts = [
      listing(lost).map { "no longer offer\(ending) \($0)" },
      listing(gained).map { "now offer\(ending) \($0)" },
      replaced.isEmpty ? nil : "store\(ending) other values, so an earlier choice may be lost",
    ]
    return parts.compacted().joined(separator: ", and ").nonEmpty ?? "offer\(ending) other choices"
  }

  /// What the screen shows of the values, without how they are stored.
  private func spoken(_ phrases: [Phrase]) -> String {
    phrases.compactMap { $0.label ?? $0.literal }.listed()
  }
}
