import Basics
import SystemCalls

/// The record, in an output folder, of the files that prefdoc wrote there and of what it wrote into them.
///
/// After a header, each line is a digest in hexadecimal, a space and a path.
struct Manifest: Sendable, Equatable {
  static let fileName = ".prefdoc-manifest"
  private static let header = "prefdoc manifest 1"
  private static let digestLength = 16

  /// By path. While a build is being put in place, a file has two digests: the old and the new.
  private(set) var digests: [String: [UInt64]] = [:]

  init(digests: [String: [UInt64]]) {
    self.digests = digests
  }

  /// A folder without a manifest has an empty one.
  init(in folder: String) throws(Diagnostic) {
    let path = folder.appending(path: Self.fileName)
    guard Disk.status(of: path, followingLinks: false) != nil else { return }
    let lines = try Disk.read(path).split(whereSeparator: \.isNewline).map(\.text)
    guard lines.first == Self.header else {
      throw Diagnostic(
        "is damaged or from a newer prefdoc, so nothing in the folder was changed", file: path)
    }
    for line in lines.dropFirst() {
      let listedPath = String(line.dropFirst(Self.digestLength + 1))
      // A path that leaves the folder is never prefdoc's, whatever the manifest says.
      guard let pathInFolder = listedPath.confined?.nonEmpty else { continue }
      guard let digest = UInt64(line.prefix(Self.digestLength), radix: 16) else { continue }
      digests[pathInFolder, default: []].append(digest)
    }
  }

  var bytes: Bytes {
    var bytes = Bytes()
    bytes.write(Self.header + "\n")
    for (path, digests) in digests.sorted(on: \.key) {
      for digest in digests { bytes.write("\(digest.hexadecimal(digits: Self.digestLength)) \(path)\n") }
    }
    return bytes
  }

  func lists(_ path: String) -> Bool {
    digests[path] != nil
  }

  /// Whether `content` is what prefdoc wrote at `path`. A checkout on Windows may have changed its line ends since.
  func owns(_ path: String, content: Bytes) -> Bool {
    guard let known = digests[path] else { return false }
    return known.contains(digest(content)) || known.contains(digest(content.withoutCarriageReturns))
  }

  /// A manifest that owns the files of both.
  func merging(_ other: Manifest) -> Manifest {
    Manifest(digests: digests.merging(other.digests) { own, others in (own + others).distinct() })
  }
}
