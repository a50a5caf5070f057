import Basics

/// SplitMix64: the same numbers on every run.
package struct SeededGenerator: RandomNumberGenerator {
  private var state: UInt64

  package init(seed: Int) {
    state = UInt64(seed)
  }

  package mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var mixed = state
    mixed = (mixed ^ (mixed >> 30)) &* 0xBF58_476D_1CE4_E5B9
    mixed = (mixed ^ (mixed >> 27)) &* 0x94D0_49BB_1331_11EB
    return mixed ^ (mixed >> 31)
  }

  /// The bytes with a few of them replaced, removed or repeated.
  package mutating func damaged(_ original: Bytes) -> Bytes {
    var bytes = original
    for _ in 0...Int.random(in: 0...3, using: &self) where !bytes.isEmpty {
      let offset = Int.random(in: bytes.indices, using: &self)
      switch Int.random(in: 0...2, using: &self) {
      case 0: bytes[offset] = .random(in: 0...255, using: &self)
      case 1: bytes.remove(at: offset)
      default: bytes.insert(contentsOf: bytes[offset...].prefix(9), at: offset)
      }
    }
    return bytes
  }
}
