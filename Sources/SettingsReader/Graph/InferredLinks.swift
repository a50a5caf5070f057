import Basics
import PropertyLists
import SettingsGraph

/// In a preference bundle code decides which page a row opens. This infers it, from the best evidence down.
struct InferredLinks {
  let graph: PageGraph
  let names: PageNames
  let plistsByClass: [String: [String]]

  /// One way to tell which page a row opens.
  private struct Method {
    let evidence: Link.Evidence
    /// Weak evidence counts only for a page that nothing else opens.
    var isWeak = false
    /// The likeliest first.
    let candidates: (RowDraft) -> [PageDraftID]
  }

  /// A page whose name ends a controller's.
  private struct ClassNameMatch {
    let page: PageDraftID
    /// Whether only a prefix in capitals stands before the page's name.
    let isWholeName: Bool
    let length: Int
  }

  private static let keysThatNameNoPage: Set = [
    "cell", "cellClass", "key", "defaults", "default", "icon", "bundle", "strings", "label",
  ]
  private static let wordsOfEveryController = [
    "Controller", "List", "View", "Preferences", "Preference", "Prefs", "Settings", "Sub", "Page", "Pane",
  ]

  func links(except settled: Set<RowID>) -> [RowID: LinkDraft?] {
    let rows = graph.allRows
    let undecided = rows.filter { id in
      graph.files[id.file].dialect == .preferences && !settled.contains(id) && Self.canOpenPage(graph[id])
    }
    var opened = Set(rows.flatMap { graph[$0].openedPages })
    var links: [RowID: LinkDraft?] = [:]
    for method in methods {
      let openedByBetterEvidence = opened
      for id in undecided where !links.keys.contains(id) {
        let page = method.candidates(graph[id]).first { page in
          let isTaken = method.isWeak && openedByBetterEvidence.contains(page)
          let isGuessAtFirstPage = method.evidence.isGuess && graph.pages[page].name == "Root"
          return page != graph.pageOfFile[id.file] && !isTaken && !isGuessAtFirstPage
        }
        guard let page else { continue }
        links[id] = .page(page, method.evidence)
        opened.insert(page)
      }
    }
    return links
  }

  private var methods: [Method] {
    let filesByTitle = Dictionary(grouping: graph.files.indices) { graph.files[$0].title?.source.folded }
    return [
      Method(evidence: .source, candidates: pagesLoadedByController),
      Method(evidence: .rowValue, candidates: pagesNamedByValue),
      Method(evidence: .className) { row in classNameMatches(of: row).filter(\.isWholeName).map(\.page) },
      Method(evidence: .label) { row in Array(ifPresent: names.page(resembling: row.title?.source ?? "")) },
      Method(evidence: .className, isWeak: true) { row in classNameMatches(of: row).map(\.page) },
      Method(evidence: .label, isWeak: true) { row in
        guard row.properties.has("detail"), let label = row.title?.source.folded.nonEmpty,
          let onlyFileWithThatTitle = filesByTitle[label]?.only
        else { return [] }
        return [graph.pageOfFile[onlyFileWithThatTitle]]
      },
    ]
  }

  private static func canOpenPage(_ row: RowDraft) -> Bool {
    guard [.link, .list, .button, .giant].contains(row.cell) else { return false }
    let properties = row.properties
    let opensChoices = !row.listedValues.isEmpty || properties.has("valuesDataSource")
    return row.link?.page == nil && !opensChoices && !row.opensAppPicker && !properties.has("url")
  }

  private func pagesLoadedByController(of row: RowDraft) -> [PageDraftID] {
    guard let controller = row.properties.text("detail"), let plists = plistsByClass[controller] else { return [] }
    return plists.compactMap(names.page(named:))
  }

  private func pagesNamedByValue(of row: RowDraft) -> [PageDraftID] {
    let entries = row.properties.entries.filter { !Self.keysThatNameNoPage.contains($0.key) }
    let values = entries.compactMap(\.value.string) + [row.properties.text("label") ?? ""]
    return values.compactMap(names.page(named:))
  }

  /// Pages whose name is what the class is about: its last words, once those that every controller has are off.
  /// The longest name comes first.
  private func classNameMatches(of row: RowDraft) -> [ClassNameMatch] {
    guard var name = row.properties.text("detail"), name.utf8.count < 200, !row.properties.has("bundle") else {
      return []
    }
    var matches: [ClassNameMatch] = []
    while true {
      for wordStart in name.indices where name[wordStart].isUppercase {
        let ending = String(name[wordStart...])
        guard let page = names.page(resembling: ending) else { continue }
        let isWholeName = !name[..<wordStart].contains(where: \.isLowercase)
        matches.append(ClassNameMatch(page: page, isWholeName: isWholeName, length: ending.count))
      }
      guard let word = Self.wordsOfEveryController.first(where: name.hasSuffix) else { break }
      name.removeLast(word.count)
    }
    return matches.sorted(on: { -$0.length })
  }
}
