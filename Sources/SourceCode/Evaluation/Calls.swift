import Basics

/// Calls, and following them into the project's own functions.
extension Evaluator {
  private static let deepestCall = 6
  /// In tokens: a function this short is followed whatever it is given.
  private static let sizeOfTrivialHelper = 50
  /// In tokens: a function this short is followed when it is given a store, or something read from one.
  private static let sizeOfHelper = 300
  /// These run their closure at once, or as good as.
  private static let immediateRunners: Set = [
    "dispatch_once", "dispatch_sync", "sync", "dispatch_async", "async", "autoreleasepool",
  ]
  /// How the names of methods start that change their receiver.
  private static let mutatingVerbs = ["toggle", "negate", "append", "insert", "remove", "round"]
  private static let defaultLabels: Set = [
    "default", "defaultvalue", "withdefault", "withdefaultvalue", "ordefault", "fallback", "withfallback",
    "wrappedvalue",
  ]

  func value(of call: Call, at site: Site) -> Value {
    if call.name.isEmpty, case .closure(_, let statements) = call.receiver?.form { return runInPlace(statements) }
    let receiver = call.receiver.map { value(of: $0, as: []) }
    if case .closure(let parameters, let statements) = call.arguments.last?.value.form {
      if Self.immediateRunners.contains(call.name) { return runInPlace(statements) }
      if call.name == "forEach" || call.name.hasPrefix("enumerate") {
        runLoop(variables: parameters.nonEmpty ?? ["$0", "$1"], over: receiver ?? .unknown, body: statements)
        return .unknown
      }
    }

    let evaluated = EvaluatedCall(
      call, receiver: receiver, arguments: call.arguments.map { value(of: $0.value) }, site: site)
    frame.currentCall = site.token
    if let result = storeAccess(evaluated) ?? newStore(evaluated) ?? tableCall(evaluated) ?? libraryCall(evaluated) {
      return result
    }
    forgetWhatMayChange(in: evaluated)
    let useCount = findings.uses.count
    let followed = follow(evaluated)
    if let followed, followed != .unknown || findings.uses.count > useCount { return followed }
    return untracedAccess(evaluated) ?? unknownCall(evaluated, isFollowed: followed != nil)
  }

  private func forgetWhatMayChange(in call: EvaluatedCall) {
    let changesReceiver = Self.mutatingVerbs.contains(where: call.name.hasPrefix)
    if changesReceiver, let name = call.syntax.receiver?.variableName, frame.locals[name]?.suite == nil {
      frame.assign(.unknown, to: name)
    }
    // Objective-C passes a dictionary by reference, so the callee may add to it.
    guard frame.symbol.file.language == .cFamily, !call.name.lowercased().has("log") else { return }
    for argument in call.syntax.arguments {
      guard let name = argument.value.variableName, let table = frame.locals[name]?.table else { continue }
      frame.assign(.table(table.adding(.open)), to: name)
    }
  }

  /// Nil where the project has no one function that is meant, or it is not worth the time.
  private func follow(_ call: EvaluatedCall) -> Value? {
    guard canAffordMore, frames.count < Self.deepestCall, let callee = callee(of: call),
      isWorthFollowing(callee, arguments: call.arguments), !frames.contains(where: { $0.symbol === callee })
    else { return nil }

    let inner = Frame(callee)
    inner.receiver = call.receiver ?? frame.receiver
    inner.trail.texts = Set(call.arguments.compactMap(\.text))
    if callee.declaration.kind == .macro { inner.locals = localsOfMacro(callee, in: call) }

    let wasThorough = isThorough
    isThorough = isThorough || callee.suppliesDefaults
    defer { isThorough = wasThorough }
    return inFrame(inner) {
      bindParameters(of: callee, to: call)
      return runBody()
    }
  }

  private func bindParameters(of callee: Symbol, to call: EvaluatedCall) {
    var remaining = call.labeledArguments[...]
    for parameter in callee.parameters {
      let isLeftOut = parameter.defaultValue != nil && remaining.first?.label != parameter.label
      let passed = isLeftOut ? nil : remaining.popFirst()?.value
      let given = passed ?? parameter.defaultValue.map { value(of: $0) } ?? .unknown
      let argument = resolved(given, as: parameter.type)
      frame.locals[parameter.name] = argument.declared(as: parameter.type)
    }
  }

  /// A macro sees its caller's variables, and can make a text of an argument's name.
  private func localsOfMacro(_ macro: Symbol, in call: EvaluatedCall) -> [String: Value] {
    var locals = frame.locals
    for (parameter, argument) in zip(macro.parameters, call.syntax.arguments) {
      guard case .name(let name) = argument.value.form else { continue }
      let ownName = Value.literal(.text(name), namedAt: site(of: argument.value))
      // An argument that is another macro's parameter stands for what that was given.
      locals["#" + parameter.name] = frame.locals["#" + name] ?? ownName
    }
    return locals
  }

  func isWorthFollowing(_ callee: Symbol, arguments: [Value]) -> Bool {
    if isThorough || callee.tokenCount <= Self.sizeOfTrivialHelper || knowledge.knows(.helper(callee.name)) {
      return true
    }
    return callee.tokenCount <= Self.sizeOfHelper && arguments.contains { $0.suite != nil || $0.setting != nil }
  }

  private func callee(of call: EvaluatedCall) -> Symbol? {
    let isInitializer = call.receiver == nil && call.typeName != nil && frame.symbol.file.language == .swift
    let named = code.symbols(named: call.name).nonEmpty ?? (isInitializer ? code.symbols(named: "init") : [])
    guard named.count <= Self.mostNamesakesLookedAt else { return nil }

    let owner = call.typeName.map(Word.init) ?? (call.syntax.receiver == nil ? frame.symbol.owner : nil)
    let callable = named.filter(\.declaration.isCallable)
    if let own = callable.filter({ owner != nil && $0.owner == owner && accepts($0, call) }).only { return own }
    guard !isInitializer, callable.count <= Self.mostNamesakes else { return nil }

    // A store's own methods, such as `synchronize`, have nothing to do with the project's of the same name.
    if call.receiver?.suite != nil { return callable.filter { $0.extendsStore && accepts($0, call) }.only }

    // On an object of an unknown type, a common name may be the system's method too.
    let isOwnCall = call.syntax.receiver?.isSelf ?? true
    let isStepOfLaunch = isAtLaunch && call.arguments.isEmpty
    guard isOwnCall || isStepOfLaunch || knowledge.knows(.helper(call.name)) else { return nil }
    let fitting = callable.filter { accepts($0, call) }
    return fitting.filter { $0.fileIndex == frame.symbol.fileIndex }.only ?? fitting.only
  }

  private func accepts(_ callee: Symbol, _ call: EvaluatedCall) -> Bool {
    let isMethod = callee.declaration.kind == .method
    let isMessage = call.syntax.receiver != nil
    let areBothC = callee.file.language == .cFamily && frame.symbol.file.language == .cFamily
    if areBothC, isMethod != isMessage { return false }

    var labels = call.syntax.arguments.map(\.label)[...]
    for parameter in callee.parameters {
      // A trailing closure has no label, and Objective-C has none for its first argument.
      if let label = labels.first, label == parameter.label || (label == nil && parameter.defaultValue == nil) {
        labels.removeFirst()
      } else if parameter.defaultValue == nil {
        return false
      }
    }
    return labels.isEmpty
  }

  /// A call into a library. What it is given with a label such as `default:` is taken as a fallback.
  private func unknownCall(_ call: EvaluatedCall, isFollowed: Bool) -> Value {
    let setting = call.arguments.firstResult(of: \.setting)
    if let fallback = call.argument(labeled: Self.isDefaultLabel) {
      if let setting { return falling(setting, backTo: fallback) }
      let key = call.argument(labeled: { $0.lowercased().hasSuffix("key") }) ?? call[0]
      if key.text != nil, let setting = read(key, from: .untraced, whenUnset: .null).setting {
        _ = falling(setting, backTo: fallback)
        return call.typeName == nil ? .setting(setting.with(.fallback)) : key
      }
    }
    if let setting, call.maySupplyFallback { findings.keysWithHandledAbsence.insert(setting.key) }
    guard let typeName = call.typeName else {
      // A jailbreak's root is put before a path.
      let addsRoot = ["root", "jb"].contains(where: call.name.lowercased().has)
      return addsRoot && call.arguments.only?.text?.isAbsolutePath == true ? call[0] : .unknown
    }
    return instance(of: typeName, madeBy: call, isFollowed: isFollowed)
  }

  /// A type that is made of one text, such as a typed key, or of a raw value, stands for it.
  private func instance(of typeName: String, madeBy call: EvaluatedCall, isFollowed: Bool) -> Value {
    if call.receiver != nil, call.arguments.isEmpty {
      if ["alloc", "new", "init"].contains(call.name) || call.name.hasPrefix("shared") { return .type(typeName) }
      guard !isFollowed else { return .unknown }
      return value(
        ofProperty: call.name, of: .type(typeName), isOwn: call.syntax.receiver?.isSelf == true, at: call.site)
    }
    guard call.receiver == nil || call.name.first?.isUppercase == true else { return .unknown }
    guard let argument = call.syntax.arguments.only else { return .type(typeName) }

    if argument.label == "rawValue" {
      guard let setting = call[0].setting, setting.whenUnset == .zero else { return call[0] }
      return .setting(setting.with(.caseForZero))
    }
    let isKeyLike = typeName.has("Key") || call.name.has("Key") || call[0].text?.isAbsolutePath == true
    return isKeyLike && call[0].text != nil ? call[0] : .type(typeName)
  }

  static func isDefaultLabel(_ label: String) -> Bool {
    defaultLabels.contains(label.lowercased())
  }
}
