import Basics
import PropertyLists
import SettingsGraph

/// A bundle inside an input.
package struct BundleSite: Sendable {
  let folder: String
  /// Set when the bundle is one page in a folder that it shares.
  var onlyPage: String?
  /// The PreferenceLoader file that names the bundle, where it stands outside it.
  var entry: ParsedPlist?

  /// What `--bundle` takes.
  package var path: String { folder.appending(path: onlyPage ?? "") }
}

extension Input {
  /// The bundles in the input, by path. An input that is a bundle itself is not searched further.
  package func bundleSites() throws(Diagnostic) -> [BundleSite] {
    if let onlyPage { return [BundleSite(folder: "", onlyPage: onlyPage)] }
    let plists = files.paths.filter { $0.ends(with: ".plist") }
    let atTop = plists.filter { Self.folderWithoutLanguage($0).isEmpty }
    if !atTop.isEmpty, Self.isSettingsBundle(name) { return [BundleSite(folder: "")] }
    if try sniff(atTop).contains(where: isPage) { return [BundleSite(folder: "")] }

    let named = plists.map { Self.folderWithoutLanguage($0) }.filter { Self.isSettingsBundle($0.fileName) }.distinct()
    let others = try sniff(plists.filter { path in !named.contains { path.relative(to: $0) != nil } })
    let pages = others.filter(isPage).map(\.path)
    let pageFolders = Set(pages.map(Self.folderWithoutLanguage))
    var sites = (named.map { BundleSite(folder: $0) } + pages.map { site(of: $0, pageFolders: pageFolders) }).distinct(
      by: \.path)
    for plist in others
    where (plist.entry != nil || plist.resemblance == .entry) && plist.dialect == nil && !isPage(plist) {
      attach(plist, to: &sites)
    }

    // In a project, a built app holds a copy of what the sources hold.
    let sources = sites.filter { !$0.folder.has(".app/") }
    return (name.ends(with: ".app") ? sites : sources.nonEmpty ?? sites).sorted(on: \.path)
  }

  /// Why a search may have found nothing.
  package var searchAdvice: String {
    if let archive = files.paths.first(where: Self.isArchive) {
      return "Archives in it are not opened, such as \(archive): give that as the input."
    }
    return "A search passes over folders such as build, Pods and node_modules."
  }

  private func sniff(_ paths: [String]) throws(Diagnostic) -> [ParsedPlist] {
    try files.limitingTotal(of: paths, to: 128 << 20).read(paths) { path, content -> ParsedPlist? in
      // Only what could be a page is parsed, and only such a file's damage counts.
      let marks = ["PreferenceSpecifiers", "items", "entry"]
      let couldBePage =
        ParsedPlist.isRoot(path)
        || (try? content.get()).map { bytes in
          let text = bytes.has("bplist", at: 0) ? bytes : DecodedText(bytes).utf8
          return marks.contains { text.find($0) != nil }
        } == true
      return couldBePage ? ParsedPlist(path: path, content: content) : nil
    }.compactMap { $0 }
  }

  /// Other plists have `items` too, such as the manifest for installing an app over the air.
  private func isPage(_ plist: ParsedPlist) -> Bool {
    let folder = Self.folderWithoutLanguage(plist.path).fileName.nonEmpty ?? name
    let isLikely = plist.isRoot || folder.ends(with: ".bundle") || plist.path.has("PreferenceLoader/")
    guard plist.error == nil else { return plist.resemblance.map { $0 == .page } ?? isLikely }
    guard plist.dialect == .preferences else { return plist.dialect != nil }
    let rows = plist.dictionary?["items"]?.array ?? []
    return rows.contains { $0.dictionary?.has("cell") == true || $0.dictionary?.has("cellClass") == true }
      || (rows.isEmpty && isLikely)
  }

  private func site(of page: String, pageFolders: Set<String>) -> BundleSite {
    let own = Self.folderWithoutLanguage(page)
    if own.ends(with: "PreferenceLoader/Preferences") {
      return BundleSite(folder: own, onlyPage: page.relative(to: own))
    }
    var (folder, highest) = (own, own)
    while !folder.isEmpty {
      if folder.ends(with: ".bundle") { return BundleSite(folder: folder) }
      if pageFolders.contains(folder), !folder.ends(with: "PreferenceLoader/Preferences") { highest = folder }
      folder = folder.folder
    }
    return BundleSite(folder: name.ends(with: ".bundle") ? "" : highest)
  }

  /// An entry without rows of its own names a bundle, or else is a page of one row.
  private func attach(_ plist: ParsedPlist, to sites: inout [BundleSite]) {
    if sites.contains(where: { $0.onlyPage == nil && plist.path.relative(to: $0.folder) != nil }) { return }
    // A damaged entry most likely names the bundle beside it.
    let bundleName = plist.error == nil ? plist.entry?["bundle"]?.string : plist.path.stem
    let project = plist.path.split(on: "/").dropLast().prefix { $0 != "layout" }.joined(separator: "/")
    let candidates = sites.indices.filter {
      sites[$0].entry == nil && sites[$0].onlyPage == nil && !Self.isSettingsBundle(sites[$0].folder.fileName)
    }
    let owner = bundleName.flatMap { bundleName in
      candidates.first { sites[$0].folder.fileName == bundleName + ".bundle" }
        ?? candidates.first { sites[$0].folder.folder == project } ?? (candidates.count == 1 ? candidates.first : nil)
    }
    if let owner {
      sites[owner].entry = plist
    } else if plist.path.folder.ends(with: "PreferenceLoader/Preferences") {
      sites.append(BundleSite(folder: plist.path.folder, onlyPage: plist.path.fileName))
    } else {
      sites.append(BundleSite(folder: plist.path.folder))
    }
  }

  private static func isSettingsBundle(_ name: String) -> Bool {
    ["settings.bundle", "inappsettings.bundle", "settings-watch.bundle"].contains(name.lowercased())
  }

  private static func folderWithoutLanguage(_ path: String) -> String {
    path.folder.ends(with: ".lproj") ? path.folder.folder : path.folder
  }
}
