/// The author's Markdown files, by their path in the notes folder.
package struct Notes: Sendable {
  /// The folder as messages name it.
  package let location: String
  package let files: [String: String]

  package let images: [String: Image]

  package init(location: String = "", files: [String: String] = [:], images: [String: Image] = [:]) {
    (self.location, self.files, self.images) = (location, files, images)
  }
}
