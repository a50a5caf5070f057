import Basics

/// One language's words for an entry, split at its gaps.
package struct Pattern: Sendable {
  package enum Part: Sendable, Equatable {
    case words(String)
    /// By its position in the entry's gaps.
    case gap(Int)
  }

  package private(set) var parts: [Part]

  /// What shows if a table has no words for an entry.
  init(name: String) {
    parts = [.words(name)]
  }

  /// Braces around a name make a gap, and so do a template's doubled ones. Any other brace is a character like the rest.
  init(_ text: String, of entry: Entry) throws(Diagnostic) {
    guard text.utf8.contains(UInt8(ascii: "{")) else {
      self.parts = text.isEmpty ? [] : [.words(text)]
      return
    }
    var parts: [Part] = []
    var words = ""
    for (index, piece) in text.split(on: "{", keepingEmpty: true).enumerated() {
      guard index > 0, let (name, rest) = Self.gap(starting: piece) else {
        words += index > 0 ? "{" + piece : piece
        continue
      }
      guard let position = entry.gaps.firstIndex(of: name) else { throw Self.unknownGap(name, in: entry) }
      let isDoubled = words.hasSuffix("{") && rest.hasPrefix("}")
      parts += [.words(isDoubled ? words.droppingSuffix("{") : words), .gap(position)]
      words = isDoubled ? String(rest.dropFirst()) : rest
    }
    self.parts = (parts + [.words(words)]).filter { part in part != .words("") }
  }

  /// Whether it has English letters outside its gaps.
  var hasLetters: Bool {
    parts.contains { part in
      guard case .words(let words) = part else { return false }
      return words.utf8.contains(where: \.isAlphanumeric)
    }
  }

  /// The same words, set apart so that they read from the left in a right-to-left page.
  var leftToRight: Pattern {
    var pattern = self
    pattern.parts = [.words(String(Isolate.leftToRightStart))] + parts + [.words(String(Isolate.end))]
    return pattern
  }

  /// As a table has it.
  package func text(of entry: Entry) -> String {
    let pieces = parts.map { part in
      switch part {
      case .words(let words): words
      case .gap(let position): "{\(entry.gaps[position])}"
      }
    }
    return pieces.joined()
  }

  /// The names of the entry's gaps that these words have no place for.
  func missingGaps(of entry: Entry) -> [String] {
    let positions = entry.gaps.indices.filter { position in !parts.contains(.gap(position)) }
    return positions.map { position in entry.gaps[position] }
  }

  /// `piece` follows an opening brace.
  private static func gap(starting piece: String) -> (name: String, rest: String)? {
    let scalars = piece.unicodeScalars
    guard let end = scalars.firstIndex(of: "}") else { return nil }
    let name = String(scalars[..<end]).trimmed
    guard !name.isEmpty, name.allSatisfy(\.isLetter) else { return nil }
    return (name, String(scalars[end...].dropFirst()))
  }

  private static func unknownGap(_ name: String, in entry: Entry) -> Diagnostic {
    let known = entry.gaps.map { gap in "{\(gap)}" }
    let fix = known.isEmpty ? "It has no placeholders." : "It takes \(known.listed())."
    return Diagnostic("\(entry.name) has no placeholder {\(name.excerpt())}", fix: fix)
  }
}
