/// A string that compares byte for byte, as Apple's dictionaries do. `String` would equate é with e plus an accent.
package struct ExactString: Hashable, Sendable {
  package let text: String

  package init(_ text: String) {
    self.text = text
  }

  package static func == (left: Self, right: Self) -> Bool {
    left.text.isIdentical(with: right.text)
  }

  package func hash(into hasher: inout Hasher) {
    var text = text
    text.withUTF8 { hasher.combine(bytes: UnsafeRawBufferPointer($0)) }
  }
}

extension String {
  /// Whether the two have the same bytes.
  package func isIdentical(with other: String) -> Bool {
    guard utf8.count == other.utf8.count else { return false }
    let areEqual = utf8.withContiguousStorageIfAvailable { own in
      other.utf8.withContiguousStorageIfAvailable { others in own.elementsEqual(others) }
    }
    return areEqual.flatMap(\.self) ?? utf8.elementsEqual(other.utf8)
  }
}
