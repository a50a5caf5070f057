import Basics
import PropertyLists
import SettingsGraph

/// Which values a row's control lets its user store.
extension Row {
  package var offeredValues: [PlistValue] { cell == .toggle ? [toggle.on, toggle.off] : cell == .value ? [] : choices }

  package var takesAnyText: Bool { cell == .field || cell == .textView }

  /// False on a list without values, whose choices only code knows.
  var hasKnownOffer: Bool { takesAnyText || range != nil || !offeredValues.isEmpty }

  func offersAll(of other: Row) -> Bool {
    takesAnyText || (!other.offeredValues.isEmpty && other.values(notOfferedBy: self).isEmpty)
  }

  package func values(notOfferedBy other: Row) -> [PlistValue] {
    if let range = other.range {
      return offeredValues.filter { $0.number.map { $0 < range.minimum || $0 > range.maximum } ?? true }
    }
    let exact = Set(other.offeredValues)
    let byNumber = Dictionary(grouping: exact, by: \.numericMeaning)
    return offeredValues.filter { value in
      !exact.contains(value) && value.numericMeaning.flatMap { byNumber[$0] }?.contains(where: value.means) != true
    }
  }

  /// Whether the value that turned this switch on turns the other one off, and the reverse.
  package func isInverted(in other: Row) -> Bool {
    cell == .toggle && other.cell == .toggle && !toggle.on.means(toggle.off) && toggle.on.means(other.toggle.off)
      && toggle.off.means(other.toggle.on)
  }
}

extension SettingsBundle {
  /// The values that, in a later release, show the title that another of the row's values had.
  package func reassignedValues(of place: RowPlace, at later: RowPlace, in release: SettingsBundle) -> [PlistValue] {
    let (before, after) = (choiceTitles(of: place), release.choiceTitles(of: later))
    let titles = Set(before.values)
    return self[place].offeredValues.filter { value in
      guard let was = before[value], let now = after[value] else { return false }
      return was != now && titles.contains(now)
    }
  }

  private func choiceTitles(of place: RowPlace) -> [PlistValue: String] {
    let row = self[place]
    let pairs = row.texts.filter { $0.role == .choice }.compactMap { use in
      row.choices[safe: use.item].map { ($0, shown(use, in: 0) ?? "") }
    }
    return Dictionary(pairs) { first, _ in first }
  }
}
