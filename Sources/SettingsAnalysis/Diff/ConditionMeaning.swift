import Basics
import PropertyLists
import SettingsGraph

extension [Condition] {
  /// Whether the two ask for the same, in whatever order and however each is written.
  func asksTheSame(as other: [Condition]) -> Bool {
    allSatisfy { other.contains(where: $0.asksTheSame) } && other.allSatisfy { contains(where: $0.asksTheSame) }
  }
}

extension Condition {
  fileprivate func asksTheSame(as other: Condition) -> Bool {
    switch (self, other) {
    case (.switchOn(let mine), .switchOn(let theirs)):
      // A switch stays itself when it gets other words, and when it gets another key.
      return mine.key == theirs.key || (mine.title != nil && mine.title == theirs.title)
    case (.anyOf(let mine), .anyOf(let theirs)):
      return mine.allSatisfy { theirs.contains(where: $0.asksTheSame) }
        && theirs.allSatisfy { mine.contains(where: $0.asksTheSame) }
    default:
      return canonical == other.canonical
    }
  }

  /// One spelling for all that mean the same.
  private var canonical: Condition {
    if let (capability, isPresent) = requiredFlag {
      if capability == Device.padCapability, isPresent { return .idioms(["Pad"]) }
      let currentName = capability == "camera" ? "still-camera" : capability
      return .capabilityValue(currentName, [.bool(isPresent)])
    }
    switch self {
    case .idioms(let idioms):
      return .idioms(idioms.distinct().sorted())
    case .capabilityValue(let name, let values, let isExcluded):
      let texts = values.map { $0.text ?? $0.literal }.distinct().sorted()
      return .capabilityValue(name, texts.map(PlistValue.string), isExcluded: isExcluded)
    case .coreFoundation(let lower, let upper, let includesUpper):
      return .coreFoundation(
        from: lower.map(CoreFoundationVersions.exact),
        to: upper.map(CoreFoundationVersions.exact),
        includesUpper: includesUpper && upper != nil)
    default:
      return self
    }
  }
}
