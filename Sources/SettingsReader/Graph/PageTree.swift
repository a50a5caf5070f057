import Basics
import SettingsGraph

extension SettingsBundle {
  /// Finds the first page and each page's shortest route, and renumbers the pages in the order of that tree.
  mutating func arrangePages(startingAt path: String?) {
    for place in allRows {
      for page in self[place].openedPages.distinct() { pages[page].openedFrom.append(place) }
    }
    let root = files.first { $0.path == path }?.page ?? firstPage()
    if let root { pages[root].isRoot = true }
    markLicenses()

    var children = [[PageID]](repeating: [], count: pages.count)
    var (tops, seen) = ([PageID](), Set<PageID>())
    for top in (root.map { [$0] } ?? []) + pages.indices.filter({ pages[$0].openedFrom.isEmpty }) + pages.indices {
      guard seen.insert(top).inserted else { continue }
      tops.append(top)
      var queue = [top][...]
      while let page = queue.popFirst() {
        for place in pages[page].files.flatMap(places) {
          for child in self[place].openedPages where seen.insert(child).inserted {
            (pages[child].parent, pages[child].depth) = (place, pages[page].depth + 1)
            children[page].append(child)
            queue.append(child)
          }
        }
      }
    }
    var (order, stack) = ([PageID](), Array(tops.reversed()))
    while let page = stack.popLast() {
      order.append(page)
      stack += children[page].reversed()
    }
    renumberPages(order)
    assignSlugs()
  }

  private mutating func renumberPages(_ order: [PageID]) {
    var numbers = order
    for (number, page) in order.enumerated() { numbers[page] = number }
    pages = order.map { pages[$0] }
    for file in files.indices { files[file].page = numbers[files[file].page] }
    updateRows { row, _ in
      if case .page(let page, let evidence) = row.link { row.link = .page(numbers[page], evidence) }
    }
  }

  /// `Root`. A preference bundle without one starts at the page that nothing opens and that leads to the most.
  private func firstPage() -> PageID? {
    if let root = pages.firstIndex(where: { $0.name == "Root" })
      ?? pages.firstIndex(where: { $0.name.lowercased() == "root" })
    {
      return root
    }
    let candidates = pages.indices.filter {
      pages[$0].openedFrom.isEmpty && files[pages[$0].files[0]].dialect == .preferences
    }
    return candidates.sorted(on: { page in
      let own = pages[page].files.map { files[$0] }
      let isNamed = own.contains { $0.properties.has("entry") } || pages[page].name.has("Root")
      return -(own.flatMap(\.rows).flatMap(\.openedPages).count + (isNamed ? 1_000_000 : 0))
    }).first
  }

  private mutating func markLicenses() {
    func rows(_ page: PageID) -> [Row] { pages[page].files.flatMap { files[$0].rows } }
    func speaksOfLicenses(_ text: String) -> Bool {
      ["licen", "copyright", "acknowledg"].contains(where: text.lowercased().has)
    }
    for page in pages.indices where !pages[page].isRoot {
      let rows = rows(page)
      guard !rows.isEmpty, rows.allSatisfy({ $0.cell == .group }) else { continue }
      pages[page].isLicense =
        speaksOfLicenses(pages[page].name)
        || rows.contains { row in
          row.properties.has("License")
            || row.text(.footer).map { $0.source.utf8.count > 300 && speaksOfLicenses($0.source) } == true
        }
    }
    for page in pages.indices where !pages[page].isRoot && !pages[page].isLicense {
      let links = rows(page).filter { $0.cell != .group }.map(\.link?.page)
      let licenses = links.count { $0.map { pages[$0].isLicense } == true }
      guard !links.contains(nil), licenses > 0, licenses * 5 >= links.count * 4 else { continue }
      pages[page].isLicense = true
      // A short text in a list of licenses is one too.
      for child in links.compactMap({ $0 }) where rows(child).allSatisfy({ $0.cell == .group }) {
        pages[child].isLicense = !pages[child].isRoot
      }
    }
  }
}
