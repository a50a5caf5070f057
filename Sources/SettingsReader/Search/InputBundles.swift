import Basics
import Inputs

/// Which bundles an input has, told from their fixtures and staged copies.
extension Input {
  /// The bundles in the input, by path. An input that is a bundle itself is not searched further.
  package func findBundles() throws(Diagnostic) -> [FoundBundle] {
    withoutCopies(try findBundlesAndCopies())
  }

  /// Also test fixtures and staged copies, which count only when they are asked for.
  package func findBundlesAndCopies() throws(Diagnostic) -> [FoundBundle] {
    if let onlyPage { return [FoundBundle(folder: "", onlyPage: onlyPage)] }
    return try BundleSearch(files: files, topName: name).bundles()
  }

  package func withoutCopies(_ bundles: [FoundBundle]) -> [FoundBundle] {
    guard bundles.count > 1 else { return bundles }
    let real = bundles.filter { !Clutter.isInTests($0.folder.appending(path: "Root.plist")) }.nonEmpty ?? bundles
    let originals = real.filter { !$0.isAtInstalledPath }
    return real.filter { bundle in
      !bundle.isAtInstalledPath || !originals.contains { isStaged(bundle, from: $0) }
    }
  }

  /// A build stages a tweak's bundle under the path that it is installed at, and may have done so long ago.
  private func isStaged(_ staged: FoundBundle, from original: FoundBundle) -> Bool {
    func pages(of bundle: FoundBundle) -> Set<String> {
      if let page = bundle.onlyPage { return [page] }
      let paths = files.paths(inside: bundle.folder).compactMap { $0.relative(to: bundle.folder) }
      return Set(paths.filter { $0.isPlistPath && $0 != "Info.plist" })
    }
    let stagedPages = pages(of: staged)
    guard stagedPages.isSubset(of: pages(of: original)) else { return false }
    // What stands in Theos's `layout` folder is usually the source of a package, and no copy.
    guard staged.folder.pathParts.contains("layout") else { return true }
    let builtNames = Makefile(in: original.folder.folder, of: files)?.words(of: "BUNDLE_NAME") ?? []
    if builtNames.contains(staged.folder.stem) { return true }
    return stagedPages.allSatisfy { page in
      files.bytes(of: staged.folder.appending(path: page)) == files.bytes(of: original.folder.appending(path: page))
    }
  }

  /// The bundle's folder, as messages name it.
  package func location(of bundle: FoundBundle) -> String {
    location(of: bundle.folder)
  }

  /// The folders outside these bundles that the search could not look into, as messages name them.
  package func unreadableFolders(outside bundles: [FoundBundle]) -> [Diagnostic] {
    files.unreadableFolders.compactMap { failure in
      guard let path = failure.place?.file, !bundles.contains(where: { path.isInside($0.folder) }) else { return nil }
      return failure.naming(file: location(of: path))
    }
  }

  /// Whether the bundle that a later release has at `path` is not in this input: not there, not moved and not hidden.
  package func surelyLacksBundle(at path: String, of later: Input) throws(Diagnostic) -> Bool {
    let isInSubmodule = submodules.contains { path == $0 || path.isInside($0) }
    guard !isInSubmodule, files.unreadableFolders.isEmpty else { return false }
    let pathsOfOthers = Set(try later.findBundlesAndCopies().map(\.path)).subtracting([path])
    return try findBundlesAndCopies().allSatisfy { bundle in pathsOfOthers.contains(bundle.path) }
  }

  /// Why a search may have found nothing.
  package var searchAdvice: String {
    if let archive = files.paths.first(where: \.isArchivePath) {
      return "prefdoc does not look inside archives in a folder. To read one, such as \(archive), pass it as INPUT."
    }
    if let submodule = submodules.first {
      return
        "A submodule’s files are not in the revision. If the bundle is in one, such as \(submodule), run prefdoc there."
    }
    return """
      Run prefdoc in the folder that contains your .xcodeproj, or pass that folder. Folders such as build, Pods and \
      node_modules are skipped.
      """
  }
}

extension FoundBundle {
  fileprivate var isAtInstalledPath: Bool {
    folder.has("Library/PreferenceBundles/") || folder.has("Library/PreferenceLoader/")
  }
}
