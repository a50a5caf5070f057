import Basics

/// Recognizing the calls that get at stored defaults: Foundation's, Core Foundation's and Cephei's.
extension Evaluator {
  static let storeTypes = ["UserDefaults", "NSUserDefaults", "HBPreferences"]
  static let preferenceFunctions = [
    "CFPreferencesCopyAppValue", "CFPreferencesCopyValue", "CFPreferencesGetAppBooleanValue",
    "CFPreferencesGetAppIntegerValue", "CFPreferencesSetAppValue", "CFPreferencesSetValue", "CFPreferencesCopyMultiple",
  ]

  /// The getters that give zero or false for an unset key.
  private static let numberGetters: Set = [
    "boolforkey", "integerforkey", "intforkey", "unsignedintegerforkey", "floatforkey", "doubleforkey",
  ]
  /// The getters that give nil for an unset key.
  private static let objectGetters: Set = [
    "objectforkey", "valueforkey", "stringforkey", "arrayforkey", "stringarrayforkey", "dictionaryforkey", "dataforkey",
    "urlforkey", "objectforkeyedsubscript", Call.subscriptName,
  ]
  /// A variable with one of these in its name, such as `prefs` or `userSettings`, may well be a store.
  private static let storeLikeWords = ["pref", "default", "setting"]

  /// Whether a type with these names in it, such as `UserDefaults?`, is that of a store.
  static func isStoreType(_ names: [String]) -> Bool {
    guard let index = names.firstIndex(where: storeTypes.contains) else { return false }
    // `UserDefaults.Key` is another type.
    return !names[(index + 1)...].contains(where: \.isCapitalized)
  }

  /// The store that a call such as `UserDefaults(suiteName: "group.app")` makes. Nil for any other call.
  func newStore(_ call: EvaluatedCall) -> Value? {
    if call.name == "CFPreferencesCopyMultiple" { return .store(Self.suite(named: call[1])) }
    guard let type = call.typeName, Self.storeTypes.contains(type) else { return nil }
    if call.name == "alloc" { return .type(type) }
    if call.name == "standardUserDefaults" { return .store(.standard) }

    let isInitializer = call.name == type || call.name == "new" || call.name.hasPrefix("init")
    guard isInitializer || call.name == "preferencesForIdentifier" else { return nil }
    guard let suiteName = call.arguments.first else { return .store(.standard) }
    return .store(Self.suite(named: resolvedAsValue(suiteName)))
  }

  private static func suite(named name: Value) -> Suite {
    if name == .null { return .standard }
    guard let text = name.text else { return .unnamed }
    return .named(text)
  }

  /// Runs a known call on something that is known to be a store. Nil for any other call.
  func storeAccess(_ call: EvaluatedCall) -> Value? {
    if call.name.hasPrefix("CFPreferences") { return preferenceFunction(call) }
    if call.name == "applyDefaultsToStore" { return storeDefaultOfEveryRow() }
    let receiver = call.receiver.map(resolvedAsStore) ?? valueOfSelf
    guard var suite = receiver.suite ?? suite(behind: receiver, takingCall: call) else {
      return registrationOnUnknownObject(call)
    }

    findings.touchesStore = true
    if let domain = call.argument(labeled: "inDomain") {
      suite = Self.suite(named: domain)
    }
    switch call.selector {
    case "registerdefaults":
      register(call[0], in: suite)
      return .unknown
    case "setvaluesforkeys", "setvaluesforkeyswithdictionary":
      writeAll(call[0], to: suite)
      return .unknown
    case "persistentdomainforname":
      findings.suitesReadByUnknownKey.append(.unnamed)
      return .store(Self.suite(named: call[0]))
    case "dictionaryrepresentation":
      findings.suitesReadByUnknownKey.append(suite)
      return .store(suite)
    case "addsuitenamed":
      findings.suitesReadByUnknownKey.append(.unnamed)
      return .unknown
    case "removepersistentdomainforname":
      write(.null, for: .unknown, to: suite)
      return .unknown
    case "setpersistentdomain:forname":
      writeAll(call[0], to: Self.suite(named: call[1]))
      return .unknown
    default:
      return accessToOneKey(call, in: suite)
    }
  }

  /// The store for which an object of the project stands: one that forwards its messages, or a subclass of the store.
  private func suite(behind receiver: Value, takingCall call: EvaluatedCall) -> Suite? {
    guard let typeName = receiver.typeName else { return nil }
    // The Defaults package reads and writes through subscripts of its type.
    if typeName == "Defaults", code.kinds(ofType: "Defaults").isSubset(of: [.extension]) { return .unnamed }

    let type = Word(typeName)
    let forwards = ["forwardInvocation", "forwardingTargetForSelector"].contains { method in
      code.hasSymbol(named: method, ownedBy: type)
    }
    let isProxy = forwards && Self.storeLikeWords.contains(where: typeName.lowercased().has)
    guard isProxy || code.isSubclassOfStore(type), !code.hasSymbol(named: Word(call.name), ownedBy: type) else {
      return nil
    }
    return .unnamed
  }

  /// An object that is sent `register(defaults:)` is taken to be a store, unless the project has such a method.
  private func registrationOnUnknownObject(_ call: EvaluatedCall) -> Value? {
    guard call.selector == "registerdefaults", call.arguments.count == 1 else { return nil }
    guard callee(of: call) == nil else {
      findings.understoodRegistrations.append(placeOfCurrentCall)
      return nil
    }
    register(call[0], in: .unnamed)
    return .unknown
  }

  /// Runs a store's call on something that is only named like a store, or that is a row. Nil for any other call.
  func untracedAccess(_ call: EvaluatedCall) -> Value? {
    let readsRowDefault = call[0].text == "DefaultValue" && Self.objectGetters.contains(call.firstSelectorPart)
    if readsRowDefault { return rowDefault(keyNamedAt: call[0].namingLocation) }

    guard let receiverName = call.syntax.receiver?.lastName?.lowercased(), manifestLibrary == nil else { return nil }
    let isNamedLikeStore = Self.storeLikeWords.contains(where: receiverName.has)
    let isCepheiRegistration = call.name.hasPrefix("register") && call.selector.hasSuffix(":default:forkey")
    guard isNamedLikeStore || isCepheiRegistration else { return nil }
    return accessToOneKey(call, in: .untraced)
  }

  /// The value of `row["DefaultValue"]`. The trail notes whether the code keeps it only if it is a string.
  private func rowDefault(keyNamedAt key: TokenLocation?) -> Value {
    if let key, isCastToString(key) {
      frame.trail.readsDefaultAsString = true
    } else {
      frame.trail.readsDefaultAsAnything = true
    }
    return .rowDefault
  }

  /// Whether the tokens after the key are `] as? String`.
  private func isCastToString(_ key: TokenLocation) -> Bool {
    let source = code.files[key.file].source
    let afterBracket = key.token + 2
    return zip(afterBracket..., ["as", "?", "String"]).allSatisfy { index, word in source.has(word, at: index) }
  }

  /// Runs a call that gets, removes, sets or registers one key. Nil for any other call.
  private func accessToOneKey(_ call: EvaluatedCall, in suite: Suite) -> Value? {
    let method = call.firstSelectorPart
    if !call.arguments.isEmpty {
      if Self.numberGetters.contains(method) {
        return runGetter(call, on: suite, whenUnset: .zero(of: ScalarType(inName: method)))
      }
      if Self.objectGetters.contains(method) { return runGetter(call, on: suite, whenUnset: .null) }
    }
    if method == "removeobjectforkey" {
      write(.null, for: call[0], to: suite)
      return .unknown
    }

    guard let key = call.argument(labeled: "forKey"), !isOwnOverload(call, key: key) else { return nil }
    if call.name.hasPrefix("set") {
      write(call[0], for: key, to: suite)
      return .unknown
    }
    if call.name.hasPrefix("register") {
      registerAndRead(key, default: call.defaultArgument, in: suite)
      return .unknown
    }
    return nil
  }

  /// Runs a call such as `bool(forKey: "night")`, or Cephei's `boolForKey:default:`.
  private func runGetter(_ call: EvaluatedCall, on suite: Suite, whenUnset: KeyRead.WhenUnset) -> Value? {
    let key = call[0]
    guard !isOwnOverload(call, key: key) else { return nil }
    let result = read(key, from: suite, whenUnset: whenUnset)
    guard let fallback = call.defaultArgument, let keyRead = result.keyRead else { return result }
    return applyFallback(fallback, to: keyRead)
  }

  /// Whether the project's own extension of the store takes the call, as it must for a key that is no plain text.
  private func isOwnOverload(_ call: EvaluatedCall, key: Value) -> Bool {
    guard let own = callee(of: call), !isUnderWay(own) else { return false }
    if call.name == Call.subscriptName || call.defaultArgument != nil { return true }

    // With a plain text for its key, it may just as well be Foundation's own method.
    let isWrittenText = key.typeName == nil && key.textOrPattern != nil
    let mayBePlainText = isWrittenText || key == .unknown || key == .parameter
    if mayBePlainText, call.arguments.count == 1 { return false }
    return !own.parameters.contains { parameter in parameter.label == "forKey" && parameter.type == ["String"] }
  }

  /// Runs one of Core Foundation's functions, which take the key first and the app's identifier later.
  private func preferenceFunction(_ call: EvaluatedCall) -> Value? {
    let key = call[0]
    switch call.name {
    case "CFPreferencesCopyAppValue", "CFPreferencesCopyValue":
      return read(key, from: Self.suite(named: call[1]), whenUnset: .null)
    case "CFPreferencesGetAppBooleanValue", "CFPreferencesGetAppIntegerValue":
      // The third argument points to a flag that is told whether the key exists.
      let asksForPresence = call[2] != .null
      if asksForPresence, let name = key.text {
        findings.keysWithHandledAbsence.insert(name)
      }
      return read(key, from: Self.suite(named: call[1]), whenUnset: .zero(of: ScalarType(inName: call.name)))
    case "CFPreferencesSetAppValue", "CFPreferencesSetValue":
      write(call[1], for: key, to: Self.suite(named: call[2]))
      return .unknown
    default:
      return nil
    }
  }
}
