import Basics

/// The `#if` groups that the lexer is inside.
struct ConditionalBranches {
  private struct Group {
    let isInLiveCode: Bool
    /// How many brackets were open at its `#if`.
    let bracketDepth: Int
    /// Whether one of its branches is certain to be compiled, so that the later ones are dead.
    var isSettled = false
    /// Whether a condition so far could go either way, which leaves the later branches open too.
    var isUndecided = false
  }

  /// Whether the code here may be compiled.
  var isLive = true
  /// Whether some condition could go either way.
  private(set) var hasUndecided = false
  private(set) var undecidedDepth = 0
  private var groups: [Group] = []

  var bracketDepthOfGroup: Int? { groups.last?.bracketDepth }

  mutating func beginGroup(holds: Bool?, bracketDepth: Int) {
    groups.append(Group(isInLiveCode: isLive, bracketDepth: bracketDepth))
    beginBranch(holds: holds)
  }

  mutating func beginBranch(holds: Bool?) {
    guard let group = groups.last else { return }
    isLive = group.isInLiveCode && !group.isSettled && holds != false
    if holds == true { groups[groups.count - 1].isSettled = true }
    guard holds == nil, !group.isUndecided, !group.isSettled else { return }
    groups[groups.count - 1].isUndecided = true
    hasUndecided = true
    undecidedDepth += 1
  }

  /// Whether a branch that starts here may be compiled.
  func mayCompileBranch(holds: Bool?) -> Bool {
    groups.last?.isSettled == false && holds != false
  }

  mutating func endGroup() {
    guard let group = groups.popLast() else { return }
    isLive = group.isInLiveCode
    if group.isUndecided { undecidedDepth -= 1 }
  }
}

/// Lines that start with `#`.
extension Lexer {
  /// False, with nothing passed, for what only looks like one: Swift's `#selector` and its like.
  mutating func directive() -> Bool {
    let start = offset
    offset += 1
    skip { $0.isSpaceOrTab }
    let nameStart = offset
    skipRestOfName()

    switch Word(bytes: bytes[nameStart..<offset]) {
    case "if": beginGroup(holds: conditions.holds(restOfLine()))
    case "ifdef": beginGroup(holds: conditions.isDefined(restOfLine()))
    case "ifndef": beginGroup(holds: conditions.isDefined(restOfLine()).map(!))
    case "elif", "elseif": beginBranch(holds: conditions.holds(restOfLine()))
    case "else": beginBranch(holds: true)
    case "endif": branches.endGroup()
    case "define" where language == .cFamily: beginMacro()
    case "import", "include": addImport(restOfLine())
    default:
      guard language == .cFamily else {
        offset = start
        return false
      }
      _ = restOfLine()
    }
    return true
  }

  mutating func endMacro() {
    guard isInMacro else { return }
    isInMacro = false
    if let depth = unclosed.lastIndex(where: { tokens[$0].bracket == .macro }) { closeBrackets(downTo: depth) }
  }

  private mutating func beginMacro() {
    guard branches.isLive, unclosed.count < Self.deepestNesting else { return }
    macros.append(tokens.count)
    emitOpening(.macro)
    isInMacro = true
  }

  private mutating func beginGroup(holds: Bool?) {
    branches.beginGroup(holds: holds, bracketDepth: unclosed.count)
  }

  /// Where two branches are kept, the brackets that the first left open are opened again by the second.
  private mutating func beginBranch(holds: Bool?) {
    if branches.mayCompileBranch(holds: holds), let depth = branches.bracketDepthOfGroup {
      closeBrackets(downTo: depth)
    }
    branches.beginBranch(holds: holds)
  }

  private mutating func addImport(_ argument: String) {
    guard branches.isLive else { return }
    imports.append(String(argument.dropFirst().dropLast()))
  }

  /// The directive's argument, without comments and across continued lines.
  private mutating func restOfLine() -> String {
    var text = Bytes()
    while offset < bytes.count, !peek().isNewline {
      if bytes.has("//", at: offset) {
        skip { !$0.isNewline }
      } else if bytes.has("/*", at: offset) {
        blockComment()
      } else if peek().is("\\"), peek(1).isNewline {
        offset += 1
        passNewline()
      } else if isAtNoBreakSpace {
        passNoBreakSpace()
        text.append(UInt8(ascii: " "))
      } else {
        text.append(peek())
        offset += 1
      }
    }
    return text.text.trimmed
  }
}
