import Basics
import PropertyLists

/// A stored value whose title has changed.
package struct Relabeling {
  package let value: PlistValue
  let before: String
  let after: String

  /// Whether only case, punctuation or a typo differs, or a raw key has gained or lost its text.
  var isRespelling: Bool {
    if before.isIdentifier != after.isIdentifier { return true }
    guard before.figures == after.figures else { return false }
    if before.folded == after.folded { return true }
    let wordsBefore = before.lowercaseWords
    let wordsAfter = after.lowercaseWords
    return wordsBefore.count == wordsAfter.count && zip(wordsBefore, wordsAfter).allSatisfy(Self.isSameOrTypo)
  }

  /// One slip after the first letter. "Light" and "Night" are two words, and so are "A" and "B".
  private static func isSameOrTypo(_ word: String, _ other: String) -> Bool {
    let shortestWithTypo = 4
    guard word != other else { return true }
    guard word.count >= shortestWithTypo, word.first == other.first else { return false }
    return nearestName(to: word, among: [other], within: 1) != nil
  }
}

extension String {
  /// Its numbers with their signs and fractions, and its signs of comparison.
  fileprivate var figures: [Substring] {
    matches(of: /(?:(?:^|\s)-|[+−])?\d+(?:[.,]\d+)?|[+<>]/).map { $0.output.drop(while: \.isWhitespace) }
  }

  fileprivate var lowercaseWords: [String] {
    lowercased().split { !$0.isLetter && !$0.isNumber }.map(String.init)
  }
}
