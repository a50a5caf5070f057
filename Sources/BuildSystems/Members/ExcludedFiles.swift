import Basics

/// The files that a configuration leaves out with `EXCLUDED_SOURCE_FILE_NAMES`, which applies to resources too.
struct ExcludedFiles: Sendable {
  private var excluded: [Glob] = []
  private var includedAfterAll: [Glob] = []

  /// Each is tried on every file.
  private static let mostPatterns = 1000

  init() {}

  init(by settings: BuildSettings, sourceRoot: String) {
    func patterns(in setting: String) -> [Glob] {
      settings.words(of: setting).prefix(Self.mostPatterns).map { word in
        // `$(SRCROOT)` is a dot.
        let startsAtRoot = word.hasPrefix("./")
        // To the build, a brace is a plain character.
        let pattern = word.split(on: "{", keepingEmpty: true).joined(separator: "\\{")
        return Glob(startsAtRoot ? Glob.escaping(sourceRoot).appending(path: pattern) : pattern)
      }
    }
    excluded = patterns(in: "EXCLUDED_SOURCE_FILE_NAMES")
    includedAfterAll = patterns(in: "INCLUDED_SOURCE_FILE_NAMES")
  }

  func contains(_ path: String) -> Bool {
    guard !excluded.isEmpty else { return false }
    let item = Self.buildItem(around: path).pathParts
    let isExcluded = excluded.contains { pattern in pattern.matchesEnd(of: item) }
    return isExcluded && !includedAfterAll.contains { pattern in pattern.matchesEnd(of: item) }
  }

  /// The build takes a bundle or an asset catalog as one file.
  private static func buildItem(around path: String) -> String {
    let packages = path.withFoldersAbove.filter { folder in folder.ends(with: ".bundle", ".xcassets") }
    return packages.last ?? path
  }
}
