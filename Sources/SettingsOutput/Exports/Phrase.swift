import Basics

/// A value, a choice or a phrase in a table's cell.
struct Phrase {
  var label: String?
  var literal: String?
  /// An address for the literal, which is safe in Markdown.
  var link: String?

  /// "On (true)".
  var text: String {
    guard let label, let literal else { return label ?? literal ?? "" }
    return "\(label) (\(literal))"
  }
}

extension [Phrase] {
  var joinedText: String? { map(\.text).joined(separator: ", ").nonEmpty }
}
