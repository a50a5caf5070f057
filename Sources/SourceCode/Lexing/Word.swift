/// A token's spelling as a hash, so that comparing and searching need no strings.
struct Word: Hashable, ExpressibleByStringLiteral {
  let hash: UInt32

  /// FNV-1a.
  @inline(__always) init(bytes: some Sequence<UInt8>) {
    var hash: UInt32 = 2_166_136_261
    for byte in bytes { hash = (hash ^ UInt32(byte)) &* 16_777_619 }
    self.hash = hash
  }

  init(_ text: String) {
    var text = text
    self = text.withUTF8 { bytes in Word(bytes: bytes) }
  }

  @inline(__always) init(stringLiteral text: StaticString) {
    self.init(bytes: UnsafeBufferPointer(start: text.utf8Start, count: text.utf8CodeUnitCount))
  }
}

/// A set of words that is asked about every token of a project, and so answers most with one look at a table.
struct WordSet: ExpressibleByArrayLiteral {
  private static let tableSize = 1 << 12

  private var mayContain = [Bool](repeating: false, count: tableSize)
  private(set) var words: Set<Word> = []

  init(_ words: some Sequence<Word>) {
    for word in words {
      mayContain[Self.slot(of: word)] = true
      self.words.insert(word)
    }
  }

  init(arrayLiteral words: Word...) {
    self.init(words)
  }

  @inline(__always) func contains(_ word: Word) -> Bool {
    mayContain[Self.slot(of: word)] && words.contains(word)
  }

  /// Whether the token is one of the names or operators.
  @inline(__always) func has(_ token: Token) -> Bool { token.kind != .string && contains(token.word) }

  @inline(__always) private static func slot(of word: Word) -> Int { Int(word.hash) & (tableSize - 1) }
}
