import Basics
import PropertyLists

/// Finds a long list's choices by value, and their texts by choice, without going through all of them.
final class ChoiceLookup: Sendable {
  private struct TextKey: Hashable {
    let role: TextRole
    let owner: TextOwner
  }

  /// A shorter list is searched more quickly than it is indexed.
  private static let fewestChoices = 16

  private let indicesByValue: [PlistValue: Int]
  /// For each number that values stand for, one index for each type that has it.
  private let indicesByMeaning: [Double: [Int]]
  private let texts: [TextKey: TextUse]

  init?(values: [PlistValue], texts: [TextUse]) {
    guard max(values.count, texts.count) >= Self.fewestChoices else { return nil }
    indicesByValue = values.indices.keyed { values[$0] }
    var indicesByMeaning: [Double: [Int]] = [:]
    for (index, value) in values.enumerated() {
      // NaN equals no key, so each would be added, and all would collide.
      guard let number = value.numericMeaning, !number.isNaN else { continue }
      let isFirstOfType = indicesByMeaning[number, default: []].allSatisfy { values[$0].kind != value.kind }
      if isFirstOfType { indicesByMeaning[number, default: []].append(index) }
    }
    self.indicesByMeaning = indicesByMeaning
    self.texts = texts.keyed { TextKey(role: $0.role, owner: $0.owner) }
  }

  /// The indices of the values that may be this one once types are set aside, the exact one first.
  func candidates(for value: PlistValue) -> [Int] {
    let ofSameNumber = value.numericMeaning.flatMap { indicesByMeaning[$0] } ?? []
    return Array(ifPresent: indicesByValue[value]) + ofSameNumber
  }

  func text(_ role: TextRole, of owner: TextOwner) -> TextUse? {
    texts[TextKey(role: role, owner: owner)]
  }
}
