/// The way from the top of the tree down to a page.
package struct Route {
  package let pages: [PageID]
  /// Whether pages are left out after the first.
  package let isShortened: Bool
}

extension SettingsBundle {
  /// Of a long route, only the first page and the last few, so that a page's size does not grow with its depth.
  package func route(to page: PageID) -> Route {
    let longestRoute = 6
    var upward = Array(sequence(first: page, next: parent).prefix(longestRoute))
    let isShortened = pages[page].depth >= longestRoute
    if isShortened {
      // Pages stand in tree order, so the nearest top before a page is its own.
      upward[longestRoute - 1] = pages[...page].lastIndex { $0.depth == 0 } ?? pages.startIndex
    }
    return Route(pages: upward.reversed(), isShortened: isShortened)
  }
}
