import Basics
import Inputs
import SettingsGraph

/// The files in one bundle's folder, with its plists parsed.
struct BundleFiles: Sendable {
  let found: FoundBundle
  let location: BundleLocation
  let files: InputFiles
  let plists: [ParsedPlist]

  init(_ found: FoundBundle, in input: Input, cache: ReadingCache? = nil) throws(Diagnostic) {
    self.found = found
    location = BundleLocation(
      folder: found.folder, onlyPage: found.onlyPage, displayPath: input.location(of: found.folder),
      inputName: input.name)

    let all = input.files.under(found.folder)
    files = all.limitingTotal(of: all.paths.filter { [.plist, .table, .image].contains($0.fileKind) })
    plists = try files.plists(files.paths.filter(\.isPlistPath), cache: cache)
  }

  /// For an app that has only its own screens.
  init(noneIn input: Input) {
    found = FoundBundle(folder: "")
    location = BundleLocation(folder: "", onlyPage: nil, displayPath: input.location)
    files = InputFiles(NoFiles())
    plists = []
  }

  /// Where the bundle is one page, the other plists in its folder are not its own.
  var ownPlists: [ParsedPlist] {
    guard let onlyPage = found.onlyPage else { return plists }
    return plists.filter { $0.path == onlyPage }
  }

  var folderName: String { location.folderName }

  var isInAppBundle: Bool { folderName.lowercased() == "inappsettings.bundle" }

  var isPreferenceBundle: Bool { ownPlists.contains { $0.dialect == .preferences } }

  var mayStandBesideScreens: Bool { !isPreferenceBundle && !folderName.isNamedAsWatchBundle }

  /// Without one of the app's catalogs, its screens lack their titles, and so count as incomplete.
  func inventory(pages: PerFile<FileDraft>, imageFailures: [Diagnostic], catalogFailures: [Diagnostic]) -> Inventory {
    let ownsFolder = found.onlyPage == nil
    let ofPages = pages.compactMap(\.source.failure)
    let ofOtherPlists = ownsFolder ? plists.compactMap(\.error) : []
    let ofEntry = Array(ifPresent: found.entry?.error)
    let plistFailures = (ofPages + ofOtherPlists + ofEntry).distinct(by: \.place?.file)
    let folderFailures = files.unreadableFolders.filter { ownsFolder || $0.place?.file.isLanguageFolder == true }

    let links = ownsFolder ? files.unfollowedLinks : []
    let linkFailures = links.map { path in
      Diagnostic.damaged(files.pathFromTop(path), "this symbolic link leads out of the input, or nowhere")
    }
    let hasUnreadPlist = !plistFailures.isEmpty || links.contains { $0.isPlistPath }
    return Inventory(
      paths: files.paths,
      failures: plistFailures + folderFailures + imageFailures + catalogFailures,
      unfollowedLinks: linkFailures,
      mayLackPages: hasUnreadPlist || !folderFailures.isEmpty || !catalogFailures.isEmpty)
  }
}

private struct NoFiles: FileTree {
  let entries: [TreeEntry] = []

  func prepare(_ paths: [String]) {}
  func read(_ path: String) -> Bytes { [] }
}
