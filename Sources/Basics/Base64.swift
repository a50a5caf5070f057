package enum Base64 {
  private static let alphabet = Bytes("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8)
  private static let values: [Int?] = (0...255).map { alphabet.firstIndex(of: $0) }

  package static func encode(_ bytes: Bytes) -> String {
    var result = Bytes()
    for start in stride(from: 0, to: bytes.count, by: 3) {
      let length = min(3, bytes.count - start)
      let group = (0..<3).reduce(0) { $0 << 8 | ($1 < length ? Int(bytes[start + $1]) : 0) }
      for place in 0..<4 {
        result.append(place <= length ? alphabet[group >> (18 - 6 * place) & 63] : UInt8(ascii: "="))
      }
    }
    return result.text
  }

  /// Passes over anything outside the alphabet, as Apple's parser does.
  package static func decode(_ text: some Sequence<UInt8>) -> Bytes {
    var (result, bits, count) = (Bytes(), 0, 0)
    for byte in text {
      guard let value = values[Int(byte)] else { continue }
      bits = (bits << 6 | value) & 0xFFFF
      count += 6
      if count >= 8 {
        count -= 8
        result.append(UInt8(bits >> count & 0xFF))
      }
    }
    return result
  }
}
