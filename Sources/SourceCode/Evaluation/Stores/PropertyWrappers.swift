import Basics

/// `@AppStorage("key") var name = value`, and wrappers of the same shape.
extension Evaluator {
  /// The labels that a wrapper's key can have. Nil stands for none.
  private static let keyLabels: Set<String?> = [nil, "key", "forKey", "name"]

  /// What a property gives through its wrappers. Nil if none of them has to do with a key.
  func wrappedValue(of property: Symbol, initialValue: Value?) -> Value? {
    property.wrapperAttributes.firstResult { attribute in
      guard let wrapper = evaluateWrapper(at: attribute, of: property) else { return nil }
      frame.currentCall = attribute
      return runOwnWrapper(wrapper, of: property, initialValue: initialValue)
        ?? readKey(of: wrapper, initialValue: initialValue)
    }
  }

  /// What code gets that uses a wrapped property.
  func currentWrappedValue(of property: Symbol) -> Value {
    let isWorthTime = isThorough || knowledge.knows(.helper(property.name))
    guard isWorthTime, canAffordMore, !isUnderWay(property) else { return .unknown }
    let wrapped = enter(property, receiver: nil, isOnSelf: false) {
      let initialValue = property.value.map { expression in value(of: expression, as: property.typeNames) }
      return wrappedValue(of: property, initialValue: initialValue) ?? .unknown
    }
    // The declared default is what the app starts with, whatever its code makes of that.
    guard let keyRead = wrapped.keyRead, let fallback = keyRead.fallback else { return wrapped }
    guard case .bool(let isOn) = fallback else { return .unknown }
    return isOn ? .unknown : .test(KeyTest(key: keyRead.key, holdsWhenUnset: false))
  }

  /// Runs what a Swift property does when it is assigned. A wrapper is taken to store the value as it is.
  func runSetters(of property: Symbol, receiver: Value?, with assigned: Value) {
    guard canAffordMore, !isUnderWay(property) else { return forgetSharedVariables() }
    let value = typed(assigned, as: property.typeNames)
    if property.hasPropertyWrapper, let origin = withoutReads({ currentWrappedValue(of: property) }) {
      write(value, for: .literal(.text(origin.key)), to: origin.suite)
    }
    _ = enter(property, receiver: receiver, isOnSelf: receiver == frame.receiver) {
      // An observer reads the new value from the property.
      if !property.isComputed { memory[sharedCell(named: property.name)] = value }
      for setter in property.setters { _ = runInPlace(setter, passing: [value]) }
      return .unknown
    }
  }

  /// The first key that the work reads, without any trace of that read in the findings.
  private func withoutReads(_ work: () -> Value) -> KeyUse? {
    let (findingsBefore, wasThorough) = (findings, isThorough)
    findings = Findings()
    isThorough = true
    defer { (findings, isThorough) = (findingsBefore, wasThorough) }
    _ = work()
    return findings.uses.first
  }

  /// Makes an instance of the project's own wrapper, and reads its `wrappedValue`. Nil if that shows no key.
  private func runOwnWrapper(_ wrapper: EvaluatedCall, of property: Symbol, initialValue: Value?) -> Value? {
    let type = String(wrapper.name.dropFirst())
    guard let getter = symbols(named: "wrappedValue", ownedBy: Word(type)).only, getter.isComputed else { return nil }

    var syntax = Call(receiver: nil, name: type, arguments: wrapper.syntax.arguments)
    var arguments = wrapper.arguments
    if let initialValue, let written = property.value {
      syntax.arguments.insert(Call.Argument(label: "wrappedValue", value: written), at: 0)
      arguments.insert(initialValue, at: 0)
    }
    let initializer = EvaluatedCall(syntax, receiver: nil, arguments: arguments, at: wrapper.location)

    let (findingsBefore, wasThorough) = (findings, isThorough)
    isThorough = true
    defer { isThorough = wasThorough }
    let made = follow(initializer) ?? instance(madeBy: initializer)
    let result = enter(getter, receiver: made ?? .unknown, isOnSelf: false, runBody)
    guard result.keyRead == nil else { return result }

    // What it registers still counts where its getter is too involved, but its labels then say more about the default.
    let hasRegistered = findings.uses.dropFirst(findingsBefore.uses.count).contains { use in
      if case .register = use.action { true } else { false }
    }
    if hasRegistered { return .unknown }
    let ownRead = findings.uses.dropFirst(findingsBefore.uses.count).first { use in use.action.isRead }
    guard ownRead == nil || wrapper.arguments.contains(where: { resolvedAsKey($0).text == ownRead?.key }) else {
      return .unknown
    }
    findings = findingsBefore
    return nil
  }

  /// The attribute as a call, such as `@AppStorage("key", store: shared)`. Nil if it has no parentheses.
  private func evaluateWrapper(at attribute: Int, of property: Symbol) -> EvaluatedCall? {
    let source = property.file.source
    let parenthesis = attribute + 1
    guard source.opens(.round, at: parenthesis) else { return nil }

    let parser = Parser(property.declaration.range, in: property.file)
    let arguments = parser.arguments(in: source.inside(parenthesis))
    let values = arguments.map { argument in
      resolved(value(of: argument.value), as: Self.type(ofWrapperArgument: argument, on: property))
    }
    let syntax = Call(receiver: nil, name: source.text(at: attribute), arguments: arguments)
    let location = TokenLocation(file: property.fileIndex, token: attribute)
    return EvaluatedCall(syntax, receiver: nil, arguments: values, at: location)
  }

  /// The names in the argument's type, which tell what `default: .dark` and `store: .standard` mean.
  private static func type(ofWrapperArgument argument: Call.Argument, on property: Symbol) -> [String] {
    guard let label = argument.label else {
      return property.typeNames.filter { name in ScalarType(names: [name]) == nil }
    }
    if isDefaultLabel(label) { return property.typeNames }
    if label == "store" { return ["UserDefaults"] }
    return []
  }

  /// Takes a wrapper that is given a key as a read of that key. Nil if it is given none.
  private func readKey(of wrapper: EvaluatedCall, initialValue: Value?) -> Value? {
    let candidates = wrapper.labeledArguments.filter { label, _ in Self.keyLabels.contains(label) }
    guard let key = candidates.map({ _, value in resolvedAsKey(value) }).first(where: { $0.text != nil }) else {
      return nil
    }
    let result = read(key, from: suite(ofWrapper: wrapper), whenUnset: .null)
    guard let keyRead = result.keyRead else { return nil }
    guard let fallback = wrapper.defaultArgument ?? initialValue ?? wrapper.unlabeledSecondArgument else {
      return result
    }
    return applyFallback(fallback, to: keyRead)
  }

  /// The defaults in which the wrapper keeps its value.
  private func suite(ofWrapper wrapper: EvaluatedCall) -> Suite {
    if let givenSuite = wrapper.arguments.firstResult(of: \.suite) { return givenSuite }
    if wrapper.name == "@AppStorage" {
      let mayHaveOtherStore = wrapper.argument(labeled: "store") != nil || code.choosesStoreForViews
      if mayHaveOtherStore { return .unnamed }
      return .standard
    }
    // `@Default` is the Defaults package's.
    if wrapper.name == "@Default" || knowledge.knows(.propertyWrapper(wrapper.name)) { return .unnamed }
    return .untraced
  }
}

extension KeyUse.Action {
  fileprivate var isRead: Bool {
    if case .read = self { true } else { false }
  }
}

extension EvaluatedCall {
  /// The default in a wrapper such as `@Stored("night", true)`.
  fileprivate var unlabeledSecondArgument: Value? {
    guard syntax.arguments[safe: 1]?.label == nil else { return nil }
    return arguments[safe: 1]
  }
}

extension Symbol {
  /// The system's attributes that keep nothing in the user defaults.
  private static let attributesWithoutStorage: WordSet = [
    "@objc", "@available", "@MainActor", "@nonobjc", "@IBOutlet", "@IBInspectable", "@NSManaged", "@SceneStorage",
  ]

  /// The tokens of a Swift property's attributes that may be wrappers.
  fileprivate var wrapperAttributes: [Int] {
    guard file.language == .swift else { return [] }
    let source = file.source
    let tokensBeforeName = source.outermost(in: declaration.range.lowerBound..<declaration.nameToken)
    return tokensBeforeName.filter { index in
      source.isAttribute(at: index) && !Self.attributesWithoutStorage.has(source[index])
    }
  }

  var hasPropertyWrapper: Bool { !wrapperAttributes.isEmpty }
}
