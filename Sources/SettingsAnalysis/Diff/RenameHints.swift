import Basics
import SettingsGraph

/// Pairs removed settings with added ones that look like them.
struct RenameHints {
  /// What may stay the same when a setting is renamed.
  private struct Looks {
    let key: String
    let title: String?
    let cell: Cell?
    let page: String?

    init(key: String, place: RowPlace?, in bundle: SettingsBundle) {
      self.key = key
      title = place.flatMap { bundle.shown(bundle[$0].title, in: 0) }
      (cell, page) = (place.map { bundle[$0].cell }, place.map { bundle.page(of: $0).name })
    }
  }

  let old: SettingsBundle
  let new: SettingsBundle

  func relate(_ removed: inout [Change], to added: inout [Change]) {
    let before = removed.map { Looks(key: $0.id.key, place: $0.old, in: old) }
    let after = added.map { Looks(key: $0.id.key, place: $0.new, in: new) }
    func pair(sharing trait: (Looks) -> (some Hashable)?, where isAlike: (Looks, Looks) -> Bool = { _, _ in true }) {
      let candidates = Dictionary(grouping: added.indices) { trait(after[$0]) }
      for gone in removed.indices where removed[gone].relative == nil {
        let alike = trait(before[gone]).flatMap { candidates[$0] }
        guard let fresh = alike?.first(where: { added[$0].relative == nil && isAlike(before[gone], after[$0]) })
        else { continue }
        let isDomainMove = before[gone].key == after[fresh].key
        removed[gone].relative = .init(id: added[fresh].id, isDomainMove: isDomainMove)
        added[fresh].relative = .init(id: removed[gone].id, isDomainMove: isDomainMove)
      }
    }
    pair(sharing: { Optional($0.key) })
    pair(sharing: \.title) { $0.cell == $1.cell || $0.page == $1.page }
    guard before.count * after.count <= 100_000 else { return }
    pair(sharing: \.cell) {
      $0.key.utf8.count > 7 && nearestName(to: $0.key.folded, among: [$1.key.folded], within: 2) != nil
    }
  }
}
