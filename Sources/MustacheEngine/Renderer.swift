import Basics
import Phrasing

/// Runs a program's instructions against a stack of values.
struct Renderer {
  private var output = Bytes()
  private var placeholders: [Placeholder] = []
  private var contents = Contents()
  /// Takes the output a piece at a time, if the caller does not want it whole.
  private let usePiece: ((SharedRendering) -> Void)?
  /// A span's bytes must stay in one piece.
  private var openSpanCount = 0

  private let set: TemplateSet
  /// The values of the enclosing sections, the innermost last.
  private var stack: [TemplateValue]
  /// Those of them that have names.
  private var scopes: [any TemplateScope]
  private var indent = Bytes()
  /// Blocks of the enclosing parent tags. The outermost comes first, and wins.
  private var overrides: [Int] = []
  private var inclusionDepth = 0

  private static let inclusionLimit = 32
  private static let usualPieceLength = 32 << 10

  init(set: TemplateSet, stack: [TemplateValue], usePiece: ((SharedRendering) -> Void)? = nil) {
    self.set = set
    self.usePiece = usePiece
    self.stack = stack
    scopes = stack.compactMap(\.scope)
  }

  /// What has been rendered, without the pieces that were handed over.
  var rendering: SharedRendering {
    let whole = RenderedSpan(bytes: output.indices, placeholders: placeholders)
    return SharedRendering(bytes: output, whole: whole, contents: contents.all, escaping: set.escaping)
  }

  private mutating func handOverFullPiece() {
    guard output.count >= Self.usualPieceLength, openSpanCount == 0, let usePiece else { return }
    usePiece(rendering)
    output.removeAll(keepingCapacity: true)
    placeholders.removeAll(keepingCapacity: true)
    contents = Contents()
  }

  mutating func render(_ body: Range<Int>) throws(Diagnostic) {
    var next = body.lowerBound
    while next < body.upperBound {
      let instruction = set.program.instructions[next]
      next += 1
      switch instruction {
      case .text(let range):
        output.write(range, of: set.program.bytes)
      case .lineStart:
        if !indent.isEmpty { output.append(contentsOf: indent) }
      case .variable(let names, let placement):
        write(value(of: names), placement)
      case .entry(let entry, let placement):
        leaveGap(for: .phrase(.entry(entry, []), placement))
      case .words(let use, let end):
        try say(set.program.wordsUses[use])
        next = end
      case .section(let names, let isInverted, let end):
        try renderSection(next..<end, for: value(of: names), isInverted: isInverted)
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

  private mutating func renderSection(_ body: Range<Int>, for value: TemplateValue, isInverted: Bool) throws(Diagnostic)
  {
    guard value.isTruthy != isInverted else { return }
    if isInverted {
      try render(body)
    } else if case .list(let elements) = value {
      for element in elements {
        try render(body, within: element)
        handOverFullPiece()
      }
    } else {
      try render(body, within: value)
    }
  }

  private mutating func render(_ body: Range<Int>, within value: TemplateValue) throws(Diagnostic) {
    if case .spoken(let scope, let speaker) = value { return try render(body, within: scope, spokenBy: speaker) }
    if case .scope(let scope) = value { scopes.append(scope) }
    stack.append(value)
    try render(body)
    if case .scope = stack.removeLast() { scopes.removeLast() }
  }

  private mutating func render(
    _ body: Range<Int>, within scope: any TemplateScope, spokenBy speaker: Speaker
  ) throws(Diagnostic) {
    let start = output.count
    scopes.append(scope)
    stack.append(.scope(scope))
    let span = try span(rendering: body)
    stack.removeLast()
    scopes.removeLast()
    leaveGap(for: .spoken(span, by: speaker), replacingFrom: start)
  }

  /// Renders instructions whose output a placeholder will put in its place.
  private mutating func span(rendering body: Range<Int>) throws(Diagnostic) -> RenderedSpan {
    let start = output.count
    let firstPlaceholder = placeholders.count
    openSpanCount += 1
    try render(body)
    openSpanCount -= 1
    let span = RenderedSpan(bytes: start..<output.count, placeholders: Array(placeholders[firstPlaceholder...]))
    placeholders.removeSubrange(firstPlaceholder...)
    return span
  }

  private mutating func say(_ use: Program.WordsUse) throws(Diagnostic) {
    switch use {
    case .filledByVariables(let entry, let gaps, let placement):
      let values = zip(entry.gaps, gaps).map { name, gap in
        value(of: gap.names).phrase(isCount: name == Entry.countGap, isCode: gap.isCode)
      }
      leaveGap(for: .phrase(.entry(entry, values), placement))
    case .filledByBlocks(let entry, let gaps):
      let start = output.count
      var spans: [RenderedSpan] = []
      for body in gaps { spans.append(try span(rendering: body)) }
      leaveGap(for: .entryAround(entry, gaps: spans), replacingFrom: start)
    }
  }

  private mutating func leaveGap(for content: Content, replacingFrom start: Int? = nil) {
    let replaced = (start ?? output.count)..<output.count
    placeholders.append(Placeholder(replaced: replaced, filling: contents.filling(for: content)))
  }

  /// The first name is looked for from the innermost section outward, and each later one inside the one before.
  private func value(of names: Range<Int>) -> TemplateValue {
    guard !names.isEmpty else { return stack.last ?? .null }
    let first = set.program.names[names.lowerBound]
    guard var value = innermostValue(named: first) else { return .null }
    for index in names.dropFirst() { value = value.scope?.value(named: set.program.names[index]) ?? .null }
    return value
  }

  /// Through the buffer, each scope is asked where it lies. A subscript would copy it first.
  private func innermostValue(named name: VariableName) -> TemplateValue? {
    scopes.withUnsafeBufferPointer { scopes in
      for level in scopes.indices.reversed() {
        if let value = scopes[level].value(named: name) { return value }
      }
      return nil
    }
  }

  private mutating func write(_ value: TemplateValue, _ placement: Placement) {
    switch value {
    case .text(let text): set.escaping.write(text, placement, to: &output)
    case .flag(let flag): output.write(String(flag))
    case .deferred(let text): leaveGap(for: .text(text, placement))
    case .phrase(let phrase): leaveGap(for: .phrase(phrase, placement))
    // A long text can come in parts, which then need not be joined first.
    case .list(let parts): for part in parts { write(part, placement) }
    case .null, .scope, .spoken: break
    }
  }

  /// The call is reached by its index each time: a copy of it would retain all its parts.
  private mutating func include(_ call: Int) throws(Diagnostic) {
    guard let body = try body(of: call) else { return }
    let outerIndent = indent
    let outerOverrideCount = overrides.count
    if let ownIndent = set.program.calls[call].inclusion.indent {
      if !ownIndent.isEmpty { indent += ownIndent }
    } else {
      indent = []
    }
    if !set.program.calls[call].overrides.isEmpty { overrides += set.program.calls[call].overrides }

    inclusionDepth += 1
    try render(body)
    inclusionDepth -= 1

    overrides.removeLast(overrides.count - outerOverrideCount)
    indent = outerIndent
  }

  /// Nil where there is nothing to include.
  private func body(of call: Int) throws(Diagnostic) -> Range<Int>? {
    var body = set.program.calls[call].body
    var dynamicName: String?
    if let names = set.program.calls[call].dynamicName {
      guard case .text(let name) = value(of: names) else { return nil }
      body = set.program.bodies[name]
      dynamicName = name
    }
    var name: String { dynamicName ?? set.program.calls[call].inclusion.name }
    var place: Place { self.set.program.calls[call].inclusion.place }

    if body == nil, set.requiresPartials {
      let hint = didYouMean(name, among: set.program.bodies.keys.sorted())
      throw Diagnostic("there is no template named \(name).\(hint)", at: place)
    }
    if body != nil, inclusionDepth >= Self.inclusionLimit {
      throw Diagnostic("\(name) includes itself without end", at: place)
    }
    return body
  }

  private mutating func expand(_ own: Program.CompiledBlock) throws(Diagnostic) {
    let blocks = set.program.blocks
    func isOverride(_ index: Int) -> Bool { blocks[index].block.name == own.block.name }
    let body = overrides.first(where: isOverride).map { blocks[$0].body } ?? own.body

    let outerIndent = indent
    let outerOverrides = overrides
    // An override that holds a block of its own name must not expand itself.
    overrides.removeAll(where: isOverride)
    indent += own.block.indent
    if own.block.startsLine, !body.isEmpty { output += indent }
    try render(body)
    indent = outerIndent
    overrides = outerOverrides
  }
}
