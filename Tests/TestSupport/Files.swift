import Basics
import PropertyLists

/// Files by path, declared inline so that a test shows its whole input.
package typealias Files = [String: any FileContent]

/// Text, bytes, or a property list, which is written as XML.
package protocol FileContent: Sendable {
  var content: Bytes { get }
}

extension String: FileContent {
  package var content: Bytes { Bytes(utf8) }
}

extension [UInt8]: FileContent {
  package var content: Bytes { self }
}

extension PlistValue: FileContent {
  package var content: Bytes { xmlDocument() }
}

extension Files {
  /// These files and the others. Where both have a path, the others win.
  package func adding(_ others: Files) -> Files {
    merging(others) { _, other in other }
  }
}

/// The text in UTF-16, with a byte-order mark only if it starts with U+FEFF.
package func utf16(_ text: String, isBigEndian: Bool = false) -> Bytes {
  text.utf16.flatMap { unit -> Bytes in
    let high = UInt8(unit >> 8)
    let low = UInt8(unit & 0xFF)
    return isBigEndian ? [high, low] : [low, high]
  }
}
