/// A quick 64-bit hash that is the same on every run and platform. It guards against accidents, not forgery.
///
/// Page addresses, row anchors and output manifests hold its results, so it must never change.
package func digest(_ bytes: Bytes) -> UInt64 {
  func mixed(_ state: UInt64, _ word: UInt64) -> UInt64 {
    let product = (state ^ word) &* 0xFF51_AFD7_ED55_8CCD
    return product ^ product >> 32
  }
  return bytes.withUnsafeBytes { buffer in
    func word(_ offset: Int) -> UInt64 {
      UInt64(littleEndian: buffer.loadUnaligned(fromByteOffset: offset, as: UInt64.self))
    }
    // Four independent lanes keep the processor busy.
    var lanes: (UInt64, UInt64, UInt64, UInt64) = (1, 2, 3, 4)
    let whole = buffer.count / 32 * 32
    for offset in stride(from: 0, to: whole, by: 32) {
      lanes = (
        mixed(lanes.0, word(offset)), mixed(lanes.1, word(offset + 8)), mixed(lanes.2, word(offset + 16)),
        mixed(lanes.3, word(offset + 24))
      )
    }
    let state = [lanes.0, lanes.1, lanes.2, lanes.3].reduce(0x9E37_79B9_7F4A_7C15 ^ UInt64(buffer.count), mixed)
    return mixed(buffer[whole...].reduce(state) { mixed($0, UInt64($1)) }, 0)
  }
}

extension [UInt8] {
  package func hexDigest(length: Int = 16) -> String {
    String(String(digest(self), radix: 16).padded(to: 16).prefix(length))
  }
}

extension String {
  package func hexDigest(length: Int = 16) -> String { Bytes(utf8).hexDigest(length: length) }
}
