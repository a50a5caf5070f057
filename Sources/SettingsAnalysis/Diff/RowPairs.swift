import Basics
import SettingsGraph

/// Finds, for the rows of one setting, the row that stands in each one's place in the other release.
struct RowPairs {
  typealias Pair = (old: RowPlace, new: RowPlace)

  private let old: SettingsBundle
  private let new: SettingsBundle
  /// Device and in-app variants that the new release has lost.
  private let lostVariants: Set<FileID>

  init(old: SettingsBundle, new: SettingsBundle) {
    (self.old, self.new) = (old, new)
    let kept = Set(new.files.map { [$0.variant.pageName, $0.variant.suffix] })
    lostVariants = Set(
      old.files.indices.filter { file in
        let variant = old.files[file].variant
        return !variant.suffix.isEmpty && !kept.contains([variant.pageName, variant.suffix])
      })
  }

  /// Each new row with the old one that is most like it.
  func pairs(_ before: [RowPlace], _ after: [RowPlace]) -> [Pair] {
    // Where one key has a great many rows, each is tried against only a few.
    let namesakes = before.count > 32 ? Dictionary(grouping: before) { old[$0].anchor } : [:]
    let pairs = after.compactMap { place -> Pair? in
      let variant = new.files[place.file].variant
      let alike = (namesakes[new[place].anchor] ?? before).prefix(256).filter { other in
        let theirs = old.files[other.file].variant
        return theirs.isInApp == variant.isInApp && Self.shareADevice(theirs, variant)
      }
      return alike.map { (old: $0, new: place) }.max { likeness($0) < likeness($1) }
    }
    guard pairs.isEmpty, let earlier = before.first, let later = after.first else { return pairs }
    return [(earlier, later)]
  }

  /// Each row of a variant that is gone, with the row that its users see now.
  func replacements(_ before: [RowPlace], _ after: [RowPlace]) -> [Pair] {
    before.filter { lostVariants.contains($0.file) }.compactMap { place in
      let variant = old.files[place.file].variant
      let alike = after.prefix(256).filter { other in
        let theirs = new.files[other.file].variant
        return (variant.isInApp || !theirs.isInApp) && Self.shareADevice(theirs, variant)
      }
      return alike.map { (old: place, new: $0) }.max { likeness($0) < likeness($1) }
    }
  }

  private static func shareADevice(_ one: Variant, _ other: Variant) -> Bool {
    one.device == other.device || one.device == nil || other.device == nil
  }

  private func likeness(_ pair: Pair) -> Int {
    let (theirs, mine) = (old.files[pair.old.file].variant, new.files[pair.new.file].variant)
    let (was, now) = (old[pair.old], new[pair.new])
    return [
      theirs.isInApp == mine.isInApp, theirs.device == mine.device, theirs.folder == mine.folder,
      theirs.pageName == mine.pageName,
      was.properties == now.properties, was.conditions == now.conditions, was.title?.source == now.title?.source,
      was.anchor == now.anchor,
    ].reduce(0) { $0 * 2 + ($1 ? 1 : 0) }
  }
}
