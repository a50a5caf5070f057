import Basics

/// A pattern for paths, with `*`, `?`, `[a-z]` and `{a,b}` in a name, and `**` for any number of folders.
struct Glob: Sendable {
  /// What stands for one or more bytes of a name.
  private enum Piece: Equatable {
    case byte(UInt8)
    case oneOf([ClosedRange<UInt8>], isNegated: Bool)
    case anyByte
    case anyRun

    func matches(_ actual: UInt8) -> Bool {
      switch self {
      case .byte(let wanted): wanted == actual
      case .oneOf(let ranges, let isNegated): ranges.contains { range in range.contains(actual) } != isNegated
      case .anyByte, .anyRun: true
      }
    }
  }

  private typealias NamePattern = [Piece]

  /// One for each way to choose among the braces.
  private let alternatives: [[NamePattern]]

  private static let anyFolders: NamePattern = [.anyRun, .anyRun]
  private static let mostAlternatives = 256

  /// A pattern that is longer than any path matches nothing.
  init(_ pattern: String) {
    let spellings = pattern.utf8.count > Limits.pathBytes ? [] : Self.expandingBraces(in: Bytes(pattern.utf8))
    alternatives = spellings.map { spelling in spelling.text.normalizedPath.pathParts.map(Self.pieces) }
  }

  /// The pattern that matches only this text.
  static func escaping(_ text: String) -> String {
    var escaped = Bytes()
    escaped.write(text, replacing: isSpecial) { byte in "\\" + [byte].text }
    return escaped.text
  }

  static func isSpecial(_ byte: UInt8) -> Bool { byte.isOne(of: "*?[{\\") }

  /// Whether it matches the path with these names, or a folder that the path is in.
  func covers(_ names: [String]) -> Bool {
    alternatives.contains { patterns in Self.matches(names, with: patterns + [Self.anyFolders]) }
  }

  /// Whether it matches the last of a path's names.
  func matchesEnd(of names: [String]) -> Bool {
    alternatives.contains { patterns in Self.matches(Array(names.suffix(patterns.count)), with: patterns) }
  }

  var alternativeCount: Int { alternatives.count }

  private static func matches(_ names: [String], with patterns: [NamePattern]) -> Bool {
    matches(names, with: patterns, wildcard: anyFolders) { pieces, name in
      matches(Bytes(name.utf8), with: pieces, wildcard: .anyRun) { piece, byte in piece.matches(byte) }
    }
  }

  /// After a mismatch, only the latest wildcard takes one more element. That is enough, and never exponential.
  private static func matches<Element, Pattern: Equatable>(
    _ elements: [Element], with patterns: [Pattern], wildcard: Pattern, fits: (Pattern, Element) -> Bool
  ) -> Bool {
    var next = (pattern: 0, element: 0)
    var afterWildcard: (pattern: Int, element: Int)?
    while let element = elements[safe: next.element] {
      let pattern = patterns[safe: next.pattern]
      if pattern == wildcard {
        next.pattern += 1
        afterWildcard = next
      } else if let pattern, fits(pattern, element) {
        next = (next.pattern + 1, next.element + 1)
      } else if let retry = afterWildcard {
        next = (retry.pattern, retry.element + 1)
        afterWildcard = next
      } else {
        return false
      }
    }
    return patterns[next.pattern...].allSatisfy { rest in rest == wildcard }
  }

  private static func pieces(of name: String) -> NamePattern {
    var pieces: NamePattern = []
    var rest = Bytes(name.utf8)[...]
    while let byte = rest.popFirst() {
      switch byte {
      case "*": pieces.append(.anyRun)
      case "?": pieces.append(.anyByte)
      case "\\": pieces.append(.byte(rest.popFirst() ?? byte))
      case "[": pieces.append(takeClass(from: &rest) ?? .byte(byte))
      default: pieces.append(.byte(byte))
      }
    }
    return pieces
  }

  /// What follows `[`. Nil if no bracket closes it.
  private static func takeClass(from rest: inout ArraySlice<UInt8>) -> Piece? {
    guard let closing = rest.firstIndex(of: UInt8(ascii: "]")) else { return nil }
    var members = rest[..<closing]
    rest = rest[(closing + 1)...]
    let isNegated = members.first?.isOne(of: "!^") == true
    if isNegated { members.removeFirst() }

    var ranges: [ClosedRange<UInt8>] = []
    while let first = members.popFirst() {
      var last = first
      if members.first?.is("-") == true, let end = members.dropFirst().first {
        last = max(first, end)
        members.removeFirst(2)
      }
      ranges.append(first...last)
    }
    return .oneOf(ranges, isNegated: isNegated)
  }

  private static func expandingBraces(in pattern: Bytes) -> [Bytes] {
    var finished: [Bytes] = []
    var pending = [pattern]
    while finished.count < mostAlternatives, let spelling = pending.popLast() {
      guard let braces = innermostBraces(in: spelling) else {
        finished.append(spelling)
        continue
      }
      let choices = spelling[braces].dropFirst().dropLast().text.split(on: ",", keepingEmpty: true)
      pending += choices.map { choice in
        Bytes(spelling[..<braces.lowerBound]) + Bytes(choice.utf8) + Bytes(spelling[braces.upperBound...])
      }
    }
    return finished
  }

  private static func innermostBraces(in pattern: Bytes) -> Range<Int>? {
    var opening: Int?
    for (offset, byte) in pattern.enumerated() where pattern[safe: offset - 1]?.is("\\") != true {
      if byte.is("{") { opening = offset }
      if byte.is("}"), let opening { return opening..<(offset + 1) }
    }
    return nil
  }
}
