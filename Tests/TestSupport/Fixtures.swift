import Basics
import PropertyLists
import SettingsGraph
import SettingsReader

/// Files declared inline, so that a test shows its whole input.
package struct MemoryTree: FileTree {
  let files: [String: Bytes]
  package let entries: [TreeEntry]

  package init(_ files: [String: any FileContent], links: [String: String?] = [:]) {
    self.files = files.mapValues(\.content)
    entries =
      self.files.map { TreeEntry($0.key, .file(size: $0.value.count)) }
      + links.map { TreeEntry($0.key, .link(to: $0.value)) }
  }

  package func prepare(_ paths: [String]) {}
  package func read(_ path: String) -> Bytes { files[path] ?? [] }
}

package protocol FileContent: Sendable {
  var content: Bytes { get }
}

extension String: FileContent { package var content: Bytes { Bytes(utf8) } }
extension [UInt8]: FileContent { package var content: Bytes { self } }
extension PlistValue: FileContent { package var content: Bytes { xmlDocument() } }

package typealias Files = [String: any FileContent]

package func readBundles(
  _ files: Files, name: String = "Project", links: [String: String?] = [:], options: ReadingOptions = .init()
) throws -> [SettingsBundle] {
  let input = Input(tree: MemoryTree(files, links: links), location: name, name: name)
  return try input.findBundles().map { try input.read($0, options: options) }
}

package func readBundle(
  _ files: Files, name: String = "Settings.bundle", links: [String: String?] = [:], options: ReadingOptions = .init()
) throws -> SettingsBundle {
  guard let bundle = try readBundles(files, name: name, links: links, options: options).first else {
    throw Diagnostic("no bundle")
  }
  return bundle
}

extension SettingsBundle {
  package func place(_ name: String) throws -> RowPlace {
    guard
      let place = allRows.first(where: { self[$0].key == name })
        ?? allRows.first(where: { self[$0].title?.source == name })
    else { throw Diagnostic("no row \(name)") }
    return place
  }

  package func row(_ name: String) throws -> Row { self[try place(name)] }

  /// "state: shown".
  package func outcome(_ source: String, in tag: String) throws -> String {
    guard let resolution = try texts.first(where: { $0.source == source })?.resolutions[language(named: tag)] else {
      return "no text"
    }
    return "\(resolution.state): \(resolution.shown)"
  }
}

package func utf16(_ text: String, isBigEndian: Bool = false) -> Bytes {
  text.utf16.flatMap { isBigEndian ? [UInt8($0 >> 8), UInt8($0 & 255)] : [UInt8($0 & 255), UInt8($0 >> 8)] }
}

/// SplitMix64: the same numbers on every run.
package struct SeededGenerator: RandomNumberGenerator {
  private var state: UInt64

  package init(seed: Int) { state = UInt64(seed) }

  package mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    let mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    let again = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
    return again ^ again >> 31
  }

  /// A few bytes replaced, removed or repeated.
  package mutating func damaged(_ bytes: Bytes) -> Bytes {
    var bytes = bytes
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
