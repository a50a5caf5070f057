import Basics

/// A last line with a digest of the rest, by which a file in a format that has comments shows that nobody edited it.
enum Seal {
  private static func line(for content: Bytes) -> Bytes {
    Bytes("<!-- Written by prefdoc, digest \(content.filter { $0 != 0x0D }.hexDigest()) -->\n".utf8)
  }

  static func added(to content: Bytes) -> Bytes {
    let spaced = content + [0x0A]
    return spaced + line(for: spaced)
  }

  /// A checkout on Windows may have changed the line ends.
  static func isIntact(_ file: Bytes) -> Bool {
    let bytes = file.filter { $0 != 0x0D }
    let content = Bytes(bytes.dropLast(line(for: []).count))
    return bytes == content + line(for: content)
  }
}
