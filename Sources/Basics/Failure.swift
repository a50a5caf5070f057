/// Why a command cannot run, worded for the person who ran it.
package struct Failure: Error, Equatable, CustomStringConvertible {
  package let description: String

  package init(_ description: String) { self.description = description }

  package init(_ description: String, file: String, at position: SourcePosition? = nil) {
    self.description = "\(file.located(at: position)): \(description)"
  }
}
