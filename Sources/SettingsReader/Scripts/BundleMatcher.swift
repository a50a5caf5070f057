import Basics
import BuildSystems

/// Tells whether a script's paths lead to one bundle, in the repository or in the built app.
struct BundleMatcher: Sendable {
  /// From the top of the project. Nil where the bundle stands outside it.
  let folder: String?
  private let name: String
  private let otherFolders: [String]

  init(folder: String?, name: String, among bundleFolders: [String]) {
    self.folder = folder
    self.name = name.lowercased()
    otherFolders = bundleFolders.filter { $0 != folder }
  }

  /// The pattern from the bundle's folder, in lower case. It is empty for the bundle itself, and nil outside it.
  func pathInBundle(_ path: ScriptPath) -> String? {
    if let own = folder?.lowercased(), let inRepository = path.inRepository?.lowercased() {
      if inRepository == own { return "" }
      if let inside = inRepository.relative(to: own) { return inside }
    }
    guard let (bundle, rest) = path.splitAtBundle, isThisBundle(bundle) else { return nil }
    return rest.lowercased()
  }

  private func isThisBundle(_ bundle: ScriptPath) -> Bool {
    let writtenName = bundle.pattern.fileName.lowercased()
    // A bundle such as Settings-Debug.bundle gets the usual name when it is copied.
    let isRenamedCopy = bundle.isInProducts && writtenName == "settings.bundle" && !name.isNamedAsSettingsBundle
    guard isRenamedCopy || name.matches(glob: writtenName) else { return false }
    // Scripts move libraries' resource bundles about by patterns, which fit this one only where it stands.
    let isAnyBundle = writtenName.hasPrefix("*") && !writtenName.has("settings")
    if isAnyBundle { return bundle.inRepository != nil && folder.map(bundle.mayBe) == true }
    if bundle.isInProducts || folder.map(bundle.mayBe) == true { return true }
    // A path that leads nowhere starts from a folder that was misjudged, or is that of someone's own disk.
    return !otherFolders.contains(where: bundle.mayBe)
  }

  /// Whether the effect takes the bundle, or its first page, to where the app is built from.
  func isShipping(_ effect: ScriptEffect) -> Bool {
    guard case .copy(let source, let destination) = effect, !source.isInProducts else { return false }
    let isIntoBundle = destination.splitAtBundle != nil
    if let inside = pathInBundle(source) {
      let isWhole = ["", "*", "root.plist"].contains(inside)
      return isWhole && (isIntoBundle || destination.isInProducts || destination.pattern.hasPrefix("*"))
    }
    guard destination.isInProducts else { return false }
    if pathInBundle(destination) == "" { return source.splitAtBundle == nil && folder.map(source.mayBe) == true }
    // All that stands beside the bundle may be copied with it.
    guard !isIntoBundle, let parent = folder?.folder, let copied = source.inRepository else { return false }
    return [parent, parent.appending(path: "*")].contains(copied)
  }

  /// Whether the effect takes the bundle out of the built app.
  func isRemoving(_ effect: ScriptEffect) -> Bool {
    guard case .remove(let path) = effect else { return false }
    return path.inRepository == nil && pathInBundle(path) == ""
  }

  /// Whether the effect ships the bundle, or would if its unknown parts turned out that way.
  func mayBeShipping(_ effect: ScriptEffect) -> Bool {
    switch effect {
    case .mention(let path): pathInBundle(path) == ""
    case .write(let path): path.isInProducts && pathInBundle(path) == "root.plist"
    case .copy(let source, let destination): isShipping(effect) || mayCopyFolderAround(from: source, to: destination)
    default: false
    }
  }

  private func mayCopyFolderAround(from source: ScriptPath, to destination: ScriptPath) -> Bool {
    guard let folder, source.splitAtBundle == nil, destination.inRepository == nil else { return false }
    let isOneEndKnown = destination.isInProducts || source.inRepository != nil
    return isOneEndKnown && ([""] + folder.foldersFromTop).contains(where: source.mayBe)
  }
}
