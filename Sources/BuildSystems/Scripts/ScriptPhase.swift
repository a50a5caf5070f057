/// A shell script that a target runs while it is built. It is only ever read.
package struct ScriptPhase: Sendable, Equatable {
  package let name: String?
  package let text: String
  /// What the phase declares to read and to write, with build settings unexpanded.
  package let inputPaths: [String]
  package let outputPaths: [String]

  package init(name: String? = nil, text: String, inputPaths: [String] = [], outputPaths: [String] = []) {
    self.name = name
    self.text = text
    self.inputPaths = inputPaths
    self.outputPaths = outputPaths
  }
}
