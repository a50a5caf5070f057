import Basics
import Inputs
import PropertyLists
import SettingsGraph
import SourceCode

/// Looks through a project, an app or a package for settings bundles.
struct BundleSearch {
  let files: InputFiles
  let topName: String

  /// A project's other plists are only looked into, so they get a smaller limit than a bundle's.
  private static let bytesLookedInto = 128 << 20

  func bundles() throws(Diagnostic) -> [FoundBundle] {
    let plists = files.paths.filter(\.isPlistPath)
    if try isBundleItself(plists) { return [FoundBundle(folder: "")] }

    let namedFolders = plists.map(\.folderAboveLanguage).filter(\.isNamedAsSettingsBundle).distinct()
    let candidates = try candidates(among: plists.filter { !namedFolders.contains(where: $0.isInside) })
    let pages = candidates.filter(isPage).map(\.path).filter { page in !Self.isOutputOfLicensePlist(page) }
    let pageFolders = Set(pages.map(\.folderAboveLanguage))

    let byName = namedFolders.map { FoundBundle(folder: $0) }
    let byContent = pages.map { bundle(holding: $0, pageFolders: pageFolders) }
    var bundles = (byName + byContent).distinct(by: \.path)
    for entry in candidates where isEntryWithoutRows(entry) { attach(entry, to: &bundles) }
    return withOwnBranches(withoutBuiltCopies(bundles).sorted(on: \.path))
  }

  /// Without `--output-path`, LicensePlist leaves its pages in a folder of its own, for a script to copy into a bundle.
  private static func isOutputOfLicensePlist(_ page: String) -> Bool {
    page.folder.pathParts.contains("com.mono0926.LicensePlist.Output")
  }

  private func withOwnBranches(_ bundles: [FoundBundle]) -> [FoundBundle] {
    guard bundles.count > 1 else { return bundles }
    var bundleCounts: [String: Int] = [:]
    for folder in bundles.flatMap(\.folder.foldersFromTop) { bundleCounts[folder, default: 0] += 1 }
    let branches = bundles.map { bundle in bundle.folder.foldersFromTop.first { bundleCounts[$0] == 1 } }

    let inBranches = Set(branches.compacted().flatMap(files.paths(inside:)))
    let sharedSources = files.paths.filter { !inBranches.contains($0) && SourceLanguage(path: $0) != nil }
    return zip(bundles, branches).map { bundle, branch in
      var placed = bundle
      placed.ownBranch = branch
      placed.sharedSources = sharedSources
      return placed
    }
  }

  private func isBundleItself(_ plists: [String]) throws(Diagnostic) -> Bool {
    let atTop = plists.filter(\.folderAboveLanguage.isEmpty)
    if !atTop.isEmpty, topName.isNamedAsSettingsBundle { return true }
    return try candidates(among: atTop).contains(where: isPage)
  }

  /// In a project, a built app holds a copy of what the sources hold.
  private func withoutBuiltCopies(_ bundles: [FoundBundle]) -> [FoundBundle] {
    if topName.ends(with: ".app") { return bundles }
    return bundles.filter { !$0.folder.has(".app/") }.nonEmpty ?? bundles
  }

  /// Only what could be a page or an entry is parsed, and only such a file's damage counts.
  private func candidates(among paths: [String]) throws(Diagnostic) -> [ParsedPlist] {
    let limited = files.limitingTotal(of: paths, to: Self.bytesLookedInto)
    let parsed = try limited.read(paths) { path, content -> ParsedPlist? in
      guard ParsedPlist.isRoot(path) || Self.mentionsRows(content) else { return nil }
      return ParsedPlist(path: path, pathFromTop: path, content: content)
    }
    return parsed.compacted()
  }

  private static func mentionsRows(_ content: ReadResult) -> Bool {
    guard let bytes = try? content.get() else { return false }
    let text = PropertyList.searchableBytes(of: bytes)
    return ["PreferenceSpecifiers", "items", "entry"].contains { text.find($0) != nil }
  }

  private func isPage(_ plist: ParsedPlist) -> Bool {
    let folderName = plist.path.folderAboveLanguage.fileName.nonEmpty ?? topName
    let standsWherePagesDo = plist.isRoot || folderName.ends(with: ".bundle") || plist.path.has("PreferenceLoader/")
    if plist.error != nil {
      guard let resemblance = plist.resemblance else { return standsWherePagesDo }
      return resemblance == .page
    }
    guard plist.dialect == .preferences else { return plist.dialect == .settings }

    // Other plists have `items` too, such as the manifest for installing an app over the air.
    let rows = plist.dictionary?["items"]?.array ?? []
    if rows.isEmpty { return standsWherePagesDo }
    return rows.contains { $0.dictionary?.hasAny(of: ["cell", "cellClass"]) == true }
  }

  private func isEntryWithoutRows(_ plist: ParsedPlist) -> Bool {
    let isEntry = plist.entry != nil || plist.resemblance == .entry
    return isEntry && plist.dialect == nil && !isPage(plist)
  }

  /// The nearest `.bundle` above the page, else the highest folder above it that has pages.
  private func bundle(holding page: String, pageFolders: Set<String>) -> FoundBundle {
    let ownFolder = page.folderAboveLanguage
    if ownFolder.isPreferenceLoaderFolder {
      return FoundBundle(folder: ownFolder, onlyPage: page.relative(to: ownFolder))
    }
    var highestWithPages = ownFolder
    var folder = ownFolder
    while !folder.isEmpty {
      if folder.ends(with: ".bundle") { return FoundBundle(folder: folder) }
      if pageFolders.contains(folder), !folder.isPreferenceLoaderFolder { highestWithPages = folder }
      folder = folder.folder
    }
    return FoundBundle(folder: topName.ends(with: ".bundle") ? "" : highestWithPages)
  }

  /// An entry without rows of its own names a bundle, or else is a page of one row.
  private func attach(_ entry: ParsedPlist, to bundles: inout [FoundBundle]) {
    let isInsideBundle = bundles.contains { $0.onlyPage == nil && entry.path.isInside($0.folder) }
    guard !isInsideBundle else { return }

    if let index = indexOfBundle(namedBy: entry, among: bundles) {
      bundles[index].entry = entry
    } else {
      let sharesFolder = entry.path.folder.isPreferenceLoaderFolder
      bundles.append(FoundBundle(folder: entry.path.folder, onlyPage: sharesFolder ? entry.path.fileName : nil))
    }
  }

  private func indexOfBundle(namedBy entry: ParsedPlist, among bundles: [FoundBundle]) -> Int? {
    // A damaged entry most likely names the bundle beside it.
    guard let name = entry.error == nil ? entry.entry?["bundle"]?.string : entry.path.stem else { return nil }
    let theosProject = entry.path.folder.pathParts.prefix { $0 != "layout" }.joined(separator: "/")
    let unclaimed = bundles.indices.filter { index in
      let bundle = bundles[index]
      return bundle.entry == nil && bundle.onlyPage == nil && !bundle.folder.isNamedAsSettingsBundle
    }
    let withThatName = unclaimed.first { bundles[$0].folder.fileName == name + ".bundle" }
    let inSameProject = unclaimed.first { bundles[$0].folder.folder == theosProject }
    return withThatName ?? inSameProject ?? unclaimed.only
  }
}

extension String {
  var isNamedAsSettingsBundle: Bool {
    ["settings.bundle", "inappsettings.bundle"].contains(fileName.lowercased()) || isNamedAsWatchBundle
  }

  var isNamedAsWatchBundle: Bool { fileName.lowercased() == "settings-watch.bundle" }

  /// Where every tweak's entry goes, so each plist in it stands alone.
  fileprivate var isPreferenceLoaderFolder: Bool { ends(with: "PreferenceLoader/Preferences") }
}
