import Basics

/// What the C preprocessor makes of an Info.plist where `INFOPLIST_PREPROCESS` is on: conditions and plain macros.
package struct InfoPlistPreprocessor {
  /// One `#if` with its other branches.
  private struct Group {
    let isInKeptText: Bool
    /// Whether the present branch is kept. Where a condition is not understood, none is.
    var isKept = false
    var isDecided = false
  }

  private var macros: [String: String]
  private var groups: [Group] = []
  private var bytesLeft = Limits.fileBytes

  private static let deepestMacro = 8

  /// Nil for a target that does not preprocess. `read` is asked for the prefix header.
  package init?(for target: Target, read: (String) -> Bytes?) {
    guard target.settings["INFOPLIST_PREPROCESS"] == "YES" else { return nil }
    macros = target.settings.definitions(
      listedIn: ["INFOPLIST_PREPROCESSOR_DEFINITIONS"], flagsIn: ["INFOPLIST_OTHER_PREPROCESSOR_FLAGS"])
    if let header = target.path(inSetting: "INFOPLIST_PREFIX_HEADER").flatMap(read) { _ = process(header) }
  }

  /// Each line stays in its place, so that errors name the right one.
  package mutating func process(_ bytes: Bytes) -> Bytes {
    guard !bytes.has("bplist", at: 0) else { return bytes }
    var output = Bytes()
    groups = []
    for line in DecodedText(bytes).utf8.text.split(on: "\n", keepingEmpty: true) {
      let isDirective = line.trimmed.withoutPrefix("#").map { directive in obey(directive.trimmed) } ?? false
      if isKept, !isDirective { write(line, to: &output, inside: []) }
      output.write(ascii: "\n")
    }
    return output
  }

  private var isKept: Bool { groups.last?.isKept ?? true }

  /// False for a line that only starts like a directive.
  private mutating func obey(_ directive: String) -> Bool {
    let bytes = Bytes(directive.utf8)
    let commentStart = [bytes.find("//"), bytes.find("/*")].compacted().min() ?? bytes.count
    let (keyword, argument) = Self.splittingFirstName(of: bytes[..<commentStart].text)
    switch keyword {
    case "define":
      let (name, value) = Self.splittingFirstName(of: argument)
      if isKept { macros[name] = value }
    case "undef":
      if isKept { macros[argument] = nil }
    case "if": beginGroup(holds: holds(argument))
    case "ifdef": beginGroup(holds: macros[argument] != nil)
    case "ifndef": beginGroup(holds: macros[argument] == nil)
    case "elif": beginBranch(holds: holds(argument))
    case "else": beginBranch(holds: true)
    case "endif": _ = groups.popLast()
    default: return ["include", "import", "pragma", "warning", "error"].contains(keyword)
    }
    return true
  }

  private mutating func beginGroup(holds: Bool?) {
    groups.append(Group(isInKeptText: isKept))
    beginBranch(holds: holds)
  }

  private mutating func beginBranch(holds: Bool?) {
    guard var group = groups.popLast() else { return }
    group.isKept = group.isInKeptText && !group.isDecided && holds == true
    if holds != false { group.isDecided = true }
    groups.append(group)
  }

  /// Understands `NAME`, `defined(NAME)`, their negations and `NAME == 2`. Nil for anything else.
  private func holds(_ condition: String) -> Bool? {
    let sides = condition.split(on: "=").map(\.trimmed)
    if condition.has("=="), sides.count == 2, let left = number(sides[0]), let right = number(sides[1]) {
      return left == right
    }
    let isNegated = condition.hasPrefix("!")
    let words = condition.dropFirst(isNegated ? 1 : 0).split { character in "() \t".contains(character) }
    if words.count == 2, words[0] == "defined" { return (macros[String(words[1])] != nil) != isNegated }
    guard let word = words.only, let value = number(String(word)) else { return nil }
    return (value != 0) != isNegated
  }

  /// A name that is not defined counts as 0.
  private func number(_ word: String) -> Int? {
    guard word.utf8.allSatisfy(Self.isInName) else { return nil }
    return Int(word) ?? Int(macros[word] ?? "0")
  }

  private mutating func write(_ text: String, to output: inout Bytes, inside outer: [String]) {
    bytesLeft -= text.utf8.count + 1
    var rest = Bytes(text.utf8)[...]
    while !rest.isEmpty {
      let word = rest.prefix(while: Self.isInName).nonEmpty ?? rest.prefix(1)
      rest.removeFirst(word.count)
      let mayExpand = bytesLeft > 0 && outer.count < Self.deepestMacro
      if mayExpand, let value = macros[word.text], !outer.contains(word.text) {
        write(value, to: &output, inside: outer + [word.text])
      } else {
        output += word
      }
    }
  }

  private static func isInName(_ byte: UInt8) -> Bool { byte.isAlphanumeric || byte.is("_") }

  private static func splittingFirstName(of text: String) -> (name: String, rest: String) {
    let bytes = Bytes(text.utf8)
    let name = bytes.prefix(while: isInName)
    return (name.text, bytes[name.endIndex...].text.trimmed)
  }
}
