import Basics

/// Guessing what a call does from its name and labels, where its code is out of sight or has shown nothing.
extension Evaluator {
  /// In lower case.
  private static let defaultLabels: Set = [
    "default", "defaultvalue", "withdefault", "withdefaultvalue", "ordefault", "fallback", "withfallback",
    "wrappedvalue",
  ]
  /// A function with one of these in its name, such as `jbroot`, puts a jailbreak's root before a path.
  private static let jailbreakRootWords = ["root", "jb"]
  private static let instanceMakers = ["alloc", "new", "init", "class"]

  /// Whether an argument with this label is the value for an unset key.
  static func isDefaultLabel(_ label: String) -> Bool {
    defaultLabels.contains(label.lowercased())
  }

  /// The Defaults package's `Key("night", default: true)`, which registers its default. It stands for its text.
  func typedKey(madeBy call: EvaluatedCall) -> Value? {
    let isOfPackage = call.typeName == "Defaults" || frame.symbol.owner == "Keys" || frame.symbol.owner == "Defaults"
    guard call.name == "Key", isOfPackage, code.kinds(ofType: "Key").isSubset(of: [.extension]) else { return nil }
    let key = call[0]
    guard key.text != nil else { return nil }

    let suite = call.argument(labeled: "suite").map { suite in resolvedAsStore(suite).suite ?? .unnamed }
    registerAndRead(key, default: call.defaultArgument, in: suite ?? .standard)
    if frames.count == 1 { findings.lessons.append(.helper(frame.symbol.name)) }
    return key
  }

  /// Takes a call with a label such as `default:` for a read with a fallback. Nil for any other call.
  func guessedRead(by call: EvaluatedCall) -> Value? {
    guard let fallback = call.defaultArgument, manifestLibrary == nil else { return nil }
    if let passedRead = call.arguments.firstResult(of: \.keyRead), passedRead != fallback.keyRead {
      return applyFallback(fallback, to: passedRead)
    }
    let labeledKey = call.firstArgument { label in label.lowercased().hasSuffix("key") }
    let key = resolvedAsKey(labeledKey ?? call[0])
    guard key.text != nil, let keyRead = read(key, from: .untraced, whenUnset: .null).keyRead else { return nil }
    let result = applyFallback(fallback, to: keyRead)

    // `Key("night", default: true)` makes a typed key, and not the key's value.
    return call.initializedType != nil ? key : result
  }

  /// The value of a call that was not followed, where its name gives it away.
  func guessedValue(of call: EvaluatedCall) -> Value? {
    if asksForTestEnvironment(call) { return .null }
    if manifestLibrary != nil { return manifestRecord(for: call) }
    if addsJailbreakRoot(call) { return call[0] }
    if let instance = sharedInstance(givenBy: call) { return instance }

    guard let typeName = call.typeName else { return nil }
    if !frame.symbol.isSwift, call.receiver != nil, call.arguments.isEmpty {
      // `[Store name]` may read a property.
      let isOwn = call.syntax.receiver?.isSelf == true
      return value(ofProperty: call.name, of: .type(typeName), isOwn: isOwn, at: call.location)
    }
    guard let madeType = call.initializedType, !call.arguments.contains(where: { $0.keyRead != nil }) else {
      return nil
    }
    // An instance that only wraps a key or a path stands for it.
    guard let text = call.arguments.only?.text, madeType.has("Key") || text.isAbsolutePath else {
      return frame.symbol.isSwift ? .type(madeType) : nil
    }
    return call[0]
  }

  /// `[Store sharedInstance]` and its like give an instance of their class.
  func sharedInstance(givenBy call: EvaluatedCall) -> Value? {
    guard let typeName = call.typeName, call.receiver != nil, call.arguments.isEmpty else { return nil }
    let isNamedAfterClass = !frame.symbol.isSwift && typeName.lowercased().hasSuffix(call.name.lowercased())
    let givesInstance = Self.instanceMakers.contains(call.name) || call.name.hasPrefix("shared") || isNamedAfterClass
    return givesInstance ? .type(typeName) : nil
  }

  private func addsJailbreakRoot(_ call: EvaluatedCall) -> Bool {
    guard call.arguments.only?.text?.isAbsolutePath == true else { return false }
    return Self.jailbreakRootWords.contains(where: call.name.lowercased().has)
  }
}
