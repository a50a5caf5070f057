import Basics

/// Loops. One whose rounds are known is unrolled, and any other runs until more rounds would show nothing new.
extension Evaluator {
  private static let mostUnrolledRounds = 300
  private static let mostRoundsToSettle = 4

  func run(_ loop: Statement.Iteration) -> Flow {
    let sequence = value(of: loop.sequence)
    // A dictionary has no order, so what one round leaves for the next is not known.
    let hasNoOrder = (sequence.table?.entries.count ?? 0) > 1
    let orderDependent = hasNoOrder ? variables(namedIn: loop.tokens).filter(\.isMutable) : []
    func spoilOrderDependentVariables() {
      for variable in orderDependent where memory[variable.cell]?.table == nil { spoil(variable.cell) }
    }

    defer { spoilOrderDependentVariables() }
    return runLoop(over: sequence, givesOnlyKeys: !frame.symbol.isSwift) { element in
      spoilOrderDependentVariables()
      self.declare(loop.variables, holdingPartsOf: element)
      return self.run(loop.body)
    }
  }

  /// Runs the round for each element where these are known, as in `for key in ["a", "b"]`.
  func runLoop(over sequence: Value, givesOnlyKeys: Bool = false, round: @escaping (Value) -> Flow) -> Flow {
    let result = withLanding(.endOfLoop) {
      guard let elements = sequence.elements(givingOnlyKeys: givesOnlyKeys), elements.count <= Self.mostUnrolledRounds
      else {
        handOver(sequence)
        runUntilSettled { self.runRound { round(sequence.anyElement) } }
        return .goesOn
      }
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
    for variable in frame.scopes.flatMap(\.values) where variable.isMutable { spoil(variable.cell) }
    forgetSharedVariables()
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

  /// What a loop goes through. Nil if that is not known.
  fileprivate func elements(givingOnlyKeys: Bool) -> [Value]? {
    guard let table else { return list }
    guard table.hasOnlyKnownKeys else { return nil }
    return table.orderedEntries.map { key, entry in givingOnlyKeys ? key : .list([key, entry.value]) }
  }
}

extension Statement.Repetition {
  fileprivate var isEndless: Bool {
    conditions.allSatisfy { condition in
      if case .literal(let literal) = condition.form { !literal.isEmpty } else { false }
    }
  }
}
