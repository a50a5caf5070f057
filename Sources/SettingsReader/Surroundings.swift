import Basics
import PropertyLists
import SettingsGraph
import SystemCalls

/// What the rest of the input says about a bundle: its app, its PreferenceLoader entry, its Theos project.
struct Surroundings {
  private let input: Input
  private let site: FoundBundle
  private let own: InputFiles
  private let isPreferenceBundle: Bool
  private let entry: PlistDictionary?
  private let ownInfo: PlistDictionary?
  private let appFolder: String?
  private let appInfo: PlistDictionary?

  init(input: Input, site: FoundBundle, own: InputFiles, plists: [ParsedPlist]) throws(Diagnostic) {
    (self.input, self.site, self.own) = (input, site, own)
    let plists = plists.filter { site.onlyPage == nil || $0.path == site.onlyPage }
    isPreferenceBundle = plists.contains { $0.dialect == .preferences }
    entry = site.entry?.entry ?? plists.lazy.compactMap(\.entry).first
    ownInfo = plists.first { $0.path == "Info.plist" }?.dictionary
    let info = site.folder.isEmpty || isPreferenceBundle ? nil : Self.infoPlist(near: site.folder, in: input.files)
    appFolder = info?.folder
    appInfo = try input.files.plists(info.map { [$0] } ?? []).first?.dictionary
  }

  /// An app has it beside the bundle. An Xcode project may keep either in a folder for resources.
  private static func infoPlist(near bundle: String, in files: InputFiles) -> String? {
    let (parent, inner) = (bundle.folder, ["Resources", "Supporting Files", "SupportingFiles"])
    let target = inner.contains(parent.fileName) ? parent.folder : parent
    let folders = [parent, target] + inner.map(target.appending)
    return folders.flatMap { [$0.appending(path: "Info.plist"), $0.appending(path: target.fileName + "-Info.plist")] }
      .first(where: files.has)
  }

  /// A value that the build has yet to fill in, such as `$(PRODUCT_NAME)`, counts as none.
  private static func text(_ keys: String..., in info: PlistDictionary?) -> String? {
    keys.lazy.compactMap { info?[$0]?.text?.trimmed.nonEmpty }.first { !$0.has("$(") && !$0.has("${") }
  }

  var developmentLanguage: String? {
    Self.text("CFBundleDevelopmentRegion", in: ownInfo) ?? Self.text("CFBundleDevelopmentRegion", in: appInfo)
  }

  func appInfo(of bundle: SettingsBundle, folderName: String, options: ReadingOptions) throws(Diagnostic) -> AppInfo {
    var app = AppInfo()
    let appName = (appFolder.map { $0.fileName.nonEmpty ?? input.name })?.withoutSuffix(".app")
    let rootTitle = bundle.root.flatMap { bundle.files[bundle.pages[$0].files[0]].title?.source }
    let bundleName = folderName.withoutSuffix(".bundle").flatMap { $0.has("Settings") ? nil : $0 }
    let names = [
      options.appName, Self.text("CFBundleDisplayName", "CFBundleName", in: appInfo), appName,
      Self.text("label", in: entry),
      rootTitle?.isIdentifier == true ? nil : rootTitle, bundleName,
    ]
    app.name = names.compactMap { $0 }.first ?? app.name
    app.identifier = options.appIdentifier ?? Self.text("CFBundleIdentifier", in: appInfo)
    app.version = Self.text("CFBundleShortVersionString", "CFBundleVersion", in: appInfo)
    app.icon = try icon()
    return app
  }

  private func icon() throws(Diagnostic) -> Image? {
    let primary = appInfo?["CFBundleIcons"]?.dictionary?["CFBundlePrimaryIcon"]?.dictionary
    let declared = [primary?["CFBundleIconFiles"], appInfo?["CFBundleIconFiles"], appInfo?["CFBundleIconFile"]].flatMap
    { $0?.texts ?? [] }
    let files = appFolder.map(input.files.under) ?? own
    let names =
      appFolder != nil
      ? ["Icon-Settings"] + declared + ["Icon"]
      : Self.text("icon", in: entry).map { [$0] } ?? (isPreferenceBundle ? ["icon"] : [])
    guard !names.isEmpty else { return nil }
    let paths = names.compactMap { [finder = ImageFinder(files)] in finder.path(of: $0) }.prefix(1)
    return try files.read(Array(paths)) { path, content in (try? content.get()).flatMap { Image($0, path: path) } }
      .first ?? nil
  }

  func plistsLoadedByClass() throws(Diagnostic) -> [String: [String]] {
    guard isPreferenceBundle, !site.folder.isEmpty else { return [:] }
    let sources = input.files.paths.filter { path in ControllerSource.suffixes.contains(where: path.hasSuffix) }
    let near = sources.filter { $0.relative(to: site.folder.folder) != nil }.nonEmpty ?? sources
    let found = try input.files.limitingTotal(of: near, to: 128 << 20).read(near) { _, content in
      ControllerSource.plistsByClass(in: DecodedText((try? content.get()) ?? []).utf8)
    }
    return Dictionary(grouping: found.joined(), by: \.className).mapValues { $0.map(\.plist) }
  }

  /// Tables of another bundle: those configured, else those of a tweak's support bundle that have the bundle's texts.
  func borrowedTables(for bundle: SettingsBundle, options: ReadingOptions) throws(Diagnostic) -> [StringsTable] {
    var tables: [StringsTable] = []
    for folder in options.tableFolders {
      let prefix = Disk.realPath(of: bundle.location).flatMap { own in
        Disk.realPath(of: folder).map { $0.path(from: own) }
      }
      tables += try InputFiles(try FolderTree(whole: folder)).tables(borrowedFrom: prefix ?? folder.fileName)
    }
    guard options.tableFolders.isEmpty, isPreferenceBundle, !site.folder.isEmpty else { return tables }
    let sources = bundle.files.flatMap(\.rows).flatMap(\.texts).map(\.source).distinct()
    let folders = input.files.paths.filter {
      $0.ends(with: ".strings") && $0.folder.ends(with: ".lproj") && $0.relative(to: site.folder) == nil
    }
    .map(\.folder.folder).distinct().filter { ("/" + $0).has("/layout/") || $0.has("Library/Application Support/") }
    for folder in folders {
      let found = try input.files.under(folder).tables(borrowedFrom: folder.path(from: site.folder))
      let shared = sources.count { source in found.contains { $0.index(of: source) != nil } }
      if shared > 0, shared * 4 >= sources.count { tables += found }
    }
    return tables
  }

}
