/// "1 page", "1,404 pages".
package func counted(_ count: Int, _ noun: String, plural: String? = nil) -> String {
  var digits = String(count)
  for offset in stride(from: digits.count - 3, to: 0, by: -3) {
    digits.insert(",", at: digits.index(digits.startIndex, offsetBy: offset))
  }
  if count == 1 { return "\(digits) \(noun)" }
  return "\(digits) \(plural ?? noun + "s")"
}

extension Collection<String> {
  /// "a, b and c", or "a, b and 4 more" past `limit`.
  package func listed(_ conjunction: String = "and", limit: Int = .max) -> String {
    var items = Array(prefix(limit))
    if count > limit { items.append("\(count - limit) more") }
    guard let last = items.popLast() else { return "" }
    if items.isEmpty { return last }
    return "\(items.joined(separator: ", ")) \(conjunction) \(last)"
  }
}

extension Double {
  /// The shortest exact spelling, without a fraction where there is none.
  package var plain: String {
    guard let whole = Int(exactly: self) else { return description }
    return String(whole)
  }
}

extension String {
  /// One line of at most `length` characters, for quoting in a message.
  package func excerpt(_ length: Int = 60) -> String {
    let line = prefix(length + 1).map { character -> Character in
      character.isNewline || character.unicodeScalars.first?.isControl == true ? " " : character
    }
    guard line.count > length else { return String(line) }
    return String(line.prefix(length - 1)) + "…"
  }

  /// An excerpt in quotation marks.
  package var quoted: String { "“\(excerpt())”" }
}
