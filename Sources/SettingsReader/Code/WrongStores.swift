import Basics
import SettingsGraph
import SourceCode

/// Finds the keys that code reads only where Settings does not write them.
struct WrongStores {
  let evidence: KeyEvidence
  let suitesReadByUnknownKey: [Suite]
  let prefixedReads: PrefixedReads

  /// Nil unless every place that has the key is understood, and none of them reads the setting's own store.
  func wrongStore(of setting: SettingID) -> WrongStore? {
    // The app decides where its own screens write.
    let isWrittenBySettings = evidence.rows.rows(of: setting).allSatisfy { located in !located.file.isShownInApp }
    // Code may copy every key from one store to the other.
    let mayBeCopied = suitesReadByUnknownKey.contains { suite in mayReach(setting.store, from: suite) }
    guard isWrittenBySettings, !mayBeCopied, evidence.dynamicUses(of: setting).isEmpty else { return nil }

    let uses = evidence.uses(of: setting.key).filter { use in
      use.action.access == .read || use.action.access == .mention
    }
    if let prefix = prefixedReads.prefix(ofAll: uses, for: setting.key) { return .prefix(prefix) }
    guard !uses.contains(where: { use in mayReach(setting.store, from: use.suite) }) else { return nil }

    switch uses.first?.suite {
    case .standard: return .app
    case .named(let name): return .group(name)
    default: return nil
    }
  }

  private func mayReach(_ store: Store, from suite: Suite) -> Bool {
    // A build fills in a name with a variable.
    if case .named(let name) = suite, name.has("$") { return true }
    return suite == .untraced || evidence.reaches(store, from: suite)
  }
}
