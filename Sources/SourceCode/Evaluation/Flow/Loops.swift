import Basics

/// Loops. One whose rounds are known is unrolled, and any other runs until more rounds would show nothing new.
extension Evaluator {
  private static let mostUnrolledRounds = 300
  private static let mostRoundsToSettle = 4

  func run(_ loop: Statement.Iteration) -> Flow {
    var sequence = value(of: loop.sequence)
    // Objective-C goes through a dictionary's keys alone.
    if !frame.symbol.isSwift, let table = sequence.table { sequence = member("allKeys", of: table) ?? .unknown }
    return runLoop(over: sequence) { element in
      self.declare(loop.variables, holdingPartsOf: element)
      return self.run(loop.body)
    }
  }

  /// Runs the round for each element where these are known, as in `for key in ["a", "b"]`.
  func runLoop(over sequence: Value, round: @escaping (Value) -> Flow) -> Flow {
    let result = withLanding(.endOfLoop) {
      guard let elements = sequence.elements, elements.count <= Self.mostUnrolledRounds else {
        handOver(sequence)
        runUntilSettled { self.runRound { round(sequence.anyElement) } }
        return .goesOn
      }
      // Without an order, what one round leaves for the next is not known.
      if sequence.list == nil, elements.count > 1 { return runInAnyOrder(elements, round: round) }
      for element in elements {
        guard canAffordMore else {
          runUntilSettled { self.runRound { round(.unknown) } }
          break
        }
        if runRound({ round(element) }) == .leaves { return .leaves }
      }
      return .goesOn
    }
    return Flow(result)
  }

  /// What the rounds put into a dictionary is kept. Any other variable that one of them assigns is spoiled for all.
  private func runInAnyOrder(_ elements: [Value], round: @escaping (Value) -> Flow) -> Flow {
    let assignmentCount = findings.assignedCells.count
    let (findingsBefore, memoryBefore, guardCount) = (findings, memory, guards.count)
    // A trial shows which variables these are, and whether a round can end the loop.
    var mayEndLoop = false
    _ = withLanding(.endOfFunction) {
      _ = runRound { round(.unknown) }
      mayEndLoop = landings.last?.ways.isEmpty == false
      return .goesOn
    }
    let assigned = findings.assignedCells[assignmentCount...].filter { cell in memoryBefore[cell]?.table == nil }
    (findings, memory) = (findingsBefore, memoryBefore)
    guards.removeLast(guards.count - guardCount)

    if mayEndLoop { guards.append(.unknown) }
    for element in elements {
      for cell in assigned { spoil(cell) }
      if mayEndLoop { runPerhaps { self.runRound { round(element) } } } else { _ = runRound { round(element) } }
    }
    for cell in assigned { spoil(cell) }
    return .goesOn
  }

  func run(_ loop: Statement.Repetition) -> Flow {
    let result = withLanding(.endOfLoop) {
      if loop.startsWithBody, runRound({ run(loop.body) }) == .leaves { return .leaves }
      for _ in 0..<Self.mostUnrolledRounds where canAffordMore {
        let guardCount = guards.count
        if testAndRunRound(of: loop) == .leaves { return .leaves }
        // Once it is not known whether the loop goes on, its rounds cannot be counted.
        if guards.count > guardCount || loop.isEndless { break }
      }
      runUntilSettled { self.testAndRunRound(of: loop) }
      return .goesOn
    }
    return Flow(result)
  }

  private func testAndRunRound(of loop: Statement.Repetition) -> Flow {
    let flow = runRound {
      let condition = value(ofConditions: loop.conditions)
      let result = branch(
        on: condition,
        then: { self.run(loop.body).asResult },
        otherwise: {
          self.jump(to: .endOfLoop)
          return nil
        })
      return Flow(result)
    }
    return flow == .leaves ? .leaves : run(loop.afterEachRound)
  }

  private func runRound(_ work: () -> Flow) -> Flow {
    Flow(withLanding(.endOfRound) { inScope(work) })
  }

  /// Stands for any number of rounds.
  private func runUntilSettled(_ round: @escaping () -> Flow) {
    for _ in 0..<Self.mostRoundsToSettle {
      let memoryBefore = memory
      runPerhaps(round)
      if memory == memoryBefore { return }
      if !canAffordMore { break }
    }
    forgetAllVariables()
    runPerhaps(round)
  }
}

extension Value {
  /// What a loop's variables hold where its rounds are not known.
  fileprivate var anyElement: Value {
    if self == .parameter { return self }
    // A store stands for its `dictionaryRepresentation()`.
    return isStore ? .list([.unknown, .someStoredValue]) : .unknown
  }

}

extension Statement.Repetition {
  fileprivate var isEndless: Bool {
    conditions.allSatisfy { condition in
      if case .literal(let literal) = condition.form { !literal.isEmpty } else { false }
    }
  }
}
