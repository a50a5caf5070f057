/// "1 page", "1,404 pages".
package func counted(_ count: Int, _ noun: String, plural: String? = nil) -> String {
  var digits = String(count)
  for offset in stride(from: digits.count - 3, to: 0, by: -3) {
    digits.insert(",", at: digits.index(digits.startIndex, offsetBy: offset))
  }
  return "\(digits) \(count == 1 ? noun : plural ?? noun + "s")"
}

extension Collection<String> {
  /// "a, b and c", or "a, b and 4 more" past `limit`.
  package func listed(_ conjunction: String = "and", limit: Int = .max) -> String {
    let items = count > limit ? Array(prefix(limit)) + ["\(count - limit) more"] : Array(self)
    guard items.count > 1, let last = items.last else { return items.first ?? "" }
    return items.dropLast().joined(separator: ", ") + " \(conjunction) " + last
  }
}

extension Double {
  /// The shortest exact spelling, without a fraction where there is none.
  package var plain: String { Int(exactly: self).map(String.init) ?? description }
}
