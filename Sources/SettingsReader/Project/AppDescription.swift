import Basics
import BuildSystems
import Inputs
import PropertyLists
import SettingsGraph

/// An application's Info.plist as its build would make it, and the files that go into the app.
struct AppDescription {
  /// Paths from the top of the project.
  let resources: [String]
  let iconSetName: String?
  /// The folder of a built app without its `.app`, which names one that does not name itself.
  private(set) var builtName: String?
  /// The languages that a project says its string catalogs have.
  private(set) var catalogLanguages: [String] = []
  let info: InfoPlist
  /// That of the build that runs in a simulator.
  private(set) var debugIdentifier: String?

  private static let resourceFolders = ["Resources", "Supporting Files", "SupportingFiles"]

  /// Nil where the bundle is no app's.
  init?(in project: HostProject) throws(Diagnostic) {
    switch project.product {
    case .xcode(let target, _):
      guard target.kind != .library else { return nil }
      try self.init(target, files: project.files)
    case .folder:
      guard let plist = try Self.infoPlist(in: project) else { return nil }
      self.init(plist, in: project.input)
    case .tweak:
      return nil
    }
  }

  private init(_ target: Target, files: InputFiles) throws(Diagnostic) {
    info = try InfoPlist(of: target, files: files)
    resources = target.resources(among: files.paths)
    iconSetName = target.settings["ASSETCATALOG_COMPILER_APPICON_NAME"]
    if resources.contains(where: { $0.fileKind == .stringCatalog }) { catalogLanguages = target.knownRegions }
    if let debug = target.debugConfiguration {
      debugIdentifier = try InfoPlist(of: target.configured(as: debug), files: files).identifier
    }
  }

  private init(_ plist: ParsedPlist, in input: Input) {
    let folder = plist.path.folder
    let appFolder = Self.resourceFolders.contains(folder.fileName) ? folder.folder : folder
    resources = input.files.paths.filter { path in
      // What another bundle or an embedded product holds is not the app's own.
      guard let inApp = path.relative(to: appFolder) else { return false }
      return ![".bundle/", ".framework/", ".appex/", ".app/"].contains(where: inApp.has)
    }
    iconSetName = "AppIcon"
    info = InfoPlist(plist)
    builtName = (folder.fileName.nonEmpty ?? input.name).withoutSuffix(".app")
  }

  var iconFileNames: [String] {
    let keys = info.written
    let primaryIcon = keys["CFBundleIcons"]?.dictionary?["CFBundlePrimaryIcon"]?.dictionary
    let declared = [primaryIcon?["CFBundleIconFiles"], keys["CFBundleIconFiles"], keys["CFBundleIconFile"]]
    return declared.compacted().flatMap(\.texts).compactMap(info.expanding) + ["Icon"]
  }
}

/// Finding the Info.plist where no target names it.
extension AppDescription {
  private static func infoPlist(in project: HostProject) throws(Diagnostic) -> ParsedPlist? {
    let bundleFolder = project.bundleFolder ?? project.bundleName
    let files = project.files
    if let beside = try files.plists(Array(ifPresent: path(beside: bundleFolder, in: files))).first {
      return isOfOtherProduct(beside) ? nil : beside
    }
    // Where targets are known and none ships the bundle, an app elsewhere has nothing to do with it.
    guard project.shipping == .unknown, !bundleFolder.has(".framework/") else { return nil }

    let paths = files.paths.filter { path in
      let isInfoPlist = path.fileName == "Info.plist" || path.hasSuffix("-Info.plist")
      return isInfoPlist && !Clutter.isInTests(path)
    }
    let ofApps = try files.limitingTotal(of: paths).plists(paths).filter(isOfApplication)
    let byDistance = ofApps.grouped { plist in
      let wayThere = plist.path.folder.path(from: bundleFolder)
      return wayThere.pathParts.count { $0 == ".." }
    }
    return byDistance.sorted(on: \.key).first?.members.only
  }

  /// A built app has it beside the bundle. A project may keep either in a folder for resources.
  private static func path(beside bundleFolder: String, in files: InputFiles) -> String? {
    let parent = bundleFolder.folder
    let target = resourceFolders.contains(parent.fileName) ? parent.folder : parent
    let folders = [parent, target] + resourceFolders.map(target.appending(path:))
    let names = ["Info.plist", target.fileName + "-Info.plist"]
    return folders.flatMap { folder in names.map(folder.appending(path:)) }.first(where: files.has)
  }

  private static func isOfOtherProduct(_ plist: ParsedPlist) -> Bool {
    let type = plist.dictionary?.text("CFBundlePackageType")
    return type == "FMWK" || type == "BNDL" || plist.path.folder.ends(with: ".framework")
  }

  private static func isOfApplication(_ plist: ParsedPlist) -> Bool {
    guard let info = plist.dictionary, !isOfOtherProduct(plist), !info.has("NSExtension") else { return false }
    let isForWatchOrMac = info.hasAny(of: ["WKWatchKitApp", "WKApplication", "LSMinimumSystemVersion"])
    if isForWatchOrMac, !info.has("LSRequiresIPhoneOS") { return false }
    let keysOfApps = ["LSRequiresIPhoneOS", "UIApplicationSceneManifest", "UILaunchStoryboardName", "UILaunchScreen"]
    return info.text("CFBundlePackageType") == "APPL" || info.hasAny(of: keysOfApps)
  }
}

extension InputFiles {
  /// A Mac's disk ignores case, so a project often spells a path otherwise than git does.
  func path(ignoringCase path: String) -> String? {
    has(path) ? path : paths.first { $0.utf8.count == path.utf8.count && $0.ends(with: path) }
  }
}
