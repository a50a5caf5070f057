/// A quick 64-bit hash that is the same on every run and platform. It guards against accidents, not forgery.
///
/// Addresses, fingerprints and output manifests hold its results, so it must never change. docs/formats.md defines it.
package func digest(_ bytes: Bytes) -> UInt64 {
  let blockLength = 32
  func mixed(_ state: UInt64, _ word: UInt64) -> UInt64 {
    let product = (state ^ word) &* 0xFF51_AFD7_ED55_8CCD
    return product ^ (product >> 32)
  }

  return bytes.withUnsafeBytes { buffer in
    func word(at offset: Int) -> UInt64 {
      UInt64(littleEndian: buffer.loadUnaligned(fromByteOffset: offset, as: UInt64.self))
    }

    // Four independent lanes keep the processor busy.
    var lanes: (UInt64, UInt64, UInt64, UInt64) = (1, 2, 3, 4)
    let endOfBlocks = buffer.count - buffer.count % blockLength
    for offset in stride(from: 0, to: endOfBlocks, by: blockLength) {
      lanes.0 = mixed(lanes.0, word(at: offset))
      lanes.1 = mixed(lanes.1, word(at: offset + 8))
      lanes.2 = mixed(lanes.2, word(at: offset + 16))
      lanes.3 = mixed(lanes.3, word(at: offset + 24))
    }

    var state = 0x9E37_79B9_7F4A_7C15 ^ UInt64(buffer.count)
    for lane in [lanes.0, lanes.1, lanes.2, lanes.3] { state = mixed(state, lane) }
    for byte in buffer[endOfBlocks...] { state = mixed(state, UInt64(byte)) }
    return mixed(state, 0)
  }
}

extension [UInt8] {
  /// The first `length` of the digest's 16 hexadecimal digits.
  package func hexDigest(length: Int = 16) -> String {
    String(digest(self).hexadecimal(digits: 16).prefix(length))
  }
}

extension String {
  package func hexDigest(length: Int = 16) -> String {
    Bytes(utf8).hexDigest(length: length)
  }
}
