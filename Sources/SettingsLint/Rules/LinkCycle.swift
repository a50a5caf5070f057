import Basics
import SettingsGraph

extension LintRule {
  static let linkCycle = LintRule(
    name: "link-cycle",
    severity: .warning,
    summary: """
      A row opens a page that leads back to the row’s own page. Links that prefdoc only guessed, in jailbreak tweaks, \
      are ignored.
      """,
    effect: "The user can keep opening the same pages in a loop.",
    fix: "Remove the row that leads back."
  ) { context in
    linksThatLeadBack(in: context.bundle).map { id, target in
      let linted = context.row(id)
      return linted.finding(
        "\(linted.name) leads back to the page \(context.bundle.pages[target].name.quoted)", at: .link)
    }
  }
}

private typealias PageLink = (row: RowID, target: PageID)

/// A depth-first walk with a stack of its own, since a chain of pages can be deeper than the call stack allows.
private func linksThatLeadBack(in bundle: SettingsBundle) -> [PageLink] {
  func sureLinks(from page: PageID) -> ArraySlice<PageLink> {
    // Code can go back to a screen, where a bundle can only open it anew.
    let files = bundle.pages[page].files.filter { file in !bundle.files[file].isMadeByCode }
    let links = files.flatMap(bundle.rowIDs).compactMap { row -> PageLink? in
      guard case .page(let target, let evidence) = bundle[row].link, !evidence.isGuess else { return nil }
      return (row, target)
    }
    return links[...]
  }

  var found: [PageLink] = []
  var visited = Set<PageID>()
  var onRoute = Set<PageID>()
  var route: [(page: PageID, linksLeft: ArraySlice<PageLink>)] = []
  func enter(_ page: PageID) {
    guard visited.insert(page).inserted else { return }
    onRoute.insert(page)
    route.append((page, sureLinks(from: page)))
  }

  for start in bundle.pages.indices {
    enter(start)
    while let deepest = route.indices.last {
      guard let link = route[deepest].linksLeft.popFirst() else {
        onRoute.remove(route.removeLast().page)
        continue
      }
      if onRoute.contains(link.target) { found.append(link) }
      enter(link.target)
    }
  }
  return found
}
