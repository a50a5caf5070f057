import Basics

struct Renderer {
  private let set: TemplateSet
  private var contexts: [TemplateValue]
  private(set) var output = Bytes()
  private(set) var holes: [Stencil.Hole] = []
  private var indent = Bytes()
  /// Blocks of the enclosing parent tags. The outermost comes first, and wins.
  private var overrides: [Block] = []
  private var depth = 0

  init(set: TemplateSet, contexts: [TemplateValue]) { (self.set, self.contexts) = (set, contexts) }

  mutating func render(_ nodes: [Node]) throws(Failure) {
    for node in nodes {
      switch node {
      case .text(let bytes): output.append(contentsOf: bytes)
      case .lineStart: if !indent.isEmpty { output.append(contentsOf: indent) }
      case .variable(let variable, let placement): write(value(of: variable), placement)
      case .section(let variable, let isInverted, let inner):
        let value = value(of: variable)
        guard value.isTruthy != isInverted else { continue }
        if isInverted {
          try render(inner)
        } else if case .list(let values) = value {
          for element in values { try render(inner, within: element) }
        } else {
          try render(inner, within: value)
        }
      case .partial(let inclusion): try include(inclusion)
      case .block(let block): try expand(block)
      }
    }
  }

  private mutating func render(_ nodes: [Node], within context: TemplateValue) throws(Failure) {
    contexts.append(context)
    try render(nodes)
    contexts.removeLast()
  }

  private func value(of variable: Variable) -> TemplateValue {
    guard let first = variable.parts.first else { return contexts.last ?? .null }
    for index in contexts.indices.reversed() {
      guard case .fields(let fields) = contexts[index], var value = fields[first] else { continue }
      for place in 1..<variable.parts.count {
        guard case .fields(let inner) = value, let member = inner[variable.parts[place]] else { return .null }
        value = member
      }
      return value
    }
    return .null
  }

  private mutating func write(_ value: TemplateValue, _ placement: Placement) {
    switch value {
    case .string(let text): if placement == .raw { output.write(text) } else { set.escape(text, placement, &output) }
    case .bool(let flag): output.write(String(flag))
    case .hole(let number): holes.append(.init(offset: output.count, number: number, placement: placement))
    case .null, .list, .fields: break
    }
  }

  private mutating func include(_ inclusion: Inclusion) throws(Failure) {
    var name = inclusion.name
    if let variable = inclusion.dynamicName {
      guard case .string(let text) = value(of: variable) else { return }
      name = text
    }
    guard let template = set.templates[name] else {
      guard set.requiresPartials else { return }
      let hint = didYouMean(name, among: set.templates.keys.sorted())
      throw Failure("there is no template named \(name).\(hint)", file: inclusion.file, at: inclusion.position)
    }
    guard depth < 32 else {
      throw Failure("\(name) includes itself without end", file: inclusion.file, at: inclusion.position)
    }
    let (outerIndent, overrideCount) = (indent, overrides.count)
    indent = inclusion.indent.map { outerIndent + $0 } ?? []
    overrides += inclusion.blocks
    depth += 1
    try render(template.nodes)
    depth -= 1
    overrides.removeLast(overrides.count - overrideCount)
    indent = outerIndent
  }

  private mutating func expand(_ block: Block) throws(Failure) {
    let (outerIndent, outerOverrides) = (indent, overrides)
    let nodes = overrides.first { $0.name == block.name }?.nodes ?? block.nodes
    // An override that holds a block of its own name must not expand itself.
    overrides.removeAll { $0.name == block.name }
    indent += block.indent
    if block.startsLine, !nodes.isEmpty { output += indent }
    try render(nodes)
    (indent, overrides) = (outerIndent, outerOverrides)
  }
}
