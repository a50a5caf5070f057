import Basics

/// A set's templates as one flat list of instructions. They hold only numbers, so that threads which share a program
/// do not contend for reference counts.
struct Program: Sendable {
  enum Instruction: Sendable {
    /// A range of `bytes`.
    case text(Range<Int>)
    case lineStart
    /// A range of `names`.
    case variable(Range<Int>, Placement)
    /// The body follows, up to `end`.
    case section(Range<Int>, isInverted: Bool, end: Int)
    /// An index into `calls`. The blocks that it overrides follow, up to `end`.
    case partial(Int, end: Int)
    /// An index into `blocks`. The default content follows, up to `end`.
    case block(Int, end: Int)
  }

  struct Call: Sendable {
    let inclusion: Inclusion
    let dynamicName: Range<Int>?
    var overrides: [Int] = []
    /// Known ahead unless the name is dynamic.
    var body: Range<Int>?
  }

  struct Slot: Sendable {
    let block: Block
    var body = 0..<0
  }

  private(set) var instructions: [Instruction] = []
  private(set) var bytes = Bytes()
  private(set) var names: [Name] = []
  private(set) var calls: [Call] = []
  private(set) var blocks: [Slot] = []
  private(set) var bodies: [String: Range<Int>] = [:]

  init(_ templates: [String: Template]) {
    for (name, template) in templates { bodies[name] = add(template.nodes) }
    for call in calls.indices { calls[call].body = bodies[calls[call].inclusion.name] }
  }

  private mutating func add(_ variable: Variable) -> Range<Int> {
    names += variable.parts
    return names.count - variable.parts.count..<names.count
  }

  private mutating func add(_ block: Block) -> Int {
    let body = add(block.nodes)
    blocks.append(Slot(block: block, body: body))
    return blocks.count - 1
  }

  private mutating func add(_ nodes: [Node]) -> Range<Int> {
    let start = instructions.count
    for node in nodes {
      // The place is taken first, because what the node holds comes after it.
      let place = instructions.count
      instructions.append(.lineStart)
      switch node {
      case .lineStart: break
      case .text(let text):
        bytes += text
        instructions[place] = .text(bytes.count - text.count..<bytes.count)
      case .variable(let variable, let placement): instructions[place] = .variable(add(variable), placement)
      case .section(let variable, let isInverted, let inner):
        instructions[place] = .section(add(variable), isInverted: isInverted, end: add(inner).upperBound)
      case .partial(let inclusion):
        let call = Call(
          inclusion: inclusion, dynamicName: inclusion.dynamicName.map { add($0) },
          overrides: inclusion.blocks.map { add($0) })
        calls.append(call)
        instructions[place] = .partial(calls.count - 1, end: instructions.count)
      case .block(let block): instructions[place] = .block(add(block), end: instructions.count)
      }
    }
    return start..<instructions.count
  }
}
