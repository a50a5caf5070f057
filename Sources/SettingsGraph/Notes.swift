import Basics

/// The author's Markdown files, by their path in the notes folder.
package struct Notes: Sendable {
  /// The folder as messages name it.
  package let location: String
  package let files: [String: String]

  package let images: [String: Image]

  package init(location: String = "", files: [String: String] = [:], images: [String: Image] = [:]) {
    (self.location, self.files, self.images) = (location, files, images)
  }

  /// Of several bundles, each has the notes in the folder named like its site, else those outside all such folders.
  package func serving(_ folder: String, among folders: [String]) -> Notes {
    let hasOwn = files.keys.contains { $0.relative(to: folder) != nil }
    func select<Content>(_ all: [String: Content]) -> [String: Content] {
      let own = all.compactMap { path, content in
        (hasOwn ? path.relative(to: folder) : folders.contains(path.split(on: "/")[0]) ? nil : path).map {
          ($0, content)
        }
      }
      return Dictionary(own) { $1 }
    }
    return Notes(
      location: hasOwn ? location.appending(path: folder) : location, files: select(files), images: select(images))
  }
}
