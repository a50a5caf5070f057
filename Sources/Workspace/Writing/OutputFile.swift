import Basics
import SystemCalls

/// A single file of output. It has no manifest, so earlier output is known by its digest trailer or its looks.
package enum OutputFile {
  package static func write(_ bytes: Bytes, to path: String, isForced: Bool = false, remedy: String) throws(Diagnostic)
  {
    switch Disk.status(of: path)?.kind {
    case .folder: throw Diagnostic("is a folder, and this command writes one file", file: path)
    case .other:
      let stream = open(path, O_WRONLY | O_CLOEXEC)
      defer { close(stream) }
      guard stream >= 0, Descriptor(stream).writeAll(bytes) else {
        throw Diagnostic("cannot be written: \(lastSystemError)", file: path)
      }
      return
    case .file:
      let existing = try Disk.read(path)
      if existing == bytes { return }
      guard isForced || isEarlierOutput(existing, like: bytes) else {
        throw Diagnostic(
          "this may hold work that is not prefdoc’s, so it is not replaced. \(remedy)",
          file: path)
      }
    default: try Disk.makeFolder(path.folder)
    }
    try Disk.replace(path, with: bytes)
  }

  /// Every format has a digest trailer, names prefdoc, or opens with fixed lines.
  private static func isEarlierOutput(_ existing: Bytes, like fresh: Bytes) -> Bool {
    let (old, new) = (existing.text.split(on: "\n"), fresh.text.split(on: "\n"))
    guard let first = old.first else { return true }
    if DigestTrailer.isIntact(in: fresh) { return DigestTrailer.isIntact(in: existing) }
    if zip(old, new).contains(where: { $0 == $1 && $0.trimmed == "\"name\": \"prefdoc\"," }) { return true }
    if old.last?.hasPrefix("prefdoc found ") == true || old.allSatisfy({ $0.hasPrefix("::") && $0.has(",title=") }) {
      return true
    }
    // A table that someone has put text around is theirs now.
    if first.hasPrefix("| ") { return first == new.first && old.allSatisfy { $0.hasPrefix("|") } }
    if first == "{" {
      return old.count > 2 && old.prefix(2) == new.prefix(2) && old[2].prefix(9) == new[safe: 2]?.prefix(9)
    }
    if old[safe: 1].map({ $0.hasPrefix("└── ") || $0.hasPrefix("├── ") }) == true {
      return new[safe: 1]?.has("── ") == true
    }
    // Translators fill in a CSV file of strings, and it has no place for a digest trailer.
    let isCSV = existing.starts(with: DecodedText.utf8ByteOrderMark) && !first.has(",translation,")
    return first == new.first && (isCSV || first == "flowchart LR")
  }
}
