import Basics
import SettingsGraph

/// Makes a bundle of only the visible pages and rows of another. They keep their keys, so releases can be compared.
struct Pruning {
  private let bundle: SettingsBundle
  private let visible: VisibleParts
  /// The pages that stay, each before its children.
  private var pages: [PageID] = []
  private var depths: [PageID: Int] = [:]
  private var newPageIDs: [PageID: PageID] = [:]
  private var files: [FileID] = []
  private var newFileIDs: [FileID: FileID] = [:]
  private var newRowIDs: [RowID: RowID] = [:]

  init(_ bundle: SettingsBundle, to visible: VisibleParts) {
    self.bundle = bundle
    self.visible = visible
    orderPages()
    files = pages.flatMap(visible.files).sorted()
    for (position, file) in files.enumerated() {
      newFileIDs[file] = FileID(position)
      for (index, row) in bundle.rowIDs(in: file).filter(visible.has).enumerated() {
        newRowIDs[row] = RowID(file: FileID(position), index: index)
      }
    }
  }

  var result: SettingsBundle {
    bundle.replacing(pages: PerPage(pages.map(page)), files: PerFile(files.map(file)))
  }

  private mutating func orderPages() {
    let byParent = Dictionary(grouping: bundle.pages.indices.filter(visible.has)) { page in
      openingRow(of: page).map(bundle.pageID)
    }
    // A bundle has at least one page. Where users see none, the first stays, without rows.
    let tops = byParent[nil] ?? [bundle.pages.startIndex]
    var pending = tops.reversed().map { page in (page: page, depth: 0) }
    while let (page, depth) = pending.popLast() {
      newPageIDs[page] = PageID(pages.count)
      depths[page] = depth
      pages.append(page)
      pending += (byParent[page] ?? []).reversed().map { child in (child, depth + 1) }
    }
  }

  private func openingRow(of page: PageID) -> RowID? {
    visible.openingRows[page] ?? nil
  }

  private func page(_ id: PageID) -> Page {
    let page = bundle.pages[id]
    let shownFiles = bundle.languages.mapIDs { language in
      page.shownFiles[language].compactMap { file in newFileIDs[file] }
    }
    return Page(
      name: page.name,
      slug: page.slug,
      files: page.files.compactMap { file in newFileIDs[file] },
      shownFiles: Localized(shownFiles),
      openedFrom: page.openedFrom.compactMap { row in newRowIDs[row] },
      openingRow: openingRow(of: id).flatMap { row in newRowIDs[row] },
      depth: depths[id] ?? 0,
      isRoot: openingRow(of: id) == nil,
      isLicense: page.isLicense)
  }

  private func file(_ id: FileID) -> PageFile {
    let file = bundle.files[id]
    let rows = bundle.rowIDs(in: id).filter(visible.has).enumerated().map { index, row in
      self.row(bundle[row], at: index, conditions: conditions(of: row))
    }
    return PageFile(
      path: file.path,
      variant: file.variant,
      page: newPageIDs[file.page] ?? PageID(0),
      owner: file.owner,
      source: file.source,
      lookupRules: file.lookupRules,
      title: visible.has(file.page) ? file.title : nil,
      rows: rows,
      condition: file.condition,
      editsListItem: file.editsListItem)
  }

  private func row(_ row: Row, at index: Int, conditions: [Condition]) -> Row {
    var source = row.source
    source.index = index
    let control = row.control.mappingNestedRows { nested in self.row(nested, at: index, conditions: []) }
    return Row(
      source: source,
      cell: row.cell,
      control: control,
      anchor: row.anchor,
      key: row.key,
      store: row.store,
      storage: row.storage,
      defaultValue: row.defaultValue,
      defaultOrigin: row.defaultOrigin,
      texts: row.texts,
      appearance: row.appearance,
      conditions: conditions,
      link: link(of: row),
      notification: row.notification,
      caveats: row.caveats)
  }

  private func link(of row: Row) -> Link? {
    guard case .page(let page, let evidence) = row.link else { return row.link }
    return newPageIDs[page].map { newID in .page(newID, evidence) }
  }

  /// A visible row that waits for a hidden one has what it needs already, and for good.
  private func conditions(of row: RowID) -> [Condition] {
    bundle[row].conditions.compactMap { condition in
      if let awaited = bundle.rowAwaited(by: condition, of: row), !visible.has(awaited) { return nil }
      guard let required = condition.requiredChoice, let newID = newRowIDs[required.row] else { return condition }
      return .choice(
        RequiredChoice(row: newID, setting: required.setting, title: required.title, options: required.options))
    }
  }
}

extension Control {
  /// The same control, with other rows for the items of a list group.
  func mappingNestedRows(_ transform: (Row) -> Row) -> Control {
    guard let group = listGroup else { return self }
    return .listGroup(ListGroup(itemRow: group.itemRow.map(transform), addingRow: group.addingRow.map(transform)))
  }
}
