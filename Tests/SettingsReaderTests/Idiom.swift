import TestSupport
import Testing

/// A way in which code deals with the key `glow`, and what prefdoc must make of it.
struct Idiom: CustomTestStringConvertible {
  let testDescription: String
  /// Its use and its fresh value, such as "yes true".
  let expected: String
  let source: String

  init(_ name: String, _ expected: String, _ source: String) {
    testDescription = name
    self.expected = expected
    self.source = source
  }
}
