import Basics

/// Which files a target compiles and copies in its configuration.
extension Target {
  /// The folders whose files belong to it without being listed, whether or not the input has them.
  package var synchronizedFolderPaths: [String] { folders.map(\.path) }

  /// Whether the target copies this file or folder.
  package func ships(_ path: String) -> Bool {
    !members(listed: listedResources, without: .compiled, among: [path]).isEmpty
  }

  /// Whether the project gives the target this file or folder to copy, though a configuration may leave it out.
  package func lists(_ path: String) -> Bool {
    var unfiltered = self
    unfiltered.platform = nil
    unfiltered.excludedFiles = ExcludedFiles()
    return unfiltered.ships(path)
  }

  /// Those of the input's files that the target compiles. In a synchronized folder, that may be any.
  package func sources(among paths: [String]) -> [String] {
    sources(in: PathIndex(paths))
  }

  /// The same, for whoever asks many targets.
  package func sources(in index: PathIndex) -> [String] {
    let listed = listedSources + listedResources.filter(\.isSourceInAnyLanguage)
    return members(listed: listed, without: .copied, among: index.paths(atOrInside: listed + synchronizedFolderPaths))
  }

  /// Those of the input's files that the target copies, without what is inside a bundle of its own.
  package func resources(among paths: [String]) -> [String] {
    members(listed: listedResources, without: .compiled, among: paths).filter { path in !path.has(".bundle/") }
  }

  /// False for one of its files that the platform or the configuration leaves out.
  package func builds(_ path: String) -> Bool {
    let isForPlatform = platformFilters.isEmpty || path.withFoldersAbove.allSatisfy(isForItsPlatform)
    return isForPlatform && !excludedFiles.contains(path)
  }

  /// `name` is a path, a linked file or a dependency.
  package func isForItsPlatform(_ name: String) -> Bool {
    platformFilters[name.lowercased()]?.allows(platform) ?? true
  }

  private func members(listed: [String], without otherUse: MemberFolder.Use, among paths: [String]) -> [String] {
    // A Mac's disk ignores case, so a project often spells a path otherwise than git does.
    let listed = Set(listed.map { path in path.lowercased() })
    let usable = folders.filter { folder in folder.use != otherUse && folder.platforms.allows(platform) }
    let foldersByPath = Dictionary(grouping: usable) { folder in folder.path.lowercased() }

    func isMember(_ path: String) -> Bool {
      path.lowercased().withFoldersAbove.contains { enclosing in
        if listed.contains(enclosing) { return true }
        guard let folders = foldersByPath[enclosing] else { return false }
        let inner = path.pathParts.dropFirst(enclosing.pathParts.count).joined(separator: "/")
        return folders.contains { folder in folder.has(inner) }
      }
    }
    return paths.filter { path in isMember(path) && builds(path) }
  }
}
