/// Paths as text with `/` between their parts. Nothing here touches the disk.
extension String {
  private var lastSlash: Index? { utf8.lastIndex(of: UInt8(ascii: "/")) }

  package var pathParts: [String] { split(on: "/") }

  package var fileName: String {
    guard let lastSlash else { return self }
    return String(decoding: utf8[lastSlash...].dropFirst(), as: UTF8.self)
  }

  /// Everything before the last slash; empty at the top of a relative path.
  package var folder: String {
    guard let lastSlash else { return "" }
    return lastSlash == utf8.startIndex ? "/" : String(decoding: utf8[..<lastSlash], as: UTF8.self)
  }

  /// The file name without its last extension.
  package var stem: String {
    let name = fileName.utf8
    guard let dot = name.lastIndex(of: UInt8(ascii: ".")), dot != name.startIndex else { return fileName }
    return String(decoding: name[..<dot], as: UTF8.self)
  }

  /// What follows the file name's last dot, or nothing.
  package var pathExtension: String {
    guard let mark = utf8.lastIndex(where: { $0.is(".") || $0.is("/") }), utf8[mark].is(".") else { return "" }
    return String(decoding: utf8[mark...].dropFirst(), as: UTF8.self)
  }

  /// `a`, `a/b` and `a/b/c`.
  package var foldersFromTop: [String] {
    let parts = pathParts
    return parts.indices.map { parts[...$0].joined(separator: "/") }
  }

  package var isAbsolutePath: Bool { utf8.first == UInt8(ascii: "/") }

  package func appending(path: String) -> String {
    if isEmpty || self == "." || path.isAbsolutePath { return path }
    if path.isEmpty { return self }
    return utf8.last == UInt8(ascii: "/") ? self + path : self + "/" + path
  }

  /// A path in an input as messages name it. The top of a git revision, such as `v1.4:`, takes no slash.
  package func followed(byPathInInput path: String) -> String {
    hasSuffix(":") ? self + path : appending(path: path)
  }

  /// This path seen from `folder`, or nil if it is not inside it.
  package func relative(to folder: String) -> String? {
    guard isInside(folder) else { return nil }
    return folder.isEmpty ? self : withoutPrefix(folder + "/")
  }

  package func isInside(_ folder: String) -> Bool {
    folder.isEmpty || (utf8.starts(with: folder.utf8) && utf8.dropFirst(folder.utf8.count).first?.is("/") == true)
  }

  /// The way to this path from `folder`, going up where it must. Both start at the same place.
  package func path(from folder: String) -> String {
    let there = pathParts
    let here = folder.pathParts
    let sharedCount = zip(there, here).prefix(while: ==).count
    let wayUp = Array(repeating: "..", count: here.count - sharedCount)
    return (wayUp + there[sharedCount...]).joined(separator: "/")
  }

  /// A relative path without `.`, and with `..` only at its start.
  package var normalizedPath: String {
    var parts: [String] = []
    for part in pathParts where part != "." {
      if part == "..", let last = parts.last, last != ".." {
        parts.removeLast()
      } else {
        parts.append(part)
      }
    }
    return parts.joined(separator: "/")
  }

  /// The normalized path, or nil if it is absolute or climbs out of its starting folder.
  package var confined: String? {
    let path = normalizedPath
    let climbsOut = path == ".." || path.isInside("..")
    return isAbsolutePath || climbsOut ? nil : path
  }
}
