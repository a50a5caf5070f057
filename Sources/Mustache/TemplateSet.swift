import Basics

/// Templates that include one another by name, and the escaping that their output format needs.
package struct TemplateSet: Sendable {
  package typealias Escape = @Sendable (_ text: String, _ placement: Placement, _ output: inout Bytes) -> Void

  let program: Program
  let escape: Escape
  /// The specification prints nothing for a partial that does not exist. A person editing templates wants an error.
  let requiresPartials: Bool

  package init(_ templates: [String: Template], requiresPartials: Bool = true, escape: @escaping Escape) {
    (program, self.requiresPartials, self.escape) = (Program(templates), requiresPartials, escape)
  }

  /// Renders everything but the holes in `context`.
  package func stencil(_ name: String, _ context: some TemplateRepresentable) throws(Diagnostic) -> Stencil {
    guard let body = program.bodies[name] else { throw Diagnostic("there is no template named \(name)") }
    var renderer = Renderer(set: self, contexts: [context.templateValue])
    try renderer.render(body)
    return Stencil(bytes: renderer.output, holes: renderer.holes, escape: escape)
  }

  /// Renders a context that has no holes.
  package func render(_ name: String, _ context: some TemplateRepresentable) throws(Diagnostic) -> Bytes {
    try stencil(name, context).bytes
  }
}

/// A rendered template with holes. Filling it costs little more than a copy, so one rendering serves every language.
package struct Stencil: Sendable {
  struct Hole {
    let offset: Int
    let number: Int
    let placement: Placement
  }

  let bytes: Bytes
  let holes: [Hole]
  let escape: TemplateSet.Escape

  package func filled(with texts: [String]) -> Bytes {
    var output = Bytes()
    output.reserveCapacity(bytes.count + holes.count * 32)
    bytes.withUnsafeBufferPointer { bytes in
      var start = 0
      for hole in holes {
        output.append(contentsOf: UnsafeBufferPointer(rebasing: bytes[start..<hole.offset]))
        if hole.placement == .raw {
          output.write(texts[hole.number])
        } else {
          escape(texts[hole.number], hole.placement, &output)
        }
        start = hole.offset
      }
      output.append(contentsOf: UnsafeBufferPointer(rebasing: bytes[start...]))
    }
    return output
  }
}
