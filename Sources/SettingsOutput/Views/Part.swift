import Mustache

/// A value, a choice or a phrase in a table's cell.
struct Part {
  var label: String?
  var literal: String?

  var text: String { label.flatMap { label in literal.map { "\(label) (\($0))" } } ?? label ?? literal ?? "" }
}

extension [Part] {
  var fields: [Fields] { enumerated().map { ["label": $1.label, "literal": $1.literal, "isLater": $0 > 0] } }
}
