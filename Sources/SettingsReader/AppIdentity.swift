import Basics
import PropertyLists
import SettingsGraph

/// What the files around a bundle say about its app or tweak: an Info.plist, or a PreferenceLoader entry.
struct AppIdentity {
  private let input: Input
  private let bundle: BundleFiles
  private let entry: PlistDictionary?
  private let bundleInfo: PlistDictionary?
  /// The folder of the app's Info.plist.
  private let appFolder: String?
  private let appInfo: PlistDictionary?

  private static let resourceFolders = ["Resources", "Supporting Files", "SupportingFiles"]

  init(of bundle: BundleFiles, in input: Input) throws(Diagnostic) {
    self.input = input
    self.bundle = bundle
    entry = bundle.found.entry?.entry ?? bundle.ownPlists.firstResult(of: \.entry)
    bundleInfo = bundle.ownPlists.first { $0.path == "Info.plist" }?.dictionary

    let mayHaveApp = !bundle.found.folder.isEmpty && !bundle.isPreferenceBundle
    let infoPath = mayHaveApp ? Self.infoPlist(near: bundle.found.folder, in: input.files) : nil
    appFolder = infoPath?.folder
    appInfo = try input.files.plists(Array(ifPresent: infoPath)).first?.dictionary
  }

  /// An app has it beside the bundle. An Xcode project may keep either in a folder for resources.
  private static func infoPlist(near bundleFolder: String, in files: InputFiles) -> String? {
    let parent = bundleFolder.folder
    let target = resourceFolders.contains(parent.fileName) ? parent.folder : parent
    let folders = [parent, target] + resourceFolders.map(target.appending)
    let names = ["Info.plist", target.fileName + "-Info.plist"]
    return folders.flatMap { folder in names.map(folder.appending) }.first(where: files.has)
  }

  var developmentLanguage: String? {
    [bundleInfo, appInfo].firstResult { $0?.expandedText("CFBundleDevelopmentRegion") }
  }

  /// `rootTitle` is the first page's own title, which names a tweak that has no entry.
  func app(rootTitle: String?, options: ReadingOptions) throws(Diagnostic) -> AppInfo {
    AppInfo(
      name: options.appName ?? name(rootTitle: rootTitle),
      identifier: options.appIdentifier ?? appInfo?.expandedText("CFBundleIdentifier"),
      version: appInfo?.expandedText("CFBundleShortVersionString", "CFBundleVersion"),
      icon: try icon())
  }

  private func name(rootTitle: String?) -> String? {
    if let declared = appInfo?.expandedText("CFBundleDisplayName", "CFBundleName") { return declared }
    if let appFolder, let builtApp = (appFolder.fileName.nonEmpty ?? input.name).withoutSuffix(".app") {
      return builtApp
    }
    if let label = entry?.expandedText("label") { return label }
    if let rootTitle, !rootTitle.isIdentifier { return rootTitle }
    guard let bundleName = bundle.folderName.withoutSuffix(".bundle"), !bundleName.has("Settings") else { return nil }
    return bundleName
  }

  private func icon() throws(Diagnostic) -> Image? {
    let names = appFolder == nil ? tweakIconNames : appIconNames
    guard !names.isEmpty else { return nil }
    let files = appFolder.map(input.files.under) ?? bundle.files
    let finder = ImageFinder(files)
    guard let path = names.firstResult(of: { finder.path(of: $0) }) else { return nil }
    return try files.images([path])[path]
  }

  private var appIconNames: [String] {
    let primaryIcon = appInfo?["CFBundleIcons"]?.dictionary?["CFBundlePrimaryIcon"]?.dictionary
    let declared = [primaryIcon?["CFBundleIconFiles"], appInfo?["CFBundleIconFiles"], appInfo?["CFBundleIconFile"]]
    return ["Icon-Settings"] + declared.compacted().flatMap(\.texts) + ["Icon"]
  }

  private var tweakIconNames: [String] {
    if let declared = entry?.expandedText("icon") { return [declared] }
    return bundle.isPreferenceBundle ? ["icon"] : []
  }
}

extension PlistDictionary {
  /// The first of the keys' texts. One that the build has yet to fill in, such as `$(PRODUCT_NAME)`, counts as none.
  fileprivate func expandedText(_ keys: String...) -> String? {
    keys.compactMap { text($0)?.trimmed.nonEmpty }.first { !$0.has("$(") && !$0.has("${") }
  }
}
