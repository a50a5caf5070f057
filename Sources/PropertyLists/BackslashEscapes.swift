import Basics

/// The escapes of quoted OpenStep strings.
enum BackslashEscapes {
  static func decode(_ escaped: ArraySlice<UInt8>) -> String {
    var rest = escaped
    var text = Bytes()
    /// Consecutive `\U` escapes, held back because two of them can be one character.
    var units: [UInt16] = []
    func flush() {
      if !units.isEmpty { text.write(String(decoding: units, as: UTF16.self)) }
      units.removeAll(keepingCapacity: true)
    }
    func number(radix: UInt8, digits: Int, startingWith first: UInt8 = 0) -> UInt16 {
      var value = UInt16(first)
      for _ in 0..<digits {
        guard let digit = rest.first?.hexDigitValue, digit < radix else { break }
        value = value * UInt16(radix) + UInt16(digit)
        rest.removeFirst()
      }
      return value
    }
    while let byte = rest.popFirst() {
      guard byte.is("\\"), let code = rest.popFirst() else {
        flush()
        text.append(byte)
        continue
      }
      if code.is("U") {
        units.append(number(radix: 16, digits: 4))
        continue
      }
      flush()
      if (0x30...0x37).contains(code) {
        let value = UInt8(truncatingIfNeeded: number(radix: 8, digits: 2, startingWith: code - 0x30))
        text.write(scalar: value < 0x80 ? Unicode.Scalar(value) : nextStep[Int(value) - 0x80])
      } else {
        text.append(letters.firstIndex(of: code).map { UInt8($0) + 7 } ?? code)
      }
    }
    flush()
    return text.text
  }

  /// In the order of the control characters 7 to 13.
  private static let letters = Bytes("abtnvfr".utf8)

  /// The upper half of the NextStep encoding, which octal escapes use.
  private static let nextStep = Array(
    ("\u{A0}ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖÙÚÛÜÝÞµ×÷©¡¢£⁄¥ƒ§¤’“«‹›ﬁﬂ®–†‡·¦¶•‚„”»…‰¬¿"
      + "¹ˋ´ˆ˜¯˘˙¨²˚¸³˝˛ˇ—±¼½¾àáâãäåçèéêëìÆíªîïðñŁØŒºòóôõöæùúûıüýłøœßþÿ\u{FFFD}\u{FFFD}").unicodeScalars)
}
