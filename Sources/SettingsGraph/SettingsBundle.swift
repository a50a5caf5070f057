import Basics
import PropertyLists

/// An index into `SettingsBundle.languages`. The development language is 0.
package typealias LanguageID = Int
/// An index into `SettingsBundle.pages`.
package typealias PageID = Int
/// An index into `SettingsBundle.files`.
package typealias FileID = Int
/// An index into `SettingsBundle.texts`.
package typealias TextID = Int

/// All that was read from one bundle.
package struct SettingsBundle: Sendable {
  package var app = AppInfo()
  /// The bundle's folder as messages name it.
  package var location = ""
  /// The bundle's place inside the input. Empty when the input is the bundle.
  package var pathInInput = ""
  package var languages: [Language] = []
  /// In the order of the page tree: each page before its children.
  package var pages: [Page] = []
  package var files: [PageFile] = []
  package var texts: [LocalizedText] = []
  package var tables: [StringsTable] = []
  /// Paths of all the bundle's files.
  package var fileNames: [String] = []
  /// Plists and images that could not be read.
  package var failures: [FileFailure] = []
  /// Symbolic links that were not followed, because they lead out of the input or nowhere.
  package var unfollowedLinks: [String] = []

  package init() {}

  /// Lends the row: a getter would copy all its parts for each look at one of them.
  package subscript(place: RowPlace) -> Row {
    _read { yield files[place.file].rows[place.row] }
  }

  package var root: PageID? { pages.first?.isRoot == true ? 0 : nil }

  /// The failures, and the plists that are links which were not followed.
  package var unreadFiles: [FileFailure] {
    failures
      + unfollowedLinks.filter { $0.ends(with: ".plist") }.map {
        FileFailure(path: $0, error: Diagnostic("this symbolic link leads out of the input, or nowhere", kind: .syntax))
      }
  }

  /// Whether the input is one page, so that its folder may hold pages that were not read.
  package var isOnePage: Bool { pathInInput.ends(with: ".plist") }

  /// Whether a plist could not be read, so that keys may be missing.
  package var isIncomplete: Bool { unreadFiles.contains { $0.path.ends(with: ".plist") } }

  package var allRows: [RowPlace] { pages.flatMap(\.files).flatMap(places) }

  package var imageReferences: [ImageReference] {
    allRows.flatMap { self[$0].appearance.images + self[$0].nested.flatMap(\.appearance.images) }
  }

  package func places(in file: FileID) -> [RowPlace] { files[file].rows.indices.map { RowPlace(file: file, row: $0) } }

  package func page(of place: RowPlace) -> Page { pages[files[place.file].page] }

  /// The page with this name, which may be given as a file name and in any letter case.
  package func page(named name: String) -> PageID? {
    let name = name.withoutSuffix(".plist") ?? name
    return pages.firstIndex { $0.name == name } ?? pages.firstIndex { $0.name.lowercased() == name.lowercased() }
      ?? pages.firstIndex { $0.name.fileName.lowercased() == name.lowercased() }
  }

  package func shown(_ use: TextUse?, in language: LanguageID) -> String? {
    use.map { texts[$0.id].resolutions[language].shown }
  }
}

package struct AppInfo: Sendable {
  package var name = "Settings"
  package var identifier: String?
  package var version: String?
  package var icon: Image?

  package init() {}
}

package struct FileFailure: Sendable {
  package let path: String
  package let error: Diagnostic

  package init(path: String, error: Diagnostic) { (self.path, self.error) = (path, error) }
}

/// Where a row stands: `row` indexes the file's `rows`.
package struct RowPlace: Sendable, Hashable {
  package let file: FileID
  package let row: Int

  package init(file: FileID, row: Int) { (self.file, self.row) = (file, row) }
}
