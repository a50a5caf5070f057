import Basics
import PropertyLists

/// Finds a table's entries by key. A bundle has thousands of tables, and a `Dictionary` would hold each key again.
struct EntryIndex: Sendable {
  /// Open addressing: each slot has an entry's index, or is free. At least half are free.
  private var slots: [Int32]

  private static let free: Int32 = -1
  /// New in each run, so that no file can be made whose keys all collide.
  private static let seed = UInt64.random(in: .min ... .max)

  init(capacity: Int) {
    let slotCount = 1 << (Int.bitWidth - (2 * capacity).leadingZeroBitCount)
    slots = Array(repeating: Self.free, count: slotCount)
  }

  subscript(key: String, among entries: [StringsFile.Entry]) -> Int? {
    get {
      let index = slots[slot(of: key, among: entries)]
      return index == Self.free ? nil : Int(index)
    }
    set { slots[slot(of: key, among: entries)] = newValue.map(Int32.init) ?? Self.free }
  }

  /// The one that has the key, or the free one that would get it.
  private func slot(of key: String, among entries: [StringsFile.Entry]) -> Int {
    let mask = slots.count - 1
    var slot = Self.hash(key) & mask
    while slots[slot] != Self.free, !entries[Int(slots[slot])].key.isIdentical(with: key) { slot = (slot + 1) & mask }
    return slot
  }

  private static func hash(_ key: String) -> Int {
    var key = key
    let hash = key.withUTF8 { bytes in
      bytes.reduce(seed) { hash, byte in (hash ^ hash >> 29 ^ UInt64(byte)) &* 0x9E37_79B9_7F4A_7C15 }
    }
    return Int(truncatingIfNeeded: hash >> 32)
  }
}
