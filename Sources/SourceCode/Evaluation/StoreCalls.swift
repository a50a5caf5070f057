import Basics

/// The ways to get at stored defaults: Foundation's, Core Foundation's and Cephei's.
extension Evaluator {
  static let storeTypes = ["UserDefaults", "NSUserDefaults", "HBPreferences"]
  static let preferenceFunctions = [
    "CFPreferencesCopyAppValue", "CFPreferencesCopyValue", "CFPreferencesGetAppBooleanValue",
    "CFPreferencesGetAppIntegerValue", "CFPreferencesSetAppValue", "CFPreferencesSetValue", "CFPreferencesCopyMultiple",
  ]

  private static let numberGetters: Set = [
    "boolforkey", "integerforkey", "intforkey", "unsignedintegerforkey", "floatforkey", "doubleforkey",
  ]
  private static let objectGetters: Set = [
    "objectforkey", "valueforkey", "stringforkey", "arrayforkey", "stringarrayforkey", "dictionaryforkey", "dataforkey",
    "urlforkey", "objectforkeyedsubscript", Call.subscriptName,
  ]

  static func isStoreType(_ names: [String]) -> Bool {
    names.contains(where: storeTypes.contains)
  }

  func newStore(_ call: EvaluatedCall) -> Value? {
    if call.name == "CFPreferencesCopyMultiple" { return .store(Self.suite(named: call[1])) }
    guard let type = call.typeName, Self.isStoreType([type]) else { return nil }
    if call.name == "alloc" { return .type(type) }
    if call.name == "standardUserDefaults" { return .store(.standard) }
    let isInitializer = call.name == type || call.name == "new" || call.name.hasPrefix("init")
    guard isInitializer || call.name == "preferencesForIdentifier" else { return nil }
    return .store(call.arguments.first.map(Self.suite(named:)) ?? .standard)
  }

  private static func suite(named name: Value) -> Suite {
    if name == .null { return .standard }
    return name.text.map(Suite.named) ?? .unnamed
  }

  /// Nil unless it is one of the known calls on something that is known to be a store.
  func storeAccess(_ call: EvaluatedCall) -> Value? {
    if call.name.hasPrefix("CFPreferences") { return preferenceFunction(call) }
    guard var suite = (call.receiver ?? valueOfSelf).suite else {
      let isRegistration = call.selector == "registerdefaults" && call.syntax.receiver != nil && call.typeName == nil
      return isRegistration ? register(call[0], in: .unnamed) : nil
    }
    findings.touchesStore = true
    if let domain = call.argument(labeled: { $0 == "inDomain" }) { suite = Self.suite(named: domain) }

    switch call.selector {
    case "registerdefaults": return register(call[0], in: suite)
    case "setvaluesforkeys", "setvaluesforkeyswithdictionary": return writeAll(call[0], to: suite)
    case "persistentdomainforname": return .store(Self.suite(named: call[0]))
    case "dictionaryrepresentation": return .store(suite)
    default: return access(call, to: suite)
    }
  }

  /// The same calls on something that is only named like a store.
  func untracedAccess(_ call: EvaluatedCall) -> Value? {
    let getter = call.firstSelectorPart
    if Self.objectGetters.contains(getter), call[0].text == "DefaultValue" { return rowDefault(at: call[0].namingSite) }
    guard let name = call.syntax.receiver?.lastName?.lowercased() else { return nil }
    let isNamedLikeStore = ["pref", "default", "setting"].contains(where: name.has)
    let isCepheiRegistration = call.name.hasPrefix("register") && call.selector.hasSuffix(":default:forkey")
    return isNamedLikeStore || isCepheiRegistration ? access(call, to: .untraced) : nil
  }

  private func rowDefault(at key: Site?) -> Value {
    if key.map(isCastToString) == true {
      frame.trail.readsDefaultAsString = true
    } else {
      frame.trail.readsDefaultAsAnything = true
    }
    return .rowDefault
  }

  /// The parser leaves casts out, so `[key] as? String` is looked for in the tokens.
  private func isCastToString(_ key: Site) -> Bool {
    let source = code.files[key.file].source
    let afterBracket = key.token + 2
    return zip(afterBracket..., ["as", "?", "String"]).allSatisfy { index, word in source.has(word, at: index) }
  }

  private func access(_ call: EvaluatedCall, to suite: Suite) -> Value? {
    let getter = call.firstSelectorPart
    let fallback = call.argument(labeled: Self.isDefaultLabel)
    if Self.numberGetters.contains(getter) || Self.objectGetters.contains(getter), !call.arguments.isEmpty {
      // The project's own subscript may take a typed key, and supply a default.
      if call.name == Call.subscriptName, case .shorthand = call[0], resolved(call[0], as: []).text == nil {
        return nil
      }
      let result = read(call[0], from: suite, whenUnset: Self.numberGetters.contains(getter) ? .zero : .null)
      guard let fallback, let setting = result.setting else { return result }
      return falling(setting, backTo: fallback)
    }
    if getter == "removeobjectforkey" { return write(.null, for: call[0], to: suite) }

    guard let key = call.argument(labeled: { $0 == "forKey" }) else { return nil }
    if call.name.hasPrefix("set") { return write(call[0], for: key, to: suite) }
    guard call.name.hasPrefix("register") else { return nil }
    // Cephei keeps a variable up to date, or calls a block, so this is the read as well.
    if let setting = read(key, from: suite, whenUnset: .null).setting, let fallback, fallback != .null {
      findings.add(registration(of: fallback), about: setting)
    }
    return .unknown
  }

  private func preferenceFunction(_ call: EvaluatedCall) -> Value? {
    switch call.name {
    case "CFPreferencesCopyAppValue", "CFPreferencesCopyValue":
      return read(call[0], from: Self.suite(named: call[1]), whenUnset: .null)
    case "CFPreferencesGetAppBooleanValue", "CFPreferencesGetAppIntegerValue":
      if call[2] != .null, let key = call[0].text { findings.keysWithHandledAbsence.insert(key) }
      return read(call[0], from: Self.suite(named: call[1]), whenUnset: .zero)
    case "CFPreferencesSetAppValue", "CFPreferencesSetValue":
      return write(call[1], for: call[0], to: Self.suite(named: call[2]))
    default:
      return nil
    }
  }

  func read(_ keyValue: Value, from suite: Suite, whenUnset: Setting.WhenUnset) -> Value {
    guard let (key, place) = key(keyValue, in: suite) else {
      if let naming = keyValue.setting { findings.add(.nameAnotherKey, about: naming) }
      return .unknown
    }
    return .setting(findings.addRead(of: key, in: suite, at: place, whenUnset: whenUnset))
  }

  func write(_ stored: Value, for keyValue: Value, to suite: Suite) -> Value {
    let stored = resolved(stored, as: [])
    guard let (key, place) = key(keyValue, in: suite) else {
      let mayStoreDefaults = isAtLaunch && suite != .untraced && keyValue == .unknown && stored != .null
      if stored == .rowDefault || mayStoreDefaults {
        addOpenRegistration(in: suite, holdsRowDefaults: stored == .rowDefault)
      }
      return .unknown
    }
    findings.add(.write, key: key, suite: suite, at: place)
    guard stored != .null, stored.setting?.key != key else { return .unknown }

    let waitsForAbsence = guards.contains { condition in
      guard case .isUnset(let guarding) = condition else { return false }
      return guarding != key || findings.keysWithHandledAbsence.contains(key)
    }
    // An initializer may well run at launch, by way of a shared instance.
    let isInInitializer = frames[0].symbol.name.hasPrefix("init")
    if isAtLaunch || waitsForAbsence || isInInitializer {
      let action = KeyUse.Action.initialize(stored.asCodeValue, guards: guards.distinct(), isAtLaunch: isAtLaunch)
      findings.add(action, key: key, suite: suite, at: place)
    }
    return .unknown
  }

  private func writeAll(_ dictionary: Value, to suite: Suite) -> Value {
    let table = dictionary.table ?? .open
    for (key, entry) in table.orderedEntries { _ = write(entry.value, for: key, to: suite) }
    if table.isOpen || !table.files.isEmpty { _ = write(.unknown, for: .unknown, to: suite) }
    return .unknown
  }

  /// Nil for a key that is not known, after noting what is known of it.
  private func key(_ value: Value, in suite: Suite) -> (key: String, place: Place)? {
    switch resolved(value, as: []) {
    case .literal(.text(let key), let site):
      if let site { findings.explainedSites.append(site) }
      return (key, place(ofKeyNamedAt: site))
    case .pattern(let pattern):
      findings.add(.computeName, key: pattern, suite: suite, at: place(ofKeyNamedAt: nil))
    case .parameter:
      findings.isWrapper = true
    default:
      break
    }
    return nil
  }
}

/// Registering.
extension Evaluator {
  func register(_ dictionary: Value, in suite: Suite) -> Value {
    let place = place(ofKeyNamedAt: nil)
    guard dictionary != .parameter else {
      findings.isWrapper = true
      findings.pendingRegistrations.append(BulkRegistration(source: .unknown, suite: suite, place: place))
      return .unknown
    }
    findings.understoodRegistrations.append(place)

    let table = dictionary.table ?? .open
    for (key, entry) in table.orderedEntries {
      findings.explainedSites.append(entry.site)
      findings.add(
        registration(of: entry.value), key: key.text ?? "", suite: suite, at: code.place(of: entry.site))
    }
    findings.bulkRegistrations += table.files.map { BulkRegistration(source: .file($0), suite: suite, place: place) }
    if table.isOpen { addOpenRegistration(in: suite, holdsRowDefaults: table.holdsRowDefaults) }
    return .unknown
  }

  /// Most conditions around a registration always hold. One that asks about the device does not.
  fileprivate func registration(of value: Value) -> KeyUse.Action {
    .register(guards.contains(.varies) ? .unknown : value.asCodeValue)
  }

  private func addOpenRegistration(in suite: Suite, holdsRowDefaults: Bool) {
    var trail = frame.trail
    // The function that opens the page may be a caller of the one that goes through its rows.
    if holdsRowDefaults { for outer in frames { trail.add(outer.trail) } }
    // And its callers may be the ones that name the page.
    if trail.rowLoop != nil, !frames[0].symbol.parameters.isEmpty { findings.isWrapper = true }
    let source = trail.rowLoop.map(BulkRegistration.Source.rows) ?? .unknown
    findings.bulkRegistrations.append(BulkRegistration(source: source, suite: suite, place: place(ofKeyNamedAt: nil)))
  }
}
