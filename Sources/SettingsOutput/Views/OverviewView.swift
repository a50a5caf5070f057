import Basics
import Mustache
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

/// The first page of the site and of each language.
struct OverviewView {
  let site: Site
  let words: Words
  let addresses: Addresses

  private var bundle: SettingsBundle { site.bundle }

  var fields: Fields {
    let (licenses, others) = (
      bundle.pages.indices.filter { bundle.pages[$0].isLicense },
      bundle.pages.indices.filter { !bundle.pages[$0].isLicense }
    )
    return [
      "id": addresses.id(nil, in: "index"), "pages": others.map(entry), "licenses": licenses.map(entry),
      "licenseCount": licenses.isEmpty ? nil : counted(licenses.count, "license page"), "graph": graph,
      "pageCount": counted(others.count, "page"), "keyCount": counted(site.keys.count, "key"),
      "languageCount": counted(site.languages.count, "language"), "problemCount": site.findings.tally,
      "note": site.notes.index(words: words, addresses: addresses), "valueFiles": site.values.files.listed().nonEmpty,
      "failures": bundle.unreadFiles.map {
        ["place": Place($0.path, at: $0.error.position).description, "cause": $0.error.message] as Fields
      },
      "coverage": site.languages.map { CoverageView.summary(of: $0, site: site) },
    ]
  }

  private func entry(_ id: PageID) -> Fields {
    let page = bundle.pages[id]
    let depth = page.isLicense ? 0 : min(page.depth, 8)
    return [
      "title": words.each { [site] in site.bundle.title(of: id, in: $0) }, "href": addresses.page(page), "depth": depth,
      "indent": String(repeating: "  ", count: depth), "file": bundle.files[page.shownFiles[words.language][0]].path,
      "settings": counted(site.settingCounts[id], "setting"),
      "shownOn": FactsView.code(site.availability.reachable[id]),
      "conditions": site.availability.inherited[id].map(\.words), "isUnlinked": !page.isRoot && page.openedFrom.isEmpty,
      "isUnreadable": page.files.contains { bundle.files[$0].source.failure != nil },
    ]
  }

  /// The tree from left to right, with the other links drawn over it. Nil where a picture would not help.
  private var graph: Fields? {
    let pages = bundle.pages.indices.filter { !bundle.isFoldedAway($0) }
    guard (2...60).contains(pages.count) else { return nil }
    let (width, height, across, down) = (176, 30, 232, 40)
    var (corners, line) = ([PageID: (x: Int, y: Int)](), -1)
    for (offset, page) in pages.enumerated() {
      // A first child stands level with its parent.
      if offset == 0 || bundle.pages[page].depth <= bundle.pages[pages[offset - 1]].depth { line += 1 }
      corners[page] = (bundle.pages[page].depth * across + 1, line * down + 1)
    }
    let edges = pages.flatMap { page in
      bundle.pages[page].openedFrom.distinct { bundle.files[$0.file].page }.compactMap { place -> Fields? in
        guard let from = corners[bundle.files[place.file].page], let to = corners[page] else { return nil }
        let (start, middle) = (from.x + width, height / 2)
        return [
          "path":
            "M\(start) \(from.y + middle)C\(start + 34) \(from.y + middle) \(to.x - 34) \(to.y + middle) \(to.x) \(to.y + middle)",
          "isGuess": bundle[place].link?.evidence?.isGuess == true, "isBack": to.x <= from.x,
        ]
      }
    }
    let nodes = pages.map { page -> Fields in
      entry(page) + ["x": corners[page]?.x, "y": corners[page]?.y, "count": site.settingCounts[page].nonZero]
    }
    return [
      "width": (corners.values.map(\.x).max() ?? 0) + width + 30, "height": line * down + height + 2, "edges": edges,
      "nodes": nodes,
      "hasGuesses": bundle.allRows.contains { bundle[$0].link?.evidence?.isGuess == true },
    ]
  }
}
