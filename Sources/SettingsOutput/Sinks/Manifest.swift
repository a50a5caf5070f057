import Basics
import SystemCalls

/// The record, in an output folder, of the files that prefdoc wrote there and of what it wrote into them.
struct Manifest: Sendable, Equatable {
  static let fileName = ".prefdoc-manifest"
  private static let header = "prefdoc manifest 1"

  /// While a build is being put in place, a file has two digests: the old and the new.
  var digests: [String: [UInt64]] = [:]

  init(digests: [String: [UInt64]]) { self.digests = digests }

  init(in folder: String) throws(Diagnostic) {
    let path = folder.appending(path: Self.fileName)
    guard Disk.status(of: path, followingLinks: false) != nil else { return }
    let lines = try Disk.read(path).split { $0.isNewline }.map { Bytes($0).text }
    guard lines.first == Self.header else {
      throw Diagnostic(
        "is no manifest that this version of prefdoc knows, so nothing in the folder is touched", file: path)
    }
    for line in lines.dropFirst() {
      guard let digest = UInt64(line.prefix(16), radix: 16), let path = String(line.dropFirst(17)).confined?.nonEmpty
      else { continue }
      digests[path, default: []].append(digest)
    }
  }

  var bytes: Bytes {
    var bytes = Bytes()
    bytes.write(Self.header + "\n")
    for (path, digests) in digests.sorted(on: \.key) {
      for digest in digests { bytes.write("\(String(digest, radix: 16).zeroPadded(to: 16)) \(path)\n") }
    }
    return bytes
  }

  /// Whether `content` is what prefdoc wrote at `path`. A checkout on Windows may have changed its line ends since.
  func owns(_ path: String, content: Bytes) -> Bool {
    guard let known = digests[path] else { return false }
    return known.contains(digest(content)) || known.contains(digest(content.filter { $0 != 0x0D }))
  }
}
