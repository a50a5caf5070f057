/// Paths as text with `/` between their parts. Nothing here touches the disk.
extension String {
  package var fileName: String {
    utf8.lastIndex(of: UInt8(ascii: "/")).map { String(decoding: utf8[utf8.index(after: $0)...], as: UTF8.self) }
      ?? self
  }

  /// Everything before the last slash; empty at the top of a relative path.
  package var folder: String {
    guard let slash = utf8.lastIndex(of: UInt8(ascii: "/")) else { return "" }
    return slash == utf8.startIndex ? "/" : String(decoding: utf8[..<slash], as: UTF8.self)
  }

  /// The file name without its last extension.
  package var stem: String {
    let name = fileName.utf8
    guard let dot = name.lastIndex(of: UInt8(ascii: ".")), dot != name.startIndex else { return fileName }
    return String(decoding: name[..<dot], as: UTF8.self)
  }

  package var isAbsolutePath: Bool { utf8.first == UInt8(ascii: "/") }

  package func appending(path: String) -> String {
    if isEmpty || self == "." || path.isAbsolutePath { return path }
    if path.isEmpty { return self }
    return utf8.last == UInt8(ascii: "/") ? self + path : self + "/" + path
  }

  /// This path seen from `folder`, or nil if it is not inside it.
  package func relative(to folder: String) -> String? { folder.isEmpty ? self : withoutPrefix(folder + "/") }

  /// The way to this path from `folder`, going up where it must. Both start at the same place.
  package func path(from folder: String) -> String {
    let (there, here) = (split(on: "/"), folder.split(on: "/"))
    let common = zip(there, here).prefix { $0 == $1 }.count
    return (here[common...].map { _ in ".." } + there[common...]).joined(separator: "/")
  }

  /// The path without `.` and `..`, or nil if it is absolute or climbs out of its starting folder.
  package var confined: String? {
    guard !isAbsolutePath else { return nil }
    var parts: [String] = []
    for part in split(on: "/") where part != "." {
      if part != ".." {
        parts.append(part)
      } else if parts.popLast() == nil {
        return nil
      }
    }
    return parts.joined(separator: "/")
  }
}
