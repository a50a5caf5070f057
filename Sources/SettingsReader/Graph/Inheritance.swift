import Basics
import SettingsGraph

/// What a page takes over from the pages that lead to it.
extension SettingsBundle {
  mutating func inheritAlongLinks(isInAppBundle: Bool, forcedRules: Rules?) {
    chooseRules(isInAppBundle: isInAppBundle)
    if let forcedRules {
      for file in files.indices { files[file].rules = forcedRules }
    }
    inheritAppGroups()
    markItemPages()
  }

  private mutating func chooseRules(isInAppBundle: Bool) {
    let marked = Set(
      files.indices.filter { file in
        files[file].dialect == .settings
          && (isInAppBundle || files[file].variant.isInApp
            || files[file].rows.contains { row in
              row.cellName.hasPrefix("IASK") || row.properties.written.contains { $0.key.hasPrefix("IASK") }
            })
      })
    let fromApp = files(reachedFrom: Array(marked))
    let starts = files.indices.filter {
      !marked.contains($0) && (!fromApp.contains($0) || pages[files[$0].page].isRoot)
    }
    for file in fromApp.subtracting(files(reachedFrom: starts) { !marked.contains($0) })
    where files[file].dialect == .settings {
      files[file].rules = .inapp
    }
  }

  /// Pages come before their children, so one pass carries a group all the way down.
  private mutating func inheritAppGroups() {
    var groups = [String?](repeating: nil, count: files.count)
    for page in pages {
      for file in page.files {
        groups[file] =
          files[file].properties["ApplicationGroupContainerIdentifier"]?.text?.nonEmpty
          ?? page.parent.flatMap { groups[$0.file] }
      }
    }
    updateRows { row, file in
      if row.store == .app, let group = groups[file] { row.store = .group(group) }
    }
  }

  /// Keys on a page that only a list group's rows open are fields of an item, and no settings.
  private mutating func markItemPages() {
    let direct = Set(files.flatMap(\.rows).flatMap(\.nested).flatMap(\.openedPages).flatMap { pages[$0].files })
    guard !direct.isEmpty else { return }
    let fromItems = files(reachedFrom: Array(direct))
    let starts = files.indices.filter { !fromItems.contains($0) || pages[files[$0].page].isRoot }
    for file in fromItems.subtracting(files(reachedFrom: starts) { !direct.contains($0) }) {
      files[file].editsListItem = true
      for row in files[file].rows.indices { files[file].rows[row].store = nil }
    }
  }
}
