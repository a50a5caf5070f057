import Basics

/// Making one value of several.
extension Value {
  /// In bytes. The limit stops a text that doubles itself.
  private static let longestText = 10_000

  /// What is known of a value that is either this one or the other.
  func joined(with other: Value) -> Value {
    if self == other { return self }
    switch (self, other) {
    case (.literal(let mine, _), .literal(let theirs, _)) where mine == theirs:
      return self
    case (.enumCase(let mine), .enumCase(let theirs)) where mine.isSameCase(as: theirs):
      return self
    case (.table(let mine), .table(let theirs)):
      return .table(mine.joined(with: theirs))
    case (.store, .store):
      return .store(.unnamed)
    // Code often provides for a missing store or file, though on a device it is there.
    case (.store, .null), (.store, .table), (.rowDefault, .null):
      return self
    case (.null, .store), (.table, .store), (.null, .rowDefault):
      return other
    case (.table(let table), .null), (.null, .table(let table)):
      return .table(table.joined(with: Table()))
    default:
      return .unknown
    }
  }

  /// The parts as one text, as in `prefix + "night"`. It is a pattern if a part is not known.
  static func text(joining parts: [Value]) -> Value {
    let pieces = parts.map(\.asPieceOfText)
    let joined = pieces.map { piece in piece ?? "*" }.joined()
    guard joined.utf8.count <= longestText else { return .unknown }

    let areAllLiterals = parts.allSatisfy { part in part.literal != nil }
    if areAllLiterals, !pieces.contains(nil) {
      let lastNaming = parts.reversed().firstResult(of: \.namingLocation)
      return .literal(.text(joined), namedAt: lastNaming)
    }
    if parts.contains(.parameter) { return .parameter }
    return .pattern(joined)
  }

  /// How the value is spelled inside a text, if that is known.
  private var asPieceOfText: String? {
    switch self {
    case .literal(.integer(let number), _): String(number)
    case .enumCase: nil
    default: textOrPattern
    }
  }
}

extension [Value] {
  /// What is known of a value that is any one of these.
  var anyOne: Value {
    guard let first else { return .unknown }
    return dropFirst().reduce(first) { known, next in known.joined(with: next) }
  }
}
