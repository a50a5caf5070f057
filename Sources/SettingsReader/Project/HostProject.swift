import Basics
import BuildSystems
import Inputs
import SettingsGraph
import SystemCalls

/// The project around one bundle, and the part of it that ships the bundle. Its paths start at the project's top.
struct HostProject: Sendable {
  enum Product: Sendable {
    case xcode(Target, dependencies: [Target])
    case tweak(TheosPackage?)
    /// A built app, or an app's sources that no target describes.
    case folder
  }

  /// The input, or the folder of `--project`.
  let input: Input
  /// Nil where the bundle was named apart from its project, and stands outside it.
  private(set) var bundleFolder: String?
  let bundleName: String
  let cache: ReadingCache?
  private(set) var product = Product.folder
  private(set) var shipping = AppInfo.Shipping.unknown
  /// Every target that is known to ship the bundle, of which `product` is one.
  private(set) var shippingTargets: [Target] = []
  private(set) var build = BuildFacts()
  /// These two are nil for a tweak.
  private(set) var scripts: ProjectScripts?
  private(set) var matcher: BundleMatcher?
  /// The configurations in which the product is known to get the bundle.
  private(set) var shippingConfigurations: [String] = []
  /// With places as messages name them.
  private(set) var warnings: [Diagnostic] = []

  var files: InputFiles { input.files }

  var isTweak: Bool {
    guard case .tweak = product else { return false }
    return true
  }

  /// Nil where the input is only the bundle.
  init?(around bundle: BundleFiles, in bundleInput: Input, options: ReadingOptions) throws(Diagnostic) {
    bundleName = bundle.folderName
    cache = options.cache
    if let folder = try Self.namedFolder(in: options) {
      input = try Input(folder)
      let top = Disk.realPath(of: folder) ?? folder
      let inside = Disk.realPath(of: bundle.location.displayPath)?.relative(to: top)
      bundleFolder =
        inside ?? input.files.paths.map(\.folder).distinct().filter { $0.fileName == bundle.folderName }.only
    } else if bundle.found.folder.isEmpty {
      try Self.requireNoChoice(in: options, for: bundleInput)
      return nil
    } else if let (repository, folder) = bundleInput.repositoryInArchive,
      let inside = bundle.found.folder.relative(to: folder)
    {
      input = repository
      bundleFolder = inside
    } else {
      input = bundleInput
      bundleFolder = bundle.found.folder
    }

    if bundle.isPreferenceBundle {
      product = .tweak(TheosPackage(around: bundleFolder ?? "", in: files))
    } else {
      try findTarget(options: options)
    }
  }

  /// The project of an app that has no bundle. `building` gives it a product.
  init(ofAppIn appInput: Input, options: ReadingOptions) throws(Diagnostic) {
    bundleName = ""
    cache = options.cache
    if let folder = try Self.namedFolder(in: options) {
      input = try Input(folder)
    } else {
      input = appInput.repositoryInArchive?.input ?? appInput
    }
    let targets = try input.projectTargets.targets(in: files)
    warnings = targets.failures.map { failure in warning(failure, costing: targets.loss(through: failure)) }
    if targets.all.isEmpty, targets.failures.isEmpty { try Self.requireNoChoice(in: options, for: input) }
  }

  /// The same project with this app as its product, whether or not that ships the bundle.
  func building(_ app: Target, among targets: ProjectTargets, options: ReadingOptions) throws(Diagnostic) -> HostProject
  {
    let target = try app.configured(by: options)
    var project = self
    project.product = .xcode(target, dependencies: targets.dependencies(of: target))
    if shipping == .unknown { project.shipping = .by(target.name, others: []) }
    return project
  }

  /// The app's screens are those of the documented build, even if only other builds have the bundle.
  var withoutBundle: HostProject {
    var project = self
    project.bundleFolder = nil
    return project
  }

  private static func namedFolder(in options: ReadingOptions) throws(Diagnostic) -> String? {
    guard let folder = options.projectFolder?.droppingSuffix("/").inputFolder else { return nil }
    guard Disk.isFolder(folder) else { throw Diagnostic("--project must be a folder", file: folder) }
    return folder
  }

  private mutating func findTarget(options: ReadingOptions) throws(Diagnostic) {
    let wanted = options.target
    let targets = try input.projectTargets.targets(in: files)
    warnings = targets.failures.map { failure in warning(failure, costing: targets.loss(through: failure)) }
    let scripts = try input.projectScripts.scripts(of: targets.all, in: files, options: options)
    let matcher = BundleMatcher(folder: bundleFolder, name: bundleName, among: scripts.bundleFolders)
    self.scripts = scripts
    self.matcher = matcher
    guard !targets.all.isEmpty else {
      if targets.failures.isEmpty { try Self.requireNoChoice(in: options, for: input) }
      return
    }

    let shipment = Shipment(of: matcher, scripts: scripts, in: files)
    let candidates = targets.shipping { target in
      let path = bundleFolder ?? target.listedResources.first { $0.fileName == bundleName }
      if let listing = path.flatMap(target.forPlatform(shipping:)) { return listing }
      return shipment.isCopied(byScriptOf: target) ? target : nil
    }
    // A script that is not understood may copy the bundle, so the user can name any target.
    let named = try wanted.map { name throws(Diagnostic) in try targets.target(named: name, suggesting: candidates) }
    let publicAppsWithoutBundle = targets.publicApps(besideOnlyInsiders: candidates)
    let likely = (candidates + publicAppsWithoutBundle).first { target in target.name == options.likelyTarget }
    guard let chosen = named ?? likely ?? candidates.first else {
      guard targets.failures.isEmpty else { return }
      shipping = .byNoTarget
      build.leavesOutBundle = shipment.isSurelyLeftOut(by: targets.all)
      return
    }
    let target = try chosen.configured(by: options)
    shippingConfigurations = shipment.configurations(of: target)
    if shippingConfigurations.count < target.configurationNames.count {
      build.onlyConfigurations = shippingConfigurations
    }
    let usersGetCandidate = candidates.contains { candidate in candidate.name == options.targetOfUsers }
    if !publicAppsWithoutBundle.isEmpty, !usersGetCandidate {
      build.onlyInsiderTargets = candidates.map(\.name)
    }
    let otherTargets = candidates.filter { other in other.name != target.name || other.sourceRoot != target.sourceRoot }
    shippingTargets = [target] + otherTargets
    product = .xcode(target, dependencies: targets.dependencies(of: target))
    shipping = .by(target.name, others: candidates.map(\.name).filter { $0 != target.name })
  }

  /// For an input without targets.
  private static func requireNoChoice(in options: ReadingOptions, for input: Input) throws(Diagnostic) {
    let target = options.target.map { name in "target \(name.quoted)" }
    guard let choice = target ?? options.configuration.map({ name in "configuration \(name.quoted)" }) else { return }
    throw Diagnostic(
      "has no Xcode project, so there is no \(choice)", file: input.location,
      fix: "Pass the project folder as INPUT, or with --project.")
  }

  /// A fault in one of the project's files, as the user is told of it.
  func warning(_ fault: Diagnostic, costing loss: String) -> Diagnostic {
    let place = fault.place.map { Place(input.location(of: $0.file), at: $0.position) }
    return .warning("\(fault.message); \(loss)", at: place)
  }
}
