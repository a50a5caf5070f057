/// A quick 64-bit hash that is the same on every run and platform. It guards against accidents, not forgery.
///
/// Page addresses, row anchors and output manifests hold its results, so it must never change.
package func digest(_ bytes: Bytes) -> UInt64 {
  bytes.withUnsafeBytes { buffer in
    var state = 0x9E37_79B9_7F4A_7C15 ^ UInt64(buffer.count)
    func mix(_ word: UInt64) {
      state = (state ^ word) &* 0xFF51_AFD7_ED55_8CCD
      state ^= state >> 32
    }
    let whole = buffer.count / 8 * 8
    for offset in stride(from: 0, to: whole, by: 8) {
      mix(UInt64(littleEndian: buffer.loadUnaligned(fromByteOffset: offset, as: UInt64.self)))
    }
    mix(buffer[whole...].reduce(0) { $0 << 8 | UInt64($1) })
    mix(0)
    return state
  }
}

package func hexDigest(_ bytes: Bytes, length: Int = 16) -> String {
  String(String(digest(bytes), radix: 16).padded(to: 16).prefix(length))
}

extension String {
  package func hexDigest(length: Int = 16) -> String { Basics.hexDigest(Bytes(utf8), length: length) }
}
