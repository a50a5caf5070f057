import Basics
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

/// What stands in the before and after columns of a change.
extension ChangesView {
  func parts(of change: Change, isNew: Bool) -> [Part] {
    let (bundle, language) = isNew ? (diff.new.bundle, language.new) : (diff.old.bundle, language.old)
    guard let place = isNew ? change.new : change.old else { return [] }
    let row = bundle[place]
    let other = (isNew ? change.old.map { diff.old.bundle[$0] } : change.new.map { diff.new.bundle[$0] }) ?? row
    func part(_ value: PlistValue) -> Part {
      let label = bundle.label(of: value, in: row, language: language)
      return Part(label: value == .string("") ? label ?? "Empty" : label, literal: value.literal)
    }
    switch change.kind {
    case .added, .removed, .defaultChanged, .defaultRespelled:
      return [row.defaultValue.map(part) ?? Part(label: "No default")]
    case .typeChanged: return [Part(label: row.typeName)]
    case .choicesChanged, .rangeChanged:
      if let range = row.range { return [Part(label: range.words.capitalizedFirst)] }
      if row.takesAnyText { return [Part(label: "Any text")] }
      // Only what the other side lacks: a list of 200 languages gains one.
      guard !other.takesAnyText, let own = row.values(notOfferedBy: other).nonEmpty else {
        if isNew, !other.takesAnyText, other.range == nil { return [Part(label: "No longer offered")] }
        return [Part(label: counted(row.offeredValues.count, "choice"))]
      }
      var parts = own.prefix(8).map(part) + (own.count > 8 ? [Part(label: "\(own.count - 8) more")] : [])
      parts[0].label = [isNew ? "Adds" : "Offered", parts[0].label].compactMap { $0 }.joined(separator: " ")
      return parts
    case .availabilityChanged:
      let availability = isNew ? diff.new.availability : diff.old.availability
      let rows = change.isPartial ? [place] : bundle.allRows.filter { bundle[$0].setting == change.id }
      let words =
        availability.isCutOff(rows) ? ["No row opens its page"] : availability.conditions(ofAny: rows).map(\.words)
      return (words.nonEmpty ?? ["Always shown"]).map { Part(label: $0) }
    case .moved: return [Part(label: bundle.path(to: bundle.files[place.file].page, in: language))]
    case .titleChanged: return [Part(label: bundle.title(of: place, in: 0))]
    case .controlChanged:
      if row.isInverted(in: other) { return [Part(label: "On stores", literal: row.toggle.on.literal)] }
      if change.severity == .behavior, let before = change.old, let after = change.new {
        return diff.old.bundle.reassignedValues(of: before, at: after, in: diff.new.bundle).prefix(8).map(part)
      }
      return [Part(label: ((row.appearance.has(.secure) ? "secure " : "") + row.cell.label).capitalizedFirst)]
    }
  }
}
