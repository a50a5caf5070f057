import Basics

/// The files and folders in the `sources` of an XcodeGen target.
struct SpecSources {
  private(set) var compiled: [String] = []
  private(set) var copied: [String] = []
  private(set) var folders: [MemberFolder] = []
  private(set) var platformListings: [(name: String, platforms: [String])] = []

  private static let platformNames = ["iOS", "tvOS", "watchOS", "visionOS", "macOS", "macCatalyst"]

  init(_ sources: JSON?, root: String) {
    for source in sources?.asList ?? [] {
      guard let written = source.string(orValueOf: "path"), !written.isAbsolutePath else { continue }
      guard source["buildPhase"]?.string != "none" else { continue }
      add(source, at: root.appending(path: written).normalizedPath)
    }
  }

  private mutating func add(_ source: JSON, at path: String) {
    let use = Self.use(of: source)
    let platforms = source["destinationFilters"]?.strings ?? []
    let isOneItem = path.fileKind != nil || path.ends(with: ".bundle", ".xcassets")
    // What is optional is not listed, so that nothing misses it.
    guard !isOneItem || source["optional"]?.isTrue == true else {
      platformListings.append((path, platforms))
      let isCompiled = use == .compiled || (use == .byType && path.isSourceInAnyLanguage)
      return isCompiled ? compiled.append(path) : copied.append(path)
    }

    let excluded = source["excludes"]?.strings ?? []
    let plainExcluded = excluded.filter { name in !name.utf8.contains(where: Glob.isSpecial) }
    let folder = MemberFolder(
      path: path,
      use: use,
      exceptions: Set(plainExcluded.compactMap(\.normalizedPath.nonEmpty)),
      includes: (source["includes"]?.strings ?? []).map(Glob.init),
      excludes: excluded.filter { name in name.utf8.contains(where: Glob.isSpecial) }.map(Glob.init),
      platforms: PlatformFilter(platforms))
    let infersPlatforms = platforms.isEmpty && source["inferDestinationFiltersByPath"]?.isTrue == true
    folders += infersPlatforms ? Self.forEachPlatform(folder) : [folder]
  }

  private static func use(of source: JSON) -> MemberFolder.Use {
    guard let phase = source["buildPhase"] else { return source["type"]?.string == "folder" ? .copied : .byType }
    return phase.string == "sources" || phase.string == "headers" ? .compiled : .copied
  }

  /// A folder `tvOS` and a file `Screen_tvOS.swift` are for that platform alone.
  private static func forEachPlatform(_ folder: MemberFolder) -> [MemberFolder] {
    platformNames.map { platform in
      let others = platformNames.filter { other in other != platform }
      let spellings = (others + others.map { other in other.lowercased() }).joined(separator: ",")
      var share = folder
      share.platforms = PlatformFilter([platform])
      share.excludes += [Glob("**/{\(spellings)}"), Glob("**/*_{\(spellings)}.swift")]
      return share
    }
  }
}
