import Basics

/// The system's calls that take a closure, and whose way of running it is known.
extension Evaluator {
  private static let immediateRunners: Set = ["dispatch_once", "dispatch_sync", "autoreleasepool", "sync", "withLock"]
  /// These run their closure soon enough for it to count as a part of the launch.
  private static let promptRunners: Set = ["dispatch_async", "async", "Task"]
  /// A queue or a lock has one of these in its name.
  private static let queueWords = ["queue", "lock", "main", "global"]

  /// Runs a call such as `queue.sync { … }` or `keys.forEach { … }`. Nil for any other call.
  func runClosureArgument(of call: Call, receiver: Value?) -> Value? {
    guard let last = call.arguments.last?.value else { return nil }
    guard let closure = last.closure else {
      guard call.name == "map" || call.name == "flatMap", let keyRead = receiver?.keyRead else { return nil }
      return value(ofMapping: keyRead, byFunction: last)
    }
    let isOwnMethod = receiver?.typeName.map { type in code.hasSymbol(named: Word(call.name), ownedBy: Word(type)) }
    guard isOwnMethod != true else { return nil }
    if isOfSystem(call), Self.immediateRunners.contains(call.name) { return runInPlace(closure) }
    if isOfSystem(call), Self.promptRunners.contains(call.name) {
      runSoon(closure)
      return .unknown
    }

    guard let receiver else { return nil }
    switch call.name {
    case "forEach", "enumerateKeysAndObjectsUsingBlock", "enumerateObjectsUsingBlock":
      let isEnumeration = call.name != "forEach"
      _ = runLoop(over: mayStopEarly(closure) ? .unknown : receiver) { element in
        let isPair = isEnumeration && receiver.table != nil
        _ = self.runInPlace(closure, passing: isPair ? element.list ?? [] : [element])
        return .goesOn
      }
      return .unknown
    case "map", "flatMap", "compactMap", "filter":
      if let keyRead = receiver.keyRead, call.name != "filter" { return value(ofMapping: keyRead, by: closure) }
      return value(ofTransforming: receiver, by: closure, as: call.name)
    case "reduce" where call.arguments.count == 2 && call.arguments[0].label == "into":
      return value(ofReducing: receiver, into: value(of: call.arguments[0].value), by: closure)
    default:
      return nil
    }
  }

  /// Whether a call such as `sync { … }` goes to Dispatch, and not to something that is only named alike.
  private func isOfSystem(_ call: Call) -> Bool {
    guard let receiver = call.receiver else { return !code.hasFunction(named: call.name) }
    return Self.queueWords.contains(where: (receiver.lastName ?? "").lowercased().has)
  }

  /// Whether the block of an enumeration may write to its last parameter, `stop`.
  private func mayStopEarly(_ block: Closure) -> Bool {
    guard let stop = block.parameters[safe: 2], stop.name != "_" else { return false }
    let source = frame.symbol.file.source
    payForCopying(frame.symbol.tokenCount)
    return frame.symbol.declaration.range.contains { index in
      source.has(Word(stop.name), at: index) && (source.has("=", at: index + 1) || source.has(".", at: index + 1))
    }
  }

  /// `stored.flatMap { Int($0) }` stays nil while the key is unset. A fallback after it counts if the terms are the same.
  private func value(ofMapping keyRead: KeyRead, by closure: Closure) -> Value {
    var mapped = Value.unknown
    let isSet = keyRead.whenUnset == .null ? Guard.isSet(key: keyRead.key) : .unknown
    let mapping = Alternative(condition: isSet) {
      mapped = self.runInPlace(closure, passing: [.keyRead(keyRead)])
      return .null
    }
    _ = takeEach([mapping, Alternative(condition: .unknown) { .null }])
    let isInSameTerms = keyRead.whenUnset == .null && mapped.keyRead?.origin == keyRead.origin
    return isInSameTerms && mapped.keyRead?.whenUnset != .derived
      ? .keyRead(keyRead) : derived(from: [.keyRead(keyRead)])
  }

  /// `stored.flatMap(Int.init)` and `stored.flatMap(Mode.init(rawValue:))` only change the type.
  private func value(ofMapping keyRead: KeyRead, byFunction function: Expression) -> Value {
    var type: Expression?
    if case .member(let base, "init") = function.form { type = base }
    if case .call(let call) = function.form, call.name == "init" { type = call.receiver }

    let typeName = type?.lastName ?? ""
    let keepsTerms = ScalarType(names: [typeName]) != nil || code.kinds(ofType: Word(typeName)).contains(.enum)
    guard keepsTerms, keyRead.whenUnset == .null else { return derived(from: [.keyRead(keyRead)]) }
    if typeName != "String" { findings.add(.read(as: .number), about: keyRead) }
    return .keyRead(keyRead)
  }

  /// The list that `map`, `flatMap`, `compactMap` or `filter` makes.
  private func value(ofTransforming sequence: Value, by closure: Closure, as method: String) -> Value {
    var results: [Value] = []
    // Filtering a dictionary gives a dictionary.
    var isKnown = sequence.elements != nil && (sequence.table == nil || method != "filter")
    _ = runLoop(over: sequence) { element in
      let result = self.runInPlace(closure, passing: [element])
      self.lose(result.unlessTruthValue)
      let kept = Self.elements(keptBy: method, of: element, giving: result)
      isKnown = isKnown && kept != nil && element != .unknown
      results += (kept ?? []).map(self.asElement)
      return .goesOn
    }
    guard isKnown else { return .unknown }
    return sequence.list == nil ? .unorderedList(results) : .list(results)
  }

  /// What one element adds to the new list. Nil if that is not known.
  private static func elements(keptBy method: String, of element: Value, giving result: Value) -> [Value]? {
    switch method {
    case "map": return [result]
    case "flatMap": return result.list
    case "filter": return result.asConstantCondition.map { holds in holds ? [element] : [] }
    default:
      if result == .null { return [] }
      return result.isNeverNil ? [result] : nil
    }
  }

  /// `rows.reduce(into: [:]) { all, row in … }`.
  private func value(ofReducing sequence: Value, into initial: Value, by closure: Closure) -> Value {
    let names = closure.parameterNames
    return inScope {
      declare(names[0], holding: initial)
      _ = runLoop(over: sequence) { element in
        self.declare(Array(names.dropFirst()), holdingPartsOf: element)
        _ = self.runFunction(closure.body)
        return .goesOn
      }
      return value(ofName: names[0], at: locationOfCurrentCall)
    }
  }
}
