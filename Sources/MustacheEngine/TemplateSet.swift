import Basics

/// Templates that include one another by name, and the escaping that their output format needs.
package struct TemplateSet: Sendable {
  let templates: [String: Template]
  let program: Program
  let escaping: Escaping
  /// The specification prints nothing for a partial that does not exist. A person editing templates wants an error.
  let requiresPartials: Bool

  package init(_ templates: [String: Template], requiresPartials: Bool = true, escaping: Escaping) {
    self.templates = templates
    self.requiresPartials = requiresPartials
    self.escaping = escaping
    program = Program(templates)
  }

  /// Renders all that is the same in every language. Where several of the values have a name, the last one's counts.
  package func sharedRendering(of name: String, with values: [TemplateValue]) throws(Diagnostic) -> SharedRendering {
    var renderer = Renderer(set: self, stack: values)
    try renderer.render(try body(of: name))
    return renderer.rendering
  }

  /// The same in pieces, for a document so large that it should never be in memory as a whole.
  package func render(
    _ name: String, with values: [TemplateValue], usePiece: @escaping (SharedRendering) -> Void
  ) throws(Diagnostic) {
    var renderer = Renderer(set: self, stack: values, usePiece: usePiece)
    try renderer.render(try body(of: name))
    usePiece(renderer.rendering)
  }

  private func body(of name: String) throws(Diagnostic) -> Range<Int> {
    guard let body = program.bodies[name] else { throw Diagnostic("there is no template named \(name)") }
    return body
  }
}
