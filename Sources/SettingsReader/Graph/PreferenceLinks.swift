import Basics
import SettingsGraph

/// In a preference bundle code decides which page a row opens. This infers it, from the best evidence down.
struct PreferenceLinks {
  let names: PageNames
  let loadedPlists: [String: [String]]

  func link(_ bundle: inout SettingsBundle, except settled: Set<RowPlace>) {
    var open = bundle.allRows.filter { place in
      bundle.files[place.file].dialect == .preferences && !settled.contains(place) && Self.canOpenPage(bundle[place])
    }
    var opened = Set(bundle.files.flatMap(\.rows).flatMap(\.openedPages))
    func apply(_ evidence: Link.Evidence, _ candidates: (Row) -> [PageID]) {
      var found: [PageID] = []
      open.removeAll { place in
        let own = bundle.files[place.file].page
        // A guess never leads back to the first page.
        let page = candidates(bundle[place]).first {
          $0 != own && (!evidence.isGuess || bundle.pages[$0].name != "Root")
        }
        guard let page else { return false }
        bundle.files[place.file].rows[place.row].link = .page(page, evidence)
        found.append(page)
        return true
      }
      opened.formUnion(found)
    }
    let titles = Dictionary(grouping: bundle.files.filter { $0.title != nil }) { $0.title?.source.folded ?? "" }

    apply(.source) { row in (row.string("detail").flatMap { loadedPlists[$0] } ?? []).compactMap(names.page(named:)) }
    apply(.rowValue, pagesNamedByValue)
    apply(.className) { pagesEndingClassName(of: $0).filter(\.isWholeName).map(\.page) }
    apply(.label) { row in row.title.flatMap { names.page(resembling: $0.source) }.map { [$0] } ?? [] }
    // Weaker evidence counts only for a page that nothing else opens.
    let afterLabels = opened
    apply(.className) { pagesEndingClassName(of: $0).map(\.page).filter { !afterLabels.contains($0) } }
    let afterClasses = opened
    apply(.label) { row in
      let pages = row.title?.source.folded.nonEmpty.flatMap { titles[$0] }?.map(\.page) ?? []
      return row.properties.has("detail") && pages.count == 1 ? pages.filter { !afterClasses.contains($0) } : []
    }
  }

  private static func canOpenPage(_ row: Row) -> Bool {
    let detail = row.string("detail") ?? ""
    return [.link, .list, .button, .giant].contains(row.cell) && row.choices.isEmpty
      && !row.properties.has("valuesDataSource")
      && !detail.hasPrefix("ATLApplicationList") && row.string("bundle") != "AppList" && !row.properties.has("url")
  }

  private static let keysThatNameNoPage: Set = [
    "cell", "cellClass", "key", "defaults", "default", "icon", "bundle", "strings", "label",
  ]

  private func pagesNamedByValue(_ row: Row) -> [PageID] {
    let values = row.properties.entries.filter { !Self.keysThatNameNoPage.contains($0.key) }.compactMap(\.value.string)
    return (values + [row.string("label") ?? ""]).compactMap(names.page(named:))
  }

  private static let fillers = [
    "Controller", "List", "View", "Preferences", "Preference", "Prefs", "Settings", "Sub", "Page", "Pane",
  ]

  /// Pages whose name is what the class is about: its last words, once those that every controller has are off.
  /// `isWholeName` says that only a prefix in capitals stands before them. The longest name comes first.
  private func pagesEndingClassName(of row: Row) -> [(page: PageID, isWholeName: Bool)] {
    guard var stem = row.string("detail"), stem.utf8.count < 200, !row.properties.has("bundle") else { return [] }
    var found: [(page: PageID, isWholeName: Bool, length: Int)] = []
    while true {
      for start in stem.indices where stem[start].isUppercase {
        guard let page = names.page(resembling: String(stem[start...])) else { continue }
        found.append((page, !stem[..<start].contains(where: \.isLowercase), stem[start...].count))
      }
      guard let filler = Self.fillers.first(where: stem.hasSuffix) else { break }
      stem.removeLast(filler.count)
    }
    return found.sorted { $0.length > $1.length }.map { ($0.page, $0.isWholeName) }
  }
}
