import Basics

/// A dictionary that keeps its keys in the order written, repeats included. Of a repeated key the last wins.
package struct PlistDictionary: Sendable, Hashable {
  package struct Entry: Sendable {
    package let key: String
    package let node: PlistNode
    package let keyPosition: SourcePosition?

    package init(_ key: String, _ node: PlistNode, keyPosition: SourcePosition? = nil) {
      (self.key, self.node, self.keyPosition) = (key, node, keyPosition)
    }

    package var value: PlistValue { node.value }
  }

  package let written: [Entry]

  package init(_ written: [Entry] = []) { self.written = written }

  package init(pairs: [(String, PlistValue)]) { written = pairs.map { Entry($0.0, PlistNode($0.1)) } }

  /// The entries that count: one for each key.
  package var entries: [Entry] { written.reversed().distinct { ExactString($0.key) }.reversed() }

  package func entry(_ key: String) -> Entry? { index(of: key).map { written[$0] } }

  package subscript(key: String) -> PlistValue? { index(of: key).map { written[$0].value } }

  package func has(_ key: String) -> Bool { index(of: key) != nil }

  private func index(of key: String) -> Int? {
    let length = key.utf8.count
    return written.indices.reversed().first { written[$0].key.utf8.count == length && written[$0].key == key }
  }

  private var unordered: [ExactString: PlistValue] {
    Dictionary(written.map { (ExactString($0.key), $0.value) }) { $1 }
  }

  package static func == (left: Self, right: Self) -> Bool { left.unordered == right.unordered }
  package func hash(into hasher: inout Hasher) { hasher.combine(unordered) }
}
