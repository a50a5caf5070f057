import Basics

/// A bundle with just one fault, and what its rule must say about it.
package struct RuleExample: Sendable {
  /// Stands in an example's file where the finding must point.
  private static let marker = "‸"

  package let rule: String
  package let message: String
  /// Without the marker.
  package let files: Files
  package let file: String
  package let position: SourcePosition?

  /// For a finding without a position, or in a file that can hold no marker, `place` says where it is.
  init(_ rule: String, _ markedFiles: Files, says message: String, at place: Place? = nil) {
    var files = markedFiles
    var place = place
    for (path, file) in markedFiles {
      guard let offset = file.content.find(Self.marker) else { continue }
      var counter = PositionCounter()
      place = Place(path, at: counter.position(of: offset, in: file.content))
      files[path] = file.content.text.replacing(Self.marker, with: "")
    }
    self.rule = rule
    self.message = message
    self.files = files
    file = place?.file ?? ""
    position = place?.position
  }
}
