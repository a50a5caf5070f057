/// The words of one file, as a Bloom filter: a search passes over a file that surely has none of its words.
struct WordFilter {
  private var bits: [UInt64]

  init(of tokens: [Token]) {
    // A power of two, with at least two bits for each token. Most words repeat.
    let length = 1 << (Int.bitWidth - (tokens.count / 32).leadingZeroBitCount)
    bits = [UInt64](repeating: 0, count: length)
    for token in tokens { bits[slot(of: token.word)] |= Self.mask(of: token.word) }
  }

  func mayHave(_ word: Word) -> Bool {
    let mask = Self.mask(of: word)
    return bits[slot(of: word)] & mask == mask
  }

  private func slot(of word: Word) -> Int { Int(word.hash >> 12) & (bits.count - 1) }

  /// Two of a slot's 64 bits, chosen by the parts of the hash that did not choose the slot.
  private static func mask(of word: Word) -> UInt64 { 1 << (word.hash & 63) | 1 << (word.hash >> 6 & 63) }
}
