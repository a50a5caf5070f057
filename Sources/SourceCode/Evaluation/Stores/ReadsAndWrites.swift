import Basics

/// Recording the reads and writes of keys, whichever call makes them.
extension Evaluator {
  /// A function with one of these in its name may well run before the user has done anything.
  private static let earlyWords = ["init", "default", "setup", "launch", "firstrun", "bootstrap", "didload"]

  /// Records a read, and gives what it reads. That is unknown if the key is.
  func read(_ keyValue: Value, from suite: Suite, whenUnset: KeyRead.WhenUnset) -> Value {
    guard let (key, place) = identifyKey(keyValue, in: suite) else {
      // In `defaults.bool(forKey: storedName)`, one key's value names another key.
      if let namingRead = keyValue.keyRead { findings.add(.nameAnotherKey, about: namingRead) }
      if keyValue != .parameter, keyValue.textOrPattern == nil { findings.suitesReadByUnknownKey.append(suite) }
      return suite == .untraced ? .unknown : .someStoredValue
    }
    let keyRead = KeyRead(origin: KeyRead.Origin(key: key, suite: suite, place: place), whenUnset: whenUnset)
    findings.addRead(
      keyRead, mayBeUnset: mayBeUnset(keyRead), followsRegistration: memory[.registration(key: key)] != nil)
    return .keyRead(keyRead)
  }

  /// Records a write, and whether it may give the key its first value. Writing nil removes the key.
  func write(_ value: Value, for keyValue: Value, to suite: Suite) {
    let stored = resolvedAsValue(value)
    guard let (key, place) = identifyKey(keyValue, in: suite) else {
      return write(stored, forUnidentifiedKey: keyValue, to: suite)
    }
    findings.add(.write, key: key, suite: suite, at: place)
    if stored.keyRead?.key != key { handOver(stored) }

    let isWrittenBack = stored.keyRead?.key == key && stored.keyRead?.fallback == nil
    // Removing a key changes nothing on a fresh install, unless it was stored a moment ago.
    let removesNothing = stored == .null && !findings.writtenKeys.contains(key)
    guard !isWrittenBack, !removesNothing, mayInitialize(key) else { return }
    let written = stored.keyRead?.key == key ? stored.keyRead?.fallback.map(CodeValue.literal) : nil
    findings.add(.initialize(written ?? stored.asCodeValue, circumstances), key: key, suite: suite, at: place)
    if !guards.contains(.isSet(key: key)) { findings.writtenKeys.insert(key) }
  }

  /// When the current statement runs.
  var circumstances: Circumstances {
    Circumstances(guards: guards.distinct(), isAtLaunch: isAtLaunch)
  }

  /// The condition as a guard. A key that the code has just written is no longer as a fresh install has it.
  func guardFor(_ test: KeyTest?) -> Guard {
    guard let test, !findings.writtenKeys.contains(test.key) else { return .unknown }
    return test.asGuard
  }

  /// Records a write of each of the dictionary's entries, as `setValuesForKeys(_:)` makes them.
  func writeAll(_ dictionary: Value, to suite: Suite) {
    let table = dictionary.table ?? .open
    for (key, entry) in table.orderedEntries {
      write(entry.value, for: key, to: suite)
    }
    let holdsRowDefaults = table.remainders.contains(.rowDefaults)
    if !table.hasOnlyKnownKeys { write(holdsRowDefaults ? .rowDefault : .unknown, for: .unknown, to: suite) }
  }

  /// A write of a row's default, or an early one, may give any key its first value. So it counts as a registration.
  private func write(_ stored: Value, forUnidentifiedKey keyValue: Value, to suite: Suite) {
    handOver(stored)
    if stored == .rowDefault { return addRegistrationOfRows(in: suite) }
    // A copy from one store to another finds nothing to copy on a fresh install.
    guard stored != .someStoredValue else { return findings.suitesReadByUnknownKey.append(.unnamed) }
    let isEarly = isAtLaunch || frames[0].symbol.name.lowercased().has("default")
    guard isEarly, suite != .untraced, keyValue != .parameter, keyValue.textOrPattern == nil else { return }

    if stored == .null {
      if !guards.contains(where: \.isAboutSetKey) { findings.doubtInitializations() }
    } else if frame.trail.rowLoop != nil {
      addRegistrationOfRows(in: suite)
    } else {
      findings.bulkRegistrations.append(
        BulkRegistration(source: .unknownWrite, suite: suite, place: placeOfCurrentCall))
    }
  }

  /// Whether a write of the key at this point may happen before the user has set anything.
  private func mayInitialize(_ key: String) -> Bool {
    if isAtLaunch { return true }
    let root = frames[0].symbol
    let rootName = root.name.lowercased()
    if root.declaration.isCallable, Self.earlyWords.contains(where: rootName.has), !rootName.has("reset") {
      return true
    }

    return guards.contains { condition in
      guard case .isUnset(let guardingKey) = condition else { return false }
      // Another key marks a first run, as in `if !defaults.bool(forKey: "hasLaunched")`.
      if guardingKey != key { return true }
      return findings.keysWithHandledAbsence.contains(key)
    }
  }

  /// The key that a value names, and the place at which to report its use.
  ///
  /// Nil if the key is not wholly known. A pattern or a parameter is still recorded as such.
  private func identifyKey(_ keyValue: Value, in suite: Suite) -> (key: String, place: Place)? {
    let value = resolvedAsKey(keyValue)
    if let key = value.text {
      if let location = value.namingLocation { findings.explainedTokens.append(location) }
      return (key, place(ofKeyNamedAt: value.namingLocation))
    }
    if case .pattern(let pattern) = value {
      findings.add(.computeName, key: pattern, suite: suite, at: placeOfCurrentCall)
    }
    if value == .parameter { findings.isWrapper = true }
    return nil
  }
}
