import Basics

/// The bytes of a binary property list. Every read is checked, since the file says itself where its parts are.
struct BinaryFile {
  /// The last 32 bytes, which say how to find the objects.
  struct Trailer {
    let offsetWidth: Int
    let referenceWidth: Int
    let objectCount: Int
    let topObject: Int
    let offsetTable: Int
  }

  let bytes: Bytes
  let name: String

  func trailer() throws(Diagnostic) -> Trailer {
    let headerLength = 8
    let start = bytes.count - 32
    guard start > headerLength, bytes.has("bplist0", at: 0) else {
      throw damaged("it is cut short or of an unknown version")
    }
    let trailer = try? Trailer(
      offsetWidth: Int(bytes[start + 6]),
      referenceWidth: Int(bytes[start + 7]),
      objectCount: size(at: start + 8, width: 8),
      topObject: size(at: start + 16, width: 8),
      offsetTable: size(at: start + 24, width: 8))
    guard let trailer, trailer.offsetWidth > 0, trailer.referenceWidth > 0,
      trailer.offsetTable + trailer.objectCount * trailer.offsetWidth <= start
    else { throw damaged("it is cut short, or its trailer is wrong") }
    return trailer
  }

  func slice(at offset: Int, count: Int) throws(Diagnostic) -> ArraySlice<UInt8> {
    guard offset + count <= bytes.count else { throw damaged("an object at byte \(offset) runs past the end") }
    return bytes[offset..<offset + count]
  }

  func number(at offset: Int, width: Int) throws(Diagnostic) -> UInt64 {
    try slice(at: offset, count: width).bigEndianNumber
  }

  /// An offset, index or count. None can exceed the file's length, so arithmetic on them cannot overflow.
  func size(at offset: Int, width: Int) throws(Diagnostic) -> Int {
    let value = try number(at: offset, width: width)
    guard value <= bytes.count else { throw damaged("the number at byte \(offset) points past the end") }
    return Int(value)
  }

  func damaged(_ cause: String) -> Diagnostic {
    Diagnostic("the binary property list is damaged: \(cause)", kind: .syntax, at: Place(name))
  }
}
