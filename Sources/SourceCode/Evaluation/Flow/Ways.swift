import Basics

/// One way through the code, at the point where it meets others.
struct Way {
  /// What it gives: a function's result, or one side of a conditional expression. Nil if it throws an error.
  let value: Value?
  let memory: Memory
  /// What must hold for it to be taken, since the ways parted.
  let guards: [Guard]
}

/// A place that jumps lead to, with the ways that have come to it.
final class Landing {
  enum Kind { case endOfFunction, endOfLoop, endOfRound, handler }

  let kind: Kind
  /// How many of the evaluator's guards hold for all of its ways.
  let guardCount: Int
  var ways: [Way] = []
  /// Whether a jump has gone past it, so that what follows it may not be reached.
  var isJumpedOver = false

  init(_ kind: Kind, guardCount: Int) {
    self.kind = kind
    self.guardCount = guardCount
  }
}

/// Parting the ways through the code, and bringing them together again.
extension Evaluator {
  /// Code that runs only if a condition holds. Its work gives nil if it ends in a jump.
  struct Alternative {
    let condition: Guard
    let work: () -> Value?
  }

  /// Runs each alternative from the same memory, and goes on with what all that come to their end agree on.
  ///
  /// Nil if every one of them jumps.
  func takeEach(_ alternatives: [Alternative]) -> Value? {
    let memoryAtFork = memory
    let guardCount = guards.count
    var ways: [Way] = []
    for alternative in alternatives {
      memory = memoryAtFork
      guards.append(alternative.condition)
      if let result = alternative.work() { ways.append(currentWay(giving: result, after: guardCount)) }
      guards.removeLast(guards.count - guardCount)
    }
    guard !ways.isEmpty else { return nil }

    let hasJump = ways.count < alternatives.count || ways.contains { way in way.guards.count > 1 }
    let result = rejoin(ways)
    if hasJump { guards += Self.guardsAfterJump(from: ways) }
    return result
  }

  /// Runs code that may not be reached.
  func runPerhaps(_ work: @escaping () -> Flow) {
    _ = takeEach([
      Alternative(condition: .unknown) { work().asResult },
      Alternative(condition: .unknown) { .null },
    ])
  }

  /// What holds for the code after some ways have left.
  private static func guardsAfterJump(from ways: [Way]) -> [Guard] {
    if let only = ways.only { return only.guards }
    let isTakenWhileUnset = ways.firstResult { way -> Guard? in
      guard case .isUnset = way.guards.only else { return nil }
      return way.guards.first
    }
    return [isTakenWhileUnset ?? .unknown]
  }

  /// Does the work, and goes on from its end and from every jump to the landing. Nil if no way comes there.
  func withLanding(_ kind: Landing.Kind, _ work: () -> Flow) -> Value? {
    let landing = Landing(kind, guardCount: guards.count)
    landings.append(landing)
    let flow = work()
    landings.removeLast()
    let isUnused = landing.ways.isEmpty && kind != .endOfFunction
    if isUnused { return flow.asResult }

    if flow == .goesOn { landing.ways.append(currentWay(giving: .null, after: landing.guardCount)) }
    guards.removeLast(guards.count - landing.guardCount)
    guard !landing.ways.isEmpty else { return nil }
    let result = rejoin(landing.ways)
    if landing.isJumpedOver { guards.append(.unknown) }
    return result
  }

  /// Takes the current way to the innermost landing of that kind, or else to the function's end.
  func jump(to kind: Landing.Kind, giving result: Value? = .null) {
    for landing in landings.reversed() {
      guard landing.kind == kind || landing.kind == .endOfFunction else {
        landing.isJumpedOver = true
        continue
      }
      landing.ways.append(currentWay(giving: result, after: landing.guardCount))
      return
    }
  }

  func currentWay(giving result: Value?, after guardCount: Int) -> Way {
    payForCopying(guards.count + memory.values.count)
    return Way(value: result, memory: memory, guards: Array(guards.dropFirst(guardCount)))
  }

  /// Gives every variable one value for all the ways, and likewise what they give.
  func rejoin(_ ways: [Way]) -> Value {
    guard let first = ways.first else { return .unknown }
    memory = first.memory
    let differing = ways.dropFirst().filter { way in way.memory != first.memory }
    let changedCells = differing.flatMap { way in first.memory.cells(thatDifferIn: way.memory) }
    payForCopying(ways.count * first.memory.values.count)

    for cell in changedCells.distinct() {
      memory[cell] = mergedValue(in: cell, on: ways)
    }
    let outcomes = ways.compactMap { way in way.value.map { value in Outcome(value: value, guards: way.guards) } }
    return merged(outcomes)
  }

  private func mergedValue(in cell: Cell, on ways: [Way]) -> Value? {
    let assigned = ways.compactMap { way in way.memory[cell].map { Outcome(value: $0, guards: way.guards) } }
    payForCopying(assigned.map(\.value.size).reduce(0, +))
    guard assigned.count < ways.count else { return merged(assigned) }
    // A local variable that one way lacks has ended with its block.
    guard let name = cell.sharedName else { return nil }

    guard let keyRead = assigned.firstResult(of: \.value.keyRead) else { return assigned.map(\.value).anyOne.spoiled }
    // A property or global keeps its declared value on the ways that do not assign it.
    let declared = initialValue(ofVariable: name)
    let dependsOnKey = assigned.contains { outcome in outcome.guards.contains(.isSet(key: keyRead.key)) }
    // A tweak often leaves its variables alone while its file of preferences is absent.
    let mayStayOn = keyRead.origin.suite != .standard && declared.asConstantCondition == true
    guard dependsOnKey || mayStayOn else { return merged(assigned) }
    return merged(ways.map { way in Outcome(value: way.memory[cell] ?? declared, guards: way.guards) })
  }
}

extension Memory {
  fileprivate func cells(thatDifferIn other: Memory) -> [Cell] {
    let changed = values.filter { cell, value in other[cell] != value }.keys
    let added = other.values.keys.filter { cell in self[cell] == nil }
    return changed + added
  }
}
