import Basics

/// One plist of a page, or the source that makes it.
package final class PageFile: Sendable {
  /// From the bundle's folder. That of source counts from the top of the project.
  package let path: String
  package let variant: Variant
  package let page: PageID
  package let owner: PageOwner
  package let source: FileSource
  package let lookupRules: LookupRules
  /// The page's own title. A Settings bundle has none.
  package let title: TextUse?
  package let rows: [Row]
  /// Which devices use this file rather than another variant.
  package let condition: Condition?
  /// Whether the page edits one item of a list group, so that its keys are fields of that item.
  package let editsListItem: Bool

  /// The rows' indices, split where a row opens a section.
  package let sections: [Range<Int>]

  /// Only files in language folders have rows to be matched up, so only they fill this in.
  private let rowIndicesByAnchor: [String: Int]

  package init(
    path: String,
    variant: Variant,
    page: PageID,
    owner: PageOwner,
    source: FileSource,
    lookupRules: LookupRules,
    title: TextUse?,
    rows: [Row],
    condition: Condition?,
    editsListItem: Bool
  ) {
    self.path = path
    self.variant = variant
    self.page = page
    self.owner = owner
    self.source = source
    self.lookupRules = lookupRules
    self.title = title
    self.rows = rows
    self.condition = condition
    self.editsListItem = editsListItem
    let starts = rows.indices.filter { index in index == 0 || rows[index].cell.opensSection }
    let ends = starts.dropFirst() + [rows.count]
    sections = zip(starts, ends).map { start, end in start..<end }
    rowIndicesByAnchor = variant.languageFolder == nil ? [:] : rows.indices.keyed { rows[$0].anchor }
  }

  package var belongsToApp: Bool { owner == .app }

  /// Whether the page may be reached although no row opens it. A tweak's controllers load pages by name.
  package var mayBeOpenedByCode: Bool { owner == .tweak }

  /// Whether the app shows the page itself, rather than the Settings app.
  package var isShownInApp: Bool { variant.isInApp || lookupRules == .inapp || isMadeByCode }

  /// Whether the app's code makes the page, so that it is no part of a bundle.
  package var isMadeByCode: Bool { source.view != nil }

  /// The file in which one of its rows is written.
  package func path(of row: Row) -> String {
    row.source.file ?? path
  }

  /// `index` is that of one of its rows.
  package func section(around index: Int) -> Range<Int> {
    sections[sections.partitioningIndex { section in section.upperBound > index }]
  }

  /// Every text of the file, with its row's index. That is nil for the page's own title.
  package var textUses: [(rowIndex: Int?, use: TextUse)] {
    var uses: [(rowIndex: Int?, use: TextUse)] = []
    if let title { uses.append((nil, title)) }
    for row in rows {
      for use in row.allTexts { uses.append((row.index, use)) }
    }
    return uses
  }

  func indexOfRow(anchored anchor: String) -> Int? {
    rowIndicesByAnchor[anchor]
  }
}

/// Whose settings a page holds.
package enum PageOwner: Sendable {
  case app, tweak
}

/// Whose way of finding a page's table applies. The raw values are those of `--rules`.
package enum LookupRules: String, Sendable, CaseIterable {
  case settings, inapp, preferences
  /// Code names one of the app's own tables for each text.
  case app

  /// Those that can apply to a bundle.
  package static let allCases: [LookupRules] = [.settings, .inapp, .preferences]
}
