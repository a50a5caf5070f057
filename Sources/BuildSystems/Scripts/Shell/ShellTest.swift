import Basics

/// Answers `test` and `[[ … ]]` where they compare texts that are known, such as a configuration's name.
enum ShellTest {
  /// Nil if only a run could tell.
  static func answer(_ words: [String]) -> Bool? {
    let alternatives = words.split(whereSeparator: ["||", "-o"].contains).map { alternative in
      let answers = alternative.split(whereSeparator: ["&&", "-a"].contains).map(answerOfComparison)
      return combined(answers, decidedBy: false)
    }
    let hasOperators = words.contains(where: ["&&", "||", "-a", "-o"].contains)
    let hasGroups = hasOperators && words.contains { word in word.hasPrefix("(") }
    return hasGroups ? nil : combined(alternatives, decidedBy: true)
  }

  /// Whether a text fits a pattern of `case` or of `==`.
  static func answer(_ text: String, fits pattern: String) -> Bool? {
    if pattern == "*" { return true }
    guard text.isWhollyKnown, pattern.isWhollyKnown, !pattern.contains(where: "?[".contains) else { return nil }
    return text.matches(glob: pattern)
  }

  /// One answer that is `decisive` settles it. Otherwise all must be known.
  static func combined(_ answers: [Bool?], decidedBy decisive: Bool) -> Bool? {
    if answers.contains(decisive) { return decisive }
    return answers.contains(nil) ? nil : !decisive
  }

  private static func answerOfComparison(_ words: ArraySlice<String>) -> Bool? {
    let isNegated = words.first == "!"
    let answer = answerOfPlainComparison(Array(words.dropFirst(isNegated ? 1 : 0)))
    return answer.map { holds in holds != isNegated }
  }

  private static func answerOfPlainComparison(_ words: [String]) -> Bool? {
    guard words.allSatisfy(\.isWhollyKnown) else { return nil }
    switch words.count {
    case 2 where words[0] == "-z": return words[1].isEmpty
    case 2 where words[0] == "-n": return !words[1].isEmpty
    case 3 where words[1] == "=" || words[1] == "==": return answer(words[0], fits: words[2])
    case 3 where words[1] == "!=": return answer(words[0], fits: words[2]).map(!)
    case 3 where words[1] == "=~": return answer(words[0], matching: words[2])
    default: return nil
    }
  }

  /// Only for regular expressions of words, `.*`, anchors and one level of alternatives.
  private static func answer(_ text: String, matching expression: String) -> Bool? {
    let glob = anchoredGlob(of: expression)
    let outside = glob.split(whereSeparator: "()".contains)
    var globs = expression.split(on: "|").map(anchoredGlob)
    if glob.has("(") {
      let pieces = glob.replacing(")", with: "(").split(on: "(", keepingEmpty: true)
      guard pieces.count == 3, !pieces[0].has("|"), !pieces[2].has("|") else { return nil }
      globs = pieces[1].split(on: "|").map { alternative in pieces[0] + alternative + pieces[2] }
    }
    let isPlain = outside.flatMap(\.utf8).allSatisfy { byte in byte.isAlphanumeric || byte.isOne(of: "*|-_ ") }
    let repeatsOneCharacter = expression.replacing(".*", with: "").has("*")
    guard isPlain, !repeatsOneCharacter else { return nil }
    return globs.contains(where: text.matches)
  }

  private static func anchoredGlob(of expression: String) -> String {
    let glob = expression.replacing(".*", with: "*")
    let withStart = glob.withoutPrefix("^") ?? "*" + glob
    return withStart.withoutSuffix("$") ?? withStart + "*"
  }
}
