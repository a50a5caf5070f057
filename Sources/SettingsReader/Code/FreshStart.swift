import Basics
import PropertyLists
import SettingsGraph
import SourceCode

/// Works out what the code gets for one key on a fresh install.
///
/// What is stored at launch comes first, then what is registered, and then the fallback at each read.
struct FreshStart {
  /// A default from one place. Without a value, it is one that is not known.
  private struct Candidate {
    let value: PlistValue?
    let place: Place
    var isBundleDefault = false

    var asFresh: FreshValue {
      if isBundleDefault { return .bundle(place) }
      return value.map { .value(PlacedValue($0, at: place)) } ?? .unknown(place)
    }
  }

  private(set) var value = FreshValue.unset
  private(set) var disagreeingFallbacks: [PlacedValue] = []

  private let setting: SettingID
  private let evidence: KeyEvidence

  init(of setting: SettingID, evidence: KeyEvidence) {
    self.setting = setting
    self.evidence = evidence

    let registered = registrations
    if !registered.isEmpty {
      value = Self.agreement(of: registered)
    } else if let place = evidence.unknownRegistration(for: setting) {
      value = .unknown(place)
    } else {
      value = startOfReads()
    }
    applyEarlyWrites(isRegistered: !registered.isEmpty)
  }

  private var rowDefault: PlistValue? { evidence.rows.rows(of: setting).firstResult(of: \.row.defaultValue) }

  private func candidate(_ value: CodeValue, at place: Place) -> Candidate {
    switch value {
    case .literal(let literal): Candidate(value: PlistValue(literal), place: place)
    case .rowDefault: Candidate(value: rowDefault, place: place, isBundleDefault: rowDefault != nil)
    case .unknown: Candidate(value: nil, place: place)
    }
  }

  private var registrations: [Candidate] {
    let byLoops = evidence.loopCoverage(of: setting).compactMap { coverage, place -> Candidate? in
      switch coverage {
      case .registers(let value): Candidate(value: value, place: place, isBundleDefault: true)
      case .unknown: Candidate(value: nil, place: place)
      case .passesOver: nil
      }
    }
    let inCode = evidence.decidingUses(of: setting).compactMap { use -> Candidate? in
      guard case .register(let value) = use.action else { return nil }
      return candidate(value, at: use.place)
    }
    let inFiles = evidence.registeredFileValues(of: setting).map { Candidate(value: $0.value, place: $0.place) }
    return byLoops + inCode + inFiles
  }

  /// Which of several registrations comes last is not known, so they must agree.
  private static func agreement(of candidates: [Candidate]) -> FreshValue {
    guard let first = candidates.first?.value else { return .unknown(candidates.first?.place) }
    let dissenter = candidates.first { $0.value?.isLike(first) != true }
    return dissenter.map { .unknown($0.place) } ?? candidates[0].asFresh
  }

  private mutating func startOfReads() -> FreshValue {
    var fallbacks: [Candidate] = []
    var plainReads: [KeyUse] = []
    for use in evidence.decidingUses(of: setting) {
      if case .start(.fallback(let value)) = use.action { fallbacks.append(candidate(value, at: use.place)) }
      if case .start(.nothing) = use.action { plainReads.append(use) }
    }

    guard !fallbacks.isEmpty else {
      return evidence.doubt(aboutPlainReads: plainReads, of: setting).map { .unknown($0) } ?? .unset
    }
    let agreed = Self.agreement(of: fallbacks)
    if let placed = agreed.placedValue, placed.value.isLikeNothing || plainReads.isEmpty { return agreed }
    disagreeingFallbacks = fallbacks.compactMap(\.asFresh.placedValue)
    return .unknown(agreed.place)
  }

  private mutating func applyEarlyWrites(isRegistered: Bool) {
    let writes = evidence.decidingUses(of: setting).compactMap { earlyWrite($0, isRegistered: isRegistered) }
    guard !writes.isEmpty else { return }

    let written = Self.agreement(of: writes.map(\.candidate))
    if let stored = plistValue(of: written), plistValue(of: value)?.isLike(stored) == true { return }
    disagreeingFallbacks = []
    value = writes.contains(where: \.isCertain) ? written : .unknown(writes[0].candidate.place)
  }

  /// Nil unless the use is a write that may come before the first read.
  private func earlyWrite(_ use: KeyUse, isRegistered: Bool) -> (candidate: Candidate, isCertain: Bool)? {
    guard case .initialize(let stored, let guards, let isAtLaunch) = use.action else { return nil }
    guard !guards.contains(where: neverHolds) else { return nil }
    let written = candidate(stored, at: use.place)
    if isAtLaunch { return (written, guards.allSatisfy(alwaysHolds)) }

    // Later on, a write that waits for its own key's absence is a fallback, and is dead behind a registration.
    return isRegistered ? nil : (written, guards.contains(.isUnset(key: setting.key)))
  }

  private func plistValue(of fresh: FreshValue) -> PlistValue? {
    switch fresh {
    case .value(let placed): placed.value
    case .bundle: rowDefault
    case .unset: .bool(false)
    case .unknown: nil
    }
  }

  /// A migration waits for a key that a fresh install does not have.
  private func neverHolds(_ condition: Guard) -> Bool {
    guard case .isSet(let key) = condition else { return false }
    return !evidence.mayBeRegistered(SettingID(store: setting.store, key: key))
  }

  private func alwaysHolds(_ condition: Guard) -> Bool {
    guard case .isUnset(let key) = condition else { return false }
    // A flag such as "has run before" is as good as unset where it is registered as false.
    let isFlag = key != setting.key
    return !evidence.mayBeRegistered(SettingID(store: setting.store, key: key), ignoringFalse: isFlag)
  }
}

extension PlistValue {
  fileprivate init(_ literal: Literal) {
    switch literal {
    case .bool(let flag): self = .bool(flag)
    case .integer(let number): self = .integer(Int128(number))
    case .real(let number): self = .real(number)
    case .text(let text): self = .string(text)
    }
  }
}
