import Basics
import Inputs
import SourceCode

/// A library through which an app's scripts use the user defaults, and which puts a prefix before every key.
struct PrefixingLibrary: Sendable {
  let prefix: String
  let fileExtensions: [String]
  /// A file that uses the library has this.
  let mark: String
  /// What stands before a key that is read, without spaces.
  let getters: [String]
  /// With any of these in any file, a key may be read under another name.
  let waysAround: [String]

  static let all = [
    PrefixingLibrary(
      prefix: "flutter.",
      fileExtensions: ["dart"],
      mark: "SharedPreferences",
      getters: [".getBool(", ".getInt(", ".getDouble(", ".getString(", ".getStringList("],
      waysAround: [
        "setPrefix(", "SharedPreferencesAsync", "SharedPreferencesWithCache", "NativeSharedPreferences",
        "SharedPreferenceAppGroup",
      ]),
    PrefixingLibrary(
      prefix: "CapacitorStorage.",
      fileExtensions: ["js", "jsx", "mjs", "ts", "tsx", "vue"],
      mark: "@capacitor/preferences",
      getters: ["Preferences.get({key:"],
      waysAround: ["Preferences.configure("]),
  ]
}

/// The places where a script reads a key through a `PrefixingLibrary`.
struct PrefixedReads {
  /// By key and file, where the file has the key only in such reads.
  private var prefixes: [String: [String: String]] = [:]

  private static let mostBytes = 256 << 20

  /// `mentions` are the places that have a key in one of the `scripts`.
  init(of mentions: [KeyUse], among scripts: [String], in files: InputFiles) throws(Diagnostic) {
    for library in PrefixingLibrary.all {
      let isOfLibrary = { (path: String) in library.fileExtensions.contains(path.pathExtension) }
      let keysByFile = Dictionary(grouping: mentions.filter { use in isOfLibrary(use.place.file) }, by: \.place.file)
      guard !keysByFile.isEmpty else { continue }

      let paths = scripts.filter(isOfLibrary)
      let scans = try files.limitingTotal(of: paths, to: Self.mostBytes).read(paths) { path, content in
        Scan(of: try? content.get(), at: path, for: (keysByFile[path] ?? []).map(\.key), library: library)
      }
      guard !scans.contains(where: \.mayGoAround) else { continue }
      for scan in scans {
        for key in scan.keysOnlyRead { prefixes[key, default: [:]][scan.path] = library.prefix }
      }
    }
  }

  /// The prefix, if all the uses are such reads and the key lacks it.
  func prefix(ofAll uses: [KeyUse], for key: String) -> String? {
    let prefixOfEach = uses.map { use in prefixes[key]?[use.place.file] }
    guard let prefix = prefixOfEach.distinct().only ?? nil, !key.hasPrefix(prefix) else { return nil }
    return prefix
  }
}

/// What one script shows.
private struct Scan: Sendable {
  let path: String
  let mayGoAround: Bool
  let keysOnlyRead: [String]

  /// `bytes` is nil for a file that cannot be read.
  init(of bytes: Bytes?, at path: String, for keys: [String], library: PrefixingLibrary) {
    self.path = path
    mayGoAround = bytes.map { bytes in library.waysAround.contains { bytes.find($0) != nil } } ?? true
    guard let bytes, !keys.isEmpty, bytes.find(library.mark) != nil else {
      keysOnlyRead = []
      return
    }
    let withoutSpaces = bytes.filter { byte in !byte.isSpace }
    let withSingleQuotes = withoutSpaces.map { byte in byte.isOne(of: "\"`") ? UInt8(ascii: "'") : byte }
    let code = withSingleQuotes.text
    let setters = library.getters.map { getter in getter.replacing("get", with: "set") }

    keysOnlyRead = keys.filter { key in
      let textsBefore = code.split(separator: "'\(key)'", omittingEmptySubsequences: false).dropLast()
      let isRead = textsBefore.contains { before in library.getters.contains(where: before.hasSuffix) }
      return isRead
        && textsBefore.allSatisfy { before in (library.getters + setters).contains(where: before.hasSuffix) }
    }
  }
}
