import Basics
import SettingsGraph

/// Decides which pages and rows a person with the app can get to.
struct VisibleParts {
  private let bundle: SettingsBundle
  private let options: DiffOptions
  private var hiddenRows: Set<RowID> = []
  private var hiddenPages: Set<PageID> = []
  /// For each page that a first page leads to, the row that opens it on the shortest route. A first page has none.
  private(set) var openingRows: [PageID: RowID?] = [:]

  init(of bundle: SettingsBundle, options: DiffOptions) {
    self.bundle = bundle
    self.options = options
    let rowsOfOtherBuilds = RowsOfOtherBuilds(bundle)
    hiddenPages = Set(bundle.pages.indices.filter(isWithheld))
    hiddenRows = Set(bundle.allRows.filter { row in isWithheld(row) || rowsOfOtherBuilds.contains(bundle[row]) })

    // What is hidden hides more: a link to a page, a page that has lost its rows, a row that waits for another.
    var hiddenCount: Int
    repeat {
      hiddenCount = hiddenRows.count + hiddenPages.count
      followLinks()
      hiddenPages.formUnion(bundle.pages.indices.filter { page in openingRows[page] == nil })
      for page in bundle.pages.indices.reversed() where has(page) { hideWhatHasLostItsUse(on: page) }
    } while hiddenRows.count + hiddenPages.count > hiddenCount
  }

  func has(_ page: PageID) -> Bool {
    !hiddenPages.contains(page)
  }

  func has(_ row: RowID) -> Bool {
    has(bundle.pageID(of: row)) && !hiddenRows.contains(row)
  }

  /// Those that some language shows, the development language's first.
  func files(of page: PageID) -> [FileID] {
    Array(bundle.pages[page].shownFiles.all.joined()).distinct()
  }

  // MARK: What is withheld by itself

  private func isWithheld(_ id: PageID) -> Bool {
    let page = bundle.pages[id]
    let isInBundle = !bundle.files[page.files[0]].isMadeByCode
    let reachesUsers = isInBundle ? bundle.reachesUsers : !bundle.isReadForInsiderTarget
    return options.ignores(pageNamed: page.name) || !reachesUsers
  }

  private func isWithheld(_ id: RowID) -> Bool {
    let row = bundle[id]
    let isIgnored = (row.setting?.key ?? row.key).map(options.ignores(key:)) == true
    // The Settings app skips a row whose type it does not know.
    let isSkipped = row.cell == .unknown && bundle.files[id.file].belongsToApp
    let isHiddenByApp = row.conditions.contains(where: hidesOnEveryDevice)
    return isIgnored || isSkipped || isHiddenByApp || opensIgnoredPage(row) || isBlankStandIn(id)
  }

  /// A row of a screen of which nothing is known but that it is there.
  private func isBlankStandIn(_ id: RowID) -> Bool {
    let row = bundle[id]
    guard bundle.files[id.file].isMadeByCode, !row.cell.opensSection else { return false }
    let hasWords = row.texts.contains { text in !bundle[text].original.folded.isEmpty }
    return !hasWords && !row.control.takesInput && row.link?.page == nil
  }

  /// For a page that the repository lacks.
  private func opensIgnoredPage(_ row: Row) -> Bool {
    switch row.link {
    case .missing(let name), .written(let name), .outside(let name), .code(let name): options.ignores(pageNamed: name)
    case .page, .url, nil: false
    }
  }

  private func hidesOnEveryDevice(_ condition: Condition) -> Bool {
    guard case .hiddenByCode = condition else { return false }
    return options.devices.allSatisfy { device in device.answer(condition) == .no }
  }

  // MARK: What follows from that

  private mutating func followLinks() {
    var queue = bundle.pages.indices.filter { page in bundle.pages[page].isRoot && has(page) }
    openingRows = Dictionary(uniqueKeysWithValues: queue.map { page in (page, nil) })
    var position = 0
    while let page = queue[safe: position] {
      position += 1
      for row in files(of: page).flatMap(bundle.rowIDs) where has(row) {
        for child in bundle[row].openedPages where has(child) && openingRows[child] == nil {
          openingRows[child] = row
          queue.append(child)
        }
      }
    }
  }

  private mutating func hideWhatHasLostItsUse(on page: PageID) {
    for file in files(of: page) {
      for row in bundle.rowIDs(in: file) where has(row) {
        let opensHiddenPage = bundle[row].link?.page.map(has) == false
        if opensHiddenPage || waitsInVain(row) { hiddenRows.insert(row) }
      }
      hideHeadersOfEmptiedSections(in: file)
    }
    let rows = files(of: page).flatMap(bundle.rowIDs)
    if !rows.isEmpty, !rows.contains(where: has) { hiddenPages.insert(page) }
  }

  /// Whether the row needs a value of a setting that users cannot change, and that starts with another.
  private func waitsInVain(_ row: RowID) -> Bool {
    !bundle[row].conditions.allSatisfy { condition in
      bundle.mayHold(condition, of: row, whileFixing: { awaited in !has(awaited) })
    }
  }

  /// Their titles and footers speak of what is hidden.
  private mutating func hideHeadersOfEmptiedSections(in file: FileID) {
    for section in bundle.files[file].sections {
      let rows = section.map { index in RowID(file: file, index: index) }
      guard rows.count > 1, bundle[rows[0]].cell == .group else { continue }
      if !rows.dropFirst().contains(where: has) { hiddenRows.insert(rows[0]) }
    }
  }
}

extension SettingsBundle {
  /// False where the build that is documented lacks the bundle, as when only Debug has it.
  package var reachesUsers: Bool {
    guard !build.leavesOutBundle, build.onlyInsiderTargets.isEmpty else { return false }
    guard let configuration = app.configuration, !build.onlyConfigurations.isEmpty else { return true }
    return build.onlyConfigurations.contains(configuration)
  }

  /// Then the screens are that target's too, and may have rows that the public's app lacks.
  fileprivate var isReadForInsiderTarget: Bool {
    app.target.map(build.onlyInsiderTargets.contains) == true
  }
}
