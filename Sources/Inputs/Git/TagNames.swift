import Basics

/// A version such as 3.6.5, as a tag's name or an app has it.
struct ReleaseVersion: Comparable {
  /// Without trailing zeros, so that 2.1 equals 2.1.0.
  private let parts: [Int]

  /// Takes the first run of digits and dots. Nil if the text has no digit.
  init?(in text: String) {
    let fromFirstDigit = text.utf8.drop { byte in !byte.isDigit }
    let digitsAndDots = fromFirstDigit.prefix { byte in byte.isDigit || byte.is(".") }
    var parts = String(decoding: digitsAndDots, as: UTF8.self).split(on: ".").compactMap { Int($0) }
    guard !parts.isEmpty else { return nil }
    while parts.last == 0 { parts.removeLast() }
    self.parts = parts
  }

  static func < (left: Self, right: Self) -> Bool {
    left.parts.lexicographicallyPrecedes(right.parts)
  }
}

/// What the names of tags say.
extension String {
  package var isTagPattern: Bool { contains(where: "*?[".contains) }

  /// Such as `2.0-beta1`, `2.0b1` and `v2.0.0-rc.1`.
  var isPrerelease: Bool {
    contains(/(?i)\d[-._~ ]?((alpha|beta|rc|pre|preview|dev|test|nightly)([-._]?\d+)*|[ab][-._]?\d+)([-+.].*)?$/)
  }

  /// What stands before the version, without the `v` that only announces it: `tv` for `tv3.0`, and nothing for `v3.0`.
  /// Nil for a name without a version.
  var productPrefix: String? {
    guard let firstDigit = utf8.firstIndex(where: \.isDigit) else { return nil }
    var prefix = Bytes(utf8[..<firstDigit].map(\.lowercased))
    func dropSeparators() {
      while prefix.last?.isOne(of: "-_./@") == true { prefix.removeLast() }
    }
    dropSeparators()
    if prefix.last?.is("v") == true, prefix.dropLast().last?.isLetter != true { prefix.removeLast() }
    dropSeparators()
    return prefix.text
  }
}
