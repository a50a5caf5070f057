import Basics
import SettingsGraph

/// What a comparison of two releases and all that is for users leave out, and which devices they ask.
package struct DiffOptions: Sendable {
  package let ignoredKeys: [String]
  package let ignoredPages: [String]
  package let devices: [Device]

  /// Keys and pages are patterns in which `*` stands for any text.
  package init(ignoredKeys: [String] = [], ignoredPages: [String] = [], devices: [Device] = Device.builtIn) {
    self.ignoredKeys = ignoredKeys
    self.ignoredPages = ignoredPages
    self.devices = devices
  }

  package func ignores(pageNamed name: String) -> Bool {
    ignoredPages.contains { pattern in name.matches(glob: pattern.droppingSuffix(".plist")) }
  }

  func ignores(key: String) -> Bool {
    ignoredKeys.contains(where: key.matches)
  }

  /// The pages that are not ignored, and that some route reaches without passing an ignored one.
  package func comparedPages(of bundle: SettingsBundle) -> Set<PageID> {
    var compared = Set<PageID>()
    var pending = bundle.pages.indices.filter { bundle.pages[$0].openingRow == nil }
    while let id = pending.popLast() {
      let page = bundle.pages[id]
      guard !ignores(pageNamed: page.name), compared.insert(id).inserted else { continue }
      pending += bundle.rows(on: page).flatMap(\.openedPages)
    }
    return compared
  }

  /// The distinct texts of those pages, without licenses.
  func comparedTexts(of bundle: SettingsBundle) -> [TextID] {
    let pages = comparedPages(of: bundle).sorted().map { id in bundle.pages[id] }
    return pages.filter { page in !page.isLicense }.flatMap(bundle.textIDs).distinct()
  }

  func comparedKeys(of bundle: SettingsBundle) -> [KeyEntry] {
    let pages = comparedPages(of: bundle)
    let keys = bundle.settingIndex.filter { entry in !ignores(key: entry.id.key) }
    return keys.compactMap { entry in entry.keepingRows { pages.contains(bundle.pageID(of: $0)) } }
  }
}
