/// A file, and a spot in it where one is known.
package struct Place: Sendable, Hashable, CustomStringConvertible {
  /// For a file of the input, its path from the input's top. For any other, the path that the user gave.
  package let file: String
  package let position: SourcePosition?
  /// Which row of a page this is in, from 0. It finds the row even in a binary plist, which has no positions.
  package let rowIndex: Int?

  package init(_ file: String, at position: SourcePosition? = nil, rowIndex: Int? = nil) {
    self.file = file
    self.position = position
    self.rowIndex = rowIndex
  }

  /// `file:line:column`, as far as it is known.
  package var description: String {
    guard let position else { return file }
    guard position.hasColumn else { return fileAndLine }
    return "\(fileAndLine):\(position.column)"
  }

  /// `file:line`, or the file alone where the format has no lines.
  package var fileAndLine: String {
    guard let position else { return file }
    return "\(file):\(position.line)"
  }
}
