import Basics
import BuildSystems
import Inputs
import SourceCode

/// Which of a project's files end up in the product that ships a bundle.
struct SourceScope {
  /// What the product's own process runs.
  private(set) var main: [String] = []
  /// What runs apart from it, with defaults of its own: an app's extensions, or a tweak's settings pane.
  private(set) var companions: [String] = []
  /// Where an `#import` may lead.
  private(set) var importable: [String] = []
  /// Files that the target compiles, and that the input lacks.
  private(set) var missing: [String] = []
  /// Scripts, storyboards and libraries, which are only searched for a key's spelling.
  private(set) var searchable: [String] = []
  private(set) var conditions = CompilationConditions()
  /// Whether a project file that could not be read would have decided which files these are.
  private(set) var isGuessed = false

  init(_ project: HostProject) {
    let files = project.files
    let usable = files.paths.filter { !Clutter.isInTests($0) }
    let code = usable.filter(\.isSourceToRead)
    importable = code
    let siteAssets = Self.assetFoldersOfBuiltSites(among: usable)
    // A built app's scripts are no source.
    searchable = usable.filter { path in
      guard path.fileKind == .otherSource else { return false }
      return !siteAssets.contains(where: path.isInside) && !project.input.name.appending(path: path).has(".app/")
    }

    switch project.product {
    case .xcode(let target, let dependencies):
      let configuration = Self.configuration(withBundleOf: project, target: target)
      let carried = dependencies.map { dependency in dependency.configured(as: configuration) }
      add(target.configured(as: configuration), dependencies: carried, project: project)
    case .tweak(let package):
      add(package, among: code, project: project)
    case .folder:
      main = code
    }
    let undecidedFolders = Self.foldersOfUnreadProjects(matteringTo: project)
    isGuessed = !undecidedFolders.isEmpty
    main += code.filter { path in undecidedFolders.contains(where: path.isInside) }
    main = main.compactMap(files.realPath).distinct()
    let inMain = Set(main)
    companions = companions.compactMap(files.realPath).distinct().filter { !inMain.contains($0) }
  }

  /// A site that prefdoc has built has every key in its scripts.
  static func assetFoldersOfBuiltSites(among paths: [String]) -> [String] {
    paths.filter { $0.hasSuffix("assets/data/rows.js") }.map(\.folder.folder)
  }

  /// Those that may have the target, or a library that it needs and that no other project has.
  private static func foldersOfUnreadProjects(matteringTo project: HostProject) -> [String] {
    guard !project.isTweak, let known = try? project.input.projectTargets.targets(in: project.files) else { return [] }
    let unread = known.failures.compactMap(\.place?.file)
    let folders = unread.map { file in file.fileKind == .xcodeProject ? file.folder.folder : file.folder }
    guard !folders.isEmpty, case .xcode(let target, let dependencies) = project.product else { return folders }

    let built = [target] + dependencies
    let foundNames = Set(known.all.map(\.name))
    let lacksTarget = built.flatMap(\.dependencies).contains { name in !foundNames.contains(name) }
    let linkedNames = Set(built.flatMap(\.linkedFiles).map(\.stem))
    let linksProduct = unread.contains { file in linkedNames.contains(file.folder.stem) }
    let rootsInPart = Set(known.rootsOfPartialProjects.values).intersection(built.map(\.sourceRoot)).sorted()
    return rootsInPart + (lacksTarget || linksProduct ? folders : [])
  }

  /// A bundle that only some builds get is read by the code of those, such as that under `#if DEBUG`.
  private static func configuration(withBundleOf project: HostProject, target: Target) -> String {
    guard let bundle = project.bundleFolder, !target.ships(bundle) else { return target.configuration }
    let withBundle = target.configurations(shipping: bundle).sorted(on: Recipients.init(ofName:))
    return withBundle.first ?? target.configuration
  }

  private mutating func add(_ target: Target, dependencies: [Target], project: HostProject) {
    let files = project.files
    // A watch's settings are read by the watch app, though the phone's app ships them.
    let isForWatch = project.bundleName.isNamedAsWatchBundle
    let carried = dependencies.filter { isForWatch || $0.platform == nil || $0.platform == target.platform }
    let own = [target] + carried.filter { $0.kind == .library || $0.platform == .watchOS }
    let apart = carried.filter { $0.kind == .embeddedProgram }

    let allCode = PathIndex(files.paths.filter(\.isSourceToRead))
    func sources(of target: Target) -> [String] {
      let headers = ["GCC_PREFIX_HEADER", "SWIFT_OBJC_BRIDGING_HEADER"].compactMap(target.path(inSetting:))
      return target.sources(in: allCode) + headers.compactMap(files.path(ignoringCase:))
    }
    main = own.flatMap(sources) + localPackageSources(in: files)
    companions = apart.flatMap(sources)

    let present = Set(files.paths.lazy.map { $0.lowercased() })
    let absent = own.flatMap { target in target.listedSources.filter(target.builds) }.filter {
      SourceLanguage(path: $0) != nil && !present.contains($0.lowercased())
    }
    // What a build generates is rarely committed, and rarely reads settings.
    missing = absent.filter { !$0.lowercased().has("generated") && !$0.has("Derived") }
    searchable += own.flatMap(\.linkedPaths).flatMap { Self.binaries(ofLibrary: $0, in: files) }
    let flags = BuildFlags(of: target, libraries: Array(own.dropFirst()), twins: project.shippingTargets)
    // A script may copy the bundle into other builds only, whose code must then count too.
    let isInThisBuild = project.bundleFolder.map(target.ships) ?? true
    conditions = CompilationConditions(
      platform: isForWatch ? nil : target.platform, definitions: flags.defined,
      undefined: isInThisBuild ? flags.undefined : [])
  }

  /// Which products of a Swift package or a development pod the target links is not followed: all of them count.
  private func localPackageSources(in files: InputFiles) -> [String] {
    let manifests = files.paths.filter { $0.fileName == "Package.swift" || $0.fileKind == .podspec }
    let folders = manifests.map(\.folder).distinct().map { $0.isEmpty ? "Sources" : $0 }
    guard !folders.isEmpty else { return [] }
    return importable.filter { path in
      let isExample = path.pathParts.contains { $0 == "Example" || $0 == "Examples" }
      return path.fileName != "Package.swift" && folders.contains(where: path.isInside) && !isExample
    }
  }

  static func binaries(ofLibrary path: String, in files: InputFiles) -> [String] {
    if files.has(path) { return [path] }
    guard path.ends(with: "framework") else { return [] }
    return Array(ifPresent: files.paths(inside: path).first { $0.fileName == path.stem })
  }

  private mutating func add(_ package: TheosPackage?, among code: [String], project: HostProject) {
    let makefiles = package?.makefiles ?? []
    let compilable = code.filter { !SourceLanguage.isHeader($0) }
    main = makefiles.filter { !$0.buildsOnlyBundle }.flatMap { $0.compiled(among: compilable) }
    companions = makefiles.filter(\.buildsOnlyBundle).flatMap { $0.compiled(among: compilable) }
    conditions = CompilationConditions(platform: .iOS)

    // A package that Xcode builds has only its products beside its `control`.
    let inPackage = code.filter { $0.isInside(package?.folder ?? "") }.nonEmpty ?? code
    guard main.isEmpty else {
      // A Makefile can put a header before every file.
      main += inPackage.filter { $0.ends(with: ".pch", "/Global.h", "/Prefix.h") }
      return
    }
    let paneFolder = project.bundleFolder?.folder ?? ""
    main = inPackage.filter { paneFolder.isEmpty || !$0.isInside(paneFolder) }
    companions = inPackage
  }
}

extension String {
  /// InAppSettingsKit's own files are left out: they read every row's key and default, which says nothing of any.
  fileprivate var isSourceToRead: Bool {
    guard SourceLanguage(path: self) != nil else { return false }
    return !["IASKSettings", "IASKSpecifier", "IASKAppSettings", "IASKMultipleValue"].contains(
      where: fileName.hasPrefix)
  }
}
