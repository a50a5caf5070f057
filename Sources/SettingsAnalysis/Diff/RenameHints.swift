import Basics
import SettingsGraph

/// Pairs removed settings with added ones that look like them.
struct RenameHints {
  let old: SettingsBundle
  let new: SettingsBundle

  func relate(_ removed: inout [Change], to added: inout [Change]) {
    let oldTitles = removed.map { $0.old.flatMap { old.shown(old[$0].title, in: 0) } }
    let newTitles = added.map { $0.new.flatMap { new.shown(new[$0].title, in: 0) } }
    func pair(where isAlike: (Int, Int) -> Bool) {
      for gone in removed.indices where removed[gone].relative == nil {
        guard let fresh = added.indices.first(where: { added[$0].relative == nil && isAlike(gone, $0) }) else {
          continue
        }
        let isDomainMove = removed[gone].id.key == added[fresh].id.key
        removed[gone].relative = .init(id: added[fresh].id, isDomainMove: isDomainMove)
        added[fresh].relative = .init(id: removed[gone].id, isDomainMove: isDomainMove)
      }
    }
    let (oldKeys, newKeys) = (removed.map(\.id.key), added.map(\.id.key))
    let (oldCells, newCells) = (removed.map { $0.old.map { old[$0].cell } }, added.map { $0.new.map { new[$0].cell } })
    let (oldPages, newPages) = (
      removed.map { $0.old.map { old.page(of: $0).name } }, added.map { $0.new.map { new.page(of: $0).name } }
    )
    pair { oldKeys[$0] == newKeys[$1] }
    pair {
      oldTitles[$0] != nil && oldTitles[$0] == newTitles[$1]
        && (oldCells[$0] == newCells[$1] || oldPages[$0] == newPages[$1])
    }
    guard oldKeys.count * newKeys.count <= 100_000 else { return }
    pair {
      oldCells[$0] == newCells[$1] && oldKeys[$0].utf8.count > 7
        && nearestName(to: oldKeys[$0].folded, among: [newKeys[$1].folded], within: 2) != nil
    }
  }
}
