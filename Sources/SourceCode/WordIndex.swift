/// Finds the positions of a word in a long list. Making it allocates nothing for each word, as a dictionary of arrays
/// would, and a project has far more names than are ever looked up.
struct WordIndex {
  private let words: [Word?]
  /// For each bucket its first position, and for each position the next one in its bucket.
  private var firstPositions: [Int32]
  private var nextPositions: [Int32]

  private static let end: Int32 = -1

  init(_ words: [Word?]) {
    self.words = words
    // A power of two. Most words repeat, so there are fewer buckets than words.
    let bucketCount = 1 << (Int.bitWidth - (words.count / 4).leadingZeroBitCount)
    firstPositions = Array(repeating: Self.end, count: bucketCount)
    nextPositions = Array(repeating: Self.end, count: words.count)
    for position in words.indices.reversed() {
      guard let bucket = words[position].map(bucket) else { continue }
      nextPositions[position] = firstPositions[bucket]
      firstPositions[bucket] = Int32(position)
    }
  }

  /// In ascending order.
  func positions(of word: Word) -> [Int] {
    var positions: [Int] = []
    var position = Int(firstPositions[bucket(of: word)])
    while position != Self.end {
      if words[position] == word { positions.append(position) }
      position = Int(nextPositions[position])
    }
    return positions
  }

  private func bucket(of word: Word) -> Int { Int(word.hash) & (firstPositions.count - 1) }
}
