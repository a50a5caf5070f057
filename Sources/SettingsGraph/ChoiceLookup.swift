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
  private let indicesByMeaning: [Double?: [Int]]
  private let texts: [TextKey: TextUse]

  init?(values: [PlistValue], texts: [TextUse]) {
    guard max(values.count, texts.count) >= Self.fewestChoices else { return nil }
    indicesByValue = values.indices.keyed { values[$0] }
    indicesByMeaning = Dictionary(grouping: values.indices) { values[$0].numericMeaning }.mapValues { indices in
      indices.distinct { values[$0].kind }
    }
    self.texts = texts.keyed { TextKey(role: $0.role, owner: $0.owner) }
  }

  /// The indices of the values that may be this one once types are set aside, the exact one first.
  func candidates(for value: PlistValue) -> [Int] {
    Array(ifPresent: indicesByValue[value]) + (indicesByMeaning[value.numericMeaning] ?? [])
  }

  func text(_ role: TextRole, of owner: TextOwner) -> TextUse? {
    texts[TextKey(role: role, owner: owner)]
  }
}
