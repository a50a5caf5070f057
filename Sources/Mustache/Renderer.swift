import Basics

struct Renderer {
  private let set: TemplateSet
  private var contexts: [TemplateValue]
  private(set) var output = Bytes()
  private(set) var holes: [Stencil.Hole] = []
  private var indent = Bytes()
  /// Blocks of the enclosing parent tags. The outermost comes first, and wins.
  private var overrides: [Int] = []
  private var depth = 0

  init(set: TemplateSet, contexts: [TemplateValue]) { (self.set, self.contexts) = (set, contexts) }

  mutating func render(_ body: Range<Int>) throws(Diagnostic) {
    var next = body.lowerBound
    while next < body.upperBound {
      let instruction = set.program.instructions[next]
      next += 1
      switch instruction {
      case .text(let range):
        set.program.bytes.withUnsafeBufferPointer {
          output.append(contentsOf: UnsafeBufferPointer(rebasing: $0[range]))
        }
      case .lineStart: if !indent.isEmpty { output.append(contentsOf: indent) }
      case .variable(let names, let placement): write(value(of: names), placement)
      case .section(let names, let isInverted, let end):
        try render(next..<end, for: value(of: names), isInverted: isInverted)
        next = end
      case .partial(let call, let end):
        try include(call)
        next = end
      case .block(let block, let end):
        try expand(set.program.blocks[block])
        next = end
      }
    }
  }

  private mutating func render(_ body: Range<Int>, for value: TemplateValue, isInverted: Bool) throws(Diagnostic) {
    guard value.isTruthy != isInverted else { return }
    if isInverted {
      try render(body)
    } else if case .list(let values) = value {
      for element in values { try render(body, within: element) }
    } else {
      try render(body, within: value)
    }
  }

  private mutating func render(_ body: Range<Int>, within context: TemplateValue) throws(Diagnostic) {
    contexts.append(context)
    try render(body)
    contexts.removeLast()
  }

  private func value(of names: Range<Int>) -> TemplateValue {
    guard let first = names.first.map({ set.program.names[$0] }) else { return contexts.last ?? .null }
    for index in contexts.indices.reversed() {
      guard case .fields(let fields) = contexts[index], var value = fields[first] else { continue }
      for place in names.dropFirst() {
        guard case .fields(let inner) = value, let member = inner[set.program.names[place]] else { return .null }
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

  private mutating func include(_ call: Int) throws(Diagnostic) {
    var (body, dynamicName): (Range<Int>?, String?) = (set.program.calls[call].body, nil)
    if let names = set.program.calls[call].dynamicName {
      guard case .string(let name) = value(of: names) else { return }
      (body, dynamicName) = (set.program.bodies[name], name)
    }
    guard let body, depth < 32 else {
      if body == nil, !set.requiresPartials { return }
      let inclusion = set.program.calls[call].inclusion
      let name = dynamicName ?? inclusion.name
      let absent = "there is no template named \(name).\(didYouMean(name, among: set.program.bodies.keys.sorted()))"
      throw Diagnostic(
        body == nil ? absent : "\(name) includes itself without end", file: inclusion.file, at: inclusion.position)
    }
    let (outerIndent, overrideCount) = (indent, overrides.count)
    indent = set.program.calls[call].inclusion.indent.map { $0.isEmpty ? outerIndent : outerIndent + $0 } ?? []
    if !set.program.calls[call].overrides.isEmpty { overrides += set.program.calls[call].overrides }
    depth += 1
    try render(body)
    depth -= 1
    overrides.removeLast(overrides.count - overrideCount)
    indent = outerIndent
  }

  private mutating func expand(_ slot: Program.Slot) throws(Diagnostic) {
    let (outerIndent, outerOverrides, blocks) = (indent, overrides, set.program.blocks)
    let body = overrides.first { blocks[$0].block.name == slot.block.name }.map { blocks[$0].body } ?? slot.body
    // An override that holds a block of its own name must not expand itself.
    overrides.removeAll { blocks[$0].block.name == slot.block.name }
    indent += slot.block.indent
    if slot.block.startsLine, !body.isEmpty { output += indent }
    try render(body)
    (indent, overrides) = (outerIndent, outerOverrides)
  }
}
