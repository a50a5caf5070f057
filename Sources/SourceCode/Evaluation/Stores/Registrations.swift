import Basics

/// Recording the defaults that code registers.
extension Evaluator {
  /// Records what `register(defaults:)` does with the dictionary.
  func register(_ dictionary: Value, in suite: Suite) {
    let table = dictionary == .parameter ? Table(with: .parameter) : dictionary.table ?? .open
    let place = placeOfCurrentCall
    if !table.remainders.contains(.parameter) { findings.understoodRegistrations.append(place) }

    for (key, entry) in table.orderedEntries {
      findings.explainedTokens.append(entry.location)
      if let name = key.text, wantedKeys.contains(name) { memory[.registration(key: name)] = .null }
      let placeOfKey = code.place(of: entry.location)
      findings.add(registration(of: entry.value), key: key.text ?? "", suite: suite, at: placeOfKey)
    }
    for remainder in table.remainders {
      let source: BulkRegistration.Source
      switch remainder {
      case .parameter:
        findings.isWrapper = true
        findings.isRegistrar = true
        continue
      case .rowDefaults:
        addRegistrationOfRows(in: suite)
        continue
      case .keys("*") where frame.trail.rowLoop != nil:
        addRegistrationOfRows(in: suite)
        continue
      case .keys(let pattern):
        source = .unknown(matching: pattern, except: Set(table.entries.keys))
      case .file(let file):
        source = .file(file)
      }
      findings.bulkRegistrations.append(BulkRegistration(source: source, suite: suite, place: place))
    }
  }

  /// Records a call that both registers a key and reads it, such as Cephei's `registerBool:&on default:YES forKey:`.
  func registerAndRead(_ key: Value, default defaultValue: Value?, in suite: Suite) {
    guard let keyRead = read(key, from: suite, whenUnset: .null).keyRead else { return }
    guard let defaultValue, defaultValue != .null else { return lose(.keyRead(keyRead)) }
    // Whatever the conditions around it, no code reads the key in this way without the default.
    let always = Circumstances(guards: [], isAtLaunch: isAtLaunch)
    findings.add(.register(resolvedAsValue(defaultValue).asCodeValue, always), about: keyRead)
  }

  /// Records a registration of defaults that the code has taken from a page's rows.
  func addRegistrationOfRows(in suite: Suite) {
    var trail = frame.trail
    // The function that opens the page may be a caller of the one that goes through its rows.
    for outer in frames { trail.add(outer.trail) }

    var source = BulkRegistration.Source.unknown()
    if let rowLoop = trail.rowLoop { source = .rows(rowLoop) }
    // The root's callers may be the ones that name the page.
    if !frames[0].symbol.parameters.isEmpty { findings.isWrapper = true }
    findings.bulkRegistrations.append(BulkRegistration(source: source, suite: suite, place: placeOfCurrentCall))
  }

  /// Records InAppSettingsKit's `applyDefaultsToStore`.
  func storeDefaultOfEveryRow() -> Value {
    findings.bulkRegistrations.append(BulkRegistration(source: .everyRow, suite: .unnamed, place: placeOfCurrentCall))
    return .unknown
  }

  private func registration(of value: Value) -> KeyUse.Action {
    .register(resolvedAsValue(value).asCodeValue, circumstances)
  }
}
