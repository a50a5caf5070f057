import Basics
import PropertyLists

/// One plist of a page.
package final class PageFile: Sendable {
  /// From the bundle's folder.
  package let path: String
  package let variant: Variant
  package let page: PageID
  package let source: PlistSource
  package let lookupRules: LookupRules
  /// The page's own title. Only a preference bundle has these.
  package let title: TextUse?
  package let rows: [Row]
  /// Which devices use this file rather than another variant.
  package let condition: Condition?
  /// Whether the page edits one item of a list group, so that its keys are fields of that item.
  package let editsListItem: Bool

  /// Only files in language folders have rows to be matched up, so only they fill this in.
  private let rowIndicesByAnchor: [String: Int]

  package init(
    path: String,
    variant: Variant,
    page: PageID,
    source: PlistSource,
    lookupRules: LookupRules,
    title: TextUse?,
    rows: [Row],
    condition: Condition?,
    editsListItem: Bool
  ) {
    self.path = path
    self.variant = variant
    self.page = page
    self.source = source
    self.lookupRules = lookupRules
    self.title = title
    self.rows = rows
    self.condition = condition
    self.editsListItem = editsListItem
    rowIndicesByAnchor = variant.languageFolder == nil ? [:] : rows.indices.keyed { rows[$0].anchor }
  }

  package var dialect: Dialect { source.dialect }

  /// Whether the page is an app's, rather than a tweak's.
  package var belongsToApp: Bool { dialect == .settings }

  /// Whether the app shows the page itself, rather than the Settings app.
  package var isShownInApp: Bool { variant.isInApp || lookupRules == .inapp }

  /// The rows' indices, split where a row opens a section.
  package var sections: [Range<Int>] {
    let starts = rows.indices.filter { $0 == 0 || rows[$0].cell.opensSection }
    let ends = starts.dropFirst() + [rows.count]
    return zip(starts, ends).map { start, end in start..<end }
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

/// How a page's plist is written.
package struct PlistSource: Sendable {
  package let dialect: Dialect
  /// The plist's top level.
  package let properties: PlistDictionary
  /// The top-level keys that no part of the model stands for.
  package let otherKeys: [PlistDictionary.Entry]
  /// Whether the file's format has strings as its only scalars.
  package let isOpenStep: Bool
  /// Why the file has no rows, if it could not be read.
  package let failure: Diagnostic?

  package init(
    dialect: Dialect,
    properties: PlistDictionary = PlistDictionary(),
    otherKeys: [PlistDictionary.Entry] = [],
    isOpenStep: Bool = false,
    failure: Diagnostic? = nil
  ) {
    self.dialect = dialect
    self.properties = properties
    self.otherKeys = otherKeys
    self.isOpenStep = isOpenStep
    self.failure = failure
  }

  /// A binary file has no positions.
  package var isXML: Bool { !isOpenStep && properties.written.first?.keyPosition != nil }
}

/// Which keys a page is written with.
package enum Dialect: Sendable {
  /// An app's Settings bundle, with InAppSettingsKit's additions.
  case settings
  /// A tweak's specifiers for the Preferences framework.
  case preferences
}

/// Whose way of finding a page's table applies. The raw values are those of `--rules`.
package enum LookupRules: String, Sendable, CaseIterable {
  case settings, inapp, preferences
}
