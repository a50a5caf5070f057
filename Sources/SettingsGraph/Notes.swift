import Basics

/// The author's Markdown files and their images, by their paths in the notes folder.
package struct Notes: Sendable {
  /// The folder as messages name it.
  package let location: String
  package let files: [String: String]
  package let images: [String: Image]

  package init(location: String = "", files: [String: String] = [:], images: [String: Image] = [:]) {
    self.location = location
    self.files = files
    self.images = images
  }

  /// The folder of the notes that users may read.
  private static let publicFolder = "public"

  /// Those for the audience. `public/` may stand at the top, or in the folder of one of several bundles.
  package func selecting(for audience: Audience) -> Notes {
    switch audience {
    case .team: selecting(location: location) { path in Self.pathAmongPublicNotes(path) == nil ? path : nil }
    case .users: selecting(location: location.appending(path: Self.publicFolder), newPath: Self.pathAmongPublicNotes)
    }
  }

  /// The path without `public/`. Nil for a file that is not public.
  private static func pathAmongPublicNotes(_ path: String) -> String? {
    let folders = path.folder.lowercased().pathParts
    // Under pages/, it would be the folder of a plist.
    let mayBePublic = folders.prefix(2).prefix { name in name != "pages" }
    guard let position = mayBePublic.firstIndex(of: publicFolder) else { return nil }
    var parts = path.pathParts
    parts.remove(at: position)
    return parts.joined(separator: "/")
  }

  /// Of several bundles, each has the notes in the folder named like its site, else those outside all such folders.
  package func serving(_ siteFolder: String, among siteFolders: [String]) -> Notes {
    if files.keys.contains(where: { $0.isInside(siteFolder) }) {
      return selecting(location: location.appending(path: siteFolder)) { $0.relative(to: siteFolder) }
    }
    return selecting(location: location) { path in siteFolders.contains(path.pathParts[0]) ? nil : path }
  }

  /// `newPath` gives nil for a file that is left out.
  private func selecting(location: String, newPath: (String) -> String?) -> Notes {
    func select<Content>(_ all: [String: Content]) -> [String: Content] {
      var selected: [String: Content] = [:]
      for (path, content) in all {
        if let path = newPath(path) { selected[path] = content }
      }
      return selected
    }
    return Notes(location: location, files: select(files), images: select(images))
  }
}
