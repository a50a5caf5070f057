import Basics

/// A folder whose files belong to a target without being listed: a synchronized folder, or a manifest's pattern.
struct MemberFolder: Sendable {
  /// What the build does with the members.
  enum Use {
    /// Source is compiled, and the rest is copied.
    case byType
    case compiled
    case copied
  }

  /// From the top of the input. It may also be one file.
  let path: String
  var use = Use.byType
  /// Files and folders that are left out, from this folder.
  var exceptions: Set<String> = []
  /// Patterns from this folder. Without any, all is included.
  var includes: [Glob] = []
  var excludes: [Glob] = []
  var platforms = PlatformFilter()

  /// `inner` starts at this folder.
  func has(_ inner: String) -> Bool {
    guard !exceptions.isEmpty || !includes.isEmpty || !excludes.isEmpty else { return true }
    let names = inner.pathParts
    let isException = inner.withFoldersAbove.contains(where: exceptions.contains)
    let isIncluded = includes.isEmpty || includes.contains { pattern in pattern.covers(names) }
    let isExcluded = excludes.contains { pattern in pattern.covers(names) }
    return isIncluded && !isExcluded && !isException
  }
}

extension MemberFolder {
  /// What a pattern such as `Sources/**/*.swift` matches. The patterns start at `base`.
  init(matching pattern: String, excluding excluded: [String] = [], in base: String, use: Use = .byType) {
    let names = pattern.pathParts
    let plainNames = names.prefix { name in !name.utf8.contains(where: Glob.isSpecial) }
    let folder = base.appending(path: plainNames.joined(separator: "/")).normalizedPath
    let rest = names.dropFirst(plainNames.count).joined(separator: "/")
    self.init(path: folder, use: use, includes: Array(ifPresent: rest.nonEmpty.map(Glob.init)))
    excludes = excluded.compactMap { other in Self.pattern(base.appending(path: other).normalizedPath, from: folder) }
  }

  /// The part of a pattern that applies inside a folder. Nil if it matches nothing there.
  private static func pattern(_ pattern: String, from folder: String) -> Glob? {
    var rest = pattern.pathParts[...]
    for name in folder.pathParts where rest.first != "**" {
      guard let first = rest.popFirst() else { break }
      guard first == name || Glob(first).covers([name]) else { return nil }
    }
    return Glob(rest.joined(separator: "/").nonEmpty ?? "**")
  }
}

extension String {
  /// `a/b`, `a` and the empty top.
  var withFoldersAbove: some Sequence<String> {
    sequence(first: self) { path in path.isEmpty || path == "/" ? nil : path.folder }
  }
}
