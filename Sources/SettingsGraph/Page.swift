import Basics
import PropertyLists

/// One screen to a reader: a plist together with its device, in-app and language variants.
package struct Page: Sendable {
  /// The file's path without language folder, suffixes and extension.
  package let name: String
  /// The name in page addresses. Unique whatever the letter case.
  package var slug = ""
  package var files: [FileID]
  /// For each language, the files that it shows: one for each device and in-app variant.
  package var variants: [[FileID]] = []
  package var openedFrom: [RowPlace] = []
  /// The row that opens the page on the shortest route to it.
  package var parent: RowPlace?
  package var depth = 0
  package var isRoot = false
  /// A generated license page, or a list of such pages.
  package var isLicense = false

  package init(name: String, files: [FileID]) { (self.name, self.files) = (name, files) }

  package var path: String { "pages/\(slug).html" }
}

package struct PageFile: Sendable {
  package let path: String
  package let variant: Variant
  package var dialect: Dialect
  package var page: PageID = 0
  package var rules: Rules
  /// The plist's top level, as written.
  package var properties = PlistDictionary()
  package var rows: [Row] = []
  package var title: TextUse?
  /// Which devices use this file rather than another variant.
  package var condition: Condition?
  /// Whether the page edits one item of a list group, so that its keys are fields of that item.
  package var editsListItem = false
  /// Whether the file's format has strings as its only scalars.
  package var isOpenStep = false
  package var failure: Diagnostic?

  package init(path: String, dialect: Dialect) {
    (self.path, self.dialect, variant) = (path, dialect, Variant(path: path))
    rules = dialect == .preferences ? .preferences : .settings
  }
}

package enum Dialect: Sendable { case settings, preferences }

/// Whose way of finding a page's table applies.
package enum Rules: String, Sendable, CaseIterable { case settings, inapp, preferences }

/// The parts of a path such as `de.lproj/Root~ipad.inApp.plist`.
package struct Variant: Sendable, Hashable {
  package let pageName: String
  package let device: String?
  package let isInApp: Bool
  /// The language folder's name without `.lproj`.
  package let folder: String?

  /// The interface idiom that each file-name suffix stands for.
  package static let idioms = ["iphone": "Phone", "ipad": "Pad", "vision": "Reality", "mac": "Mac", "tv": "TV"]

  package init(path: String) {
    let parts = path.split(on: "/")
    folder = parts.count > 1 ? parts[0].withoutSuffix(".lproj") : nil
    var name = folder == nil ? path : parts.dropFirst().joined(separator: "/")
    name = name.withoutSuffix(".plist") ?? name
    isInApp = name.ends(with: ".inApp")
    name = name.withoutSuffix(".inApp") ?? name
    device = Self.idioms.keys.first { name.ends(with: "~" + $0) }
    pageName = device.flatMap { name.withoutSuffix("~" + $0) } ?? name
  }

  /// `ipad`, `inapp`, `ipad-inapp`, or empty for the plain file.
  package var suffix: String { [device, isInApp ? "inapp" : nil].compactMap { $0 }.joined(separator: "-") }

  package var label: String {
    let name = device.flatMap { Self.idioms[$0] }.map(Condition.deviceName)
    return isInApp ? name.map { "In the app, \($0)" } ?? "In the app" : name ?? "Standard"
  }
}

extension PageFile {
  /// The rows' offsets, split where a row opens a section.
  package var sections: [Range<Int>] {
    let starts = rows.indices.filter { $0 == 0 || rows[$0].cell.opensSection }
    return zip(starts, starts.dropFirst() + [rows.count]).map { $0..<$1 }
  }

  /// Every text of the file with its row's offset, which is nil for the page's own title.
  package var textUses: [(row: Int?, use: TextUse)] {
    (title.map { [(nil, $0)] } ?? []) + rows.indices.flatMap { row in rows[row].allTexts.map { (row, $0) } }
  }
}
