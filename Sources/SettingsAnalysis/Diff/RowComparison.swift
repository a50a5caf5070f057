import Basics
import PropertyLists
import SettingsGraph

/// Grades each kind of difference between a row and the one that took its place.
struct RowComparison {
  let old: BundleDiff.Side
  let new: BundleDiff.Side
  let pair: RowPairs.Pair
  let knowsRoutes: Bool

  private var oldRow: Row { old.bundle[pair.old] }
  private var newRow: Row { new.bundle[pair.new] }

  /// Nil if the rows do not differ in this way.
  func severity(of kind: Change.Kind) -> Change.Severity? {
    switch kind {
    case .added, .removed: nil
    case .typeChanged: isRetyped ? .breaking : nil
    case .choicesChanged: severityOfOtherChoices
    case .rangeChanged: severityOfOtherRange
    case .defaultChanged: hasOtherDefault && !isDefaultRespelled ? .behavior : nil
    case .defaultRespelled: hasOtherDefault && isDefaultRespelled ? .cosmetic : nil
    case .availabilityChanged: hasOtherConditions ? .behavior : nil
    case .moved: isOnOtherPage ? .cosmetic : nil
    case .titleChanged: isRetitled ? .cosmetic : nil
    case .controlChanged: severityOfOtherControl
    }
  }

  private var isRetyped: Bool {
    let before = Set(oldRow.storedKinds)
    let after = Set(newRow.storedKinds)
    return !before.isEmpty && !after.isEmpty && before != after
  }

  private var severityOfOtherRange: Change.Severity? {
    guard let before = oldRow.control.range, let after = newRow.control.range else { return nil }
    if after.minimum > before.minimum || after.maximum < before.maximum { return .breaking }
    if after.minimum < before.minimum || after.maximum > before.maximum { return .additive }
    return nil
  }

  private var severityOfOtherChoices: Change.Severity? {
    let areBothRanges = oldRow.control.range != nil && newRow.control.range != nil
    // Another control of another type has other values as a matter of course.
    let isAnotherKindOfSetting = isRetyped && oldRow.cell != newRow.cell
    guard oldRow.hasKnownOffer, newRow.hasKnownOffer, !areBothRanges, !isAnotherKindOfSetting else { return nil }
    if !newRow.offersAll(of: oldRow) { return .breaking }
    return oldRow.offersAll(of: newRow) ? nil : .additive
  }

  private var hasOtherDefault: Bool { oldRow.defaultValue != newRow.defaultValue }

  private var isDefaultRespelled: Bool {
    guard let before = oldRow.defaultValue, let after = newRow.defaultValue else { return false }
    if before.means(after) { return true }
    // "1" and "1.0" are one number, but two texts.
    let storesNumbers = !newRow.storedKinds.isEmpty && !newRow.storedKinds.contains(.string)
    return storesNumbers && before.numericMeaning != nil && before.numericMeaning == after.numericMeaning
  }

  /// Which file a device takes is left out: splitting a page by device changes nothing for the people who use it.
  private var hasOtherConditions: Bool {
    guard knowsRoutes else { return false }
    let before = old.availability.inherited[old.bundle.pageID(of: pair.old)] + oldRow.conditions
    let after = new.availability.inherited[new.bundle.pageID(of: pair.new)] + newRow.conditions
    let comparison = ConditionComparison { key in
      new.bundle.files.contains { file in file.rows.contains { $0.key == key } }
    }
    return !comparison.asksTheSame(before, after)
  }

  private var isOnOtherPage: Bool { old.bundle.page(of: pair.old).name != new.bundle.page(of: pair.new).name }

  private var isRetitled: Bool {
    old.bundle.words(of: oldRow.title, in: .development) != new.bundle.words(of: newRow.title, in: .development)
  }

  private var severityOfOtherControl: Change.Severity? {
    // Under the same words, an inverted switch tells everyone the opposite of what it told them before.
    if oldRow.isInverted(in: newRow) { return isRetitled ? .cosmetic : .behavior }
    if !old.bundle.reassignedValues(of: pair.old, at: pair.new, in: new.bundle).isEmpty { return .behavior }
    let looksTheSame = oldRow.cell == newRow.cell && oldRow.appearance.has(.secure) == newRow.appearance.has(.secure)
    return looksTheSame ? nil : .cosmetic
  }
}
