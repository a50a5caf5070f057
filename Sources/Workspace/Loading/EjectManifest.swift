import Basics
import BuiltInFiles
import SystemCalls

/// The digests of what `prefdoc eject` wrote. A file that still has its digest holds nobody's work.
///
/// After the header, a line has a digest and a path. That of a `theme.css` also names the theme that it is a copy of:
///
///     prefdoc ejected 1
///     60f17e4adad2baf6 base.css
///     a3e99c26dcc5d492 theme.css classic
package struct EjectManifest {
  /// One file as one release wrote it.
  private struct Entry {
    let digest: String
    let path: String
    /// A name, since a newer prefdoc may have themes that this one has not.
    let themeName: String?

    var line: String { [digest, path, themeName].compacted().joined(separator: " ") }
  }

  /// By path in the folder. A file that was ejected more than once has an entry for each time.
  private var entries: [String: [Entry]] = [:]

  private static let headerStart = "prefdoc ejected "
  private static let formatVersion = 1
  private static let digestLength = 16

  /// The manifest is hidden, so that no release takes it for a file of the theme.
  static func path(in folder: String) -> String {
    folder.appending(path: ".prefdoc-ejected")
  }

  /// The manifest of a folder of templates or of a theme. It is empty if the folder has none.
  init(in folder: String) throws(Diagnostic) {
    let file = Self.path(in: folder)
    guard Disk.status(of: file, followingLinks: false) != nil else { return }
    guard Disk.status(of: file)?.kind == .file else { throw Self.damaged(file, "is not a file") }
    try addEntries(from: try Disk.read(file), file: file)
  }

  /// Everything that prefdoc is known to have written in the folder.
  package static func known(in folder: String) throws(Diagnostic) -> EjectManifest {
    var manifest = try EjectManifest(in: folder)
    // Versions 1.0 and 1.1 wrote no manifest, so one that is built in lists their files.
    let name = "ejected-before-manifests.txt"
    try manifest.addEntries(from: BuiltInFiles.files(in: "Resources")[name] ?? [], file: "(built in) " + name)
    return manifest
  }

  /// Whether these are the bytes that were ejected at this path in the folder.
  package func isUnchanged(_ bytes: Bytes, at path: String) -> Bool {
    entry(for: bytes, at: path) != nil
  }

  /// The built-in theme that a `theme.css` is an unchanged copy of.
  package func theme(ejectedAs bytes: Bytes) -> BuiltInTheme? {
    guard let name = entry(for: bytes, at: BuiltInTheme.stylesPath)?.themeName else { return nil }
    return BuiltInTheme(rawValue: name)
  }

  /// Earlier entries for the path stay, since version control may bring an earlier copy back.
  mutating func record(_ bytes: Bytes, at path: String, copyOf theme: BuiltInTheme?) {
    guard !isUnchanged(bytes, at: path) else { return }
    add(Entry(digest: Self.digest(of: bytes), path: path, themeName: theme?.rawValue))
  }

  func write(in folder: String) throws(Diagnostic) {
    let header = "\(Self.headerStart)\(Self.formatVersion)"
    let lines = [header] + entries.sorted(on: \.key).flatMap(\.value).map(\.line)
    let text = lines.joined(separator: "\n") + "\n"
    try Disk.makeFolder(folder)
    try Disk.replace(Self.path(in: folder), with: Bytes(text.utf8))
  }

  private func entry(for bytes: Bytes, at path: String) -> Entry? {
    guard let candidates = entries[path] else { return nil }
    let digest = Self.digest(of: bytes)
    return candidates.first { entry in entry.digest == digest }
  }

  private mutating func add(_ entry: Entry) {
    entries[entry.path, default: []].append(entry)
  }

  /// A checkout on Windows may have changed the line ends.
  private static func digest(of bytes: Bytes) -> String {
    bytes.withoutCarriageReturns.hexDigest(length: digestLength)
  }
}

/// Parsing.
extension EjectManifest {
  private mutating func addEntries(from bytes: Bytes, file: String) throws(Diagnostic) {
    let text = DecodedText(bytes).utf8.text
    let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map(\.trimmed)
    try Self.check(header: lines.first ?? "", file: file)
    for (lineNumber, line) in zip(2..., lines.dropFirst()) where !line.isEmpty {
      guard let entry = Self.entry(onLine: line) else {
        throw Self.damaged(file, "this line is not a checksum and a path", line: lineNumber)
      }
      add(entry)
    }
  }

  private static func check(header: String, file: String) throws(Diagnostic) {
    let version = header.withoutPrefix(headerStart).flatMap { digits in Int(digits) }
    if let version, version > formatVersion {
      throw Diagnostic("its format is version \(version), so it needs a newer prefdoc", file: file)
    }
    guard version == formatVersion else {
      throw damaged(file, "the first line is not “\(headerStart)\(formatVersion)”", line: 1)
    }
  }

  private static func entry(onLine line: String) -> Entry? {
    let fields = line.split(on: " ")
    guard (2...3).contains(fields.count) else { return nil }
    let digest = fields[0]
    guard digest.count == digestLength, digest.allSatisfy(\.isHexDigit) else { return nil }
    return Entry(digest: digest, path: fields[1], themeName: fields[safe: 2])
  }

  private static func damaged(_ file: String, _ cause: String, line: Int? = nil) -> Diagnostic {
    let fix =
      "Restore this file as prefdoc eject wrote it, or delete it to have the files beside it treated as your own."
    return Diagnostic(cause, file: file, at: line.map(SourcePosition.init(line:)), fix: fix)
  }
}
