import Basics
import PropertyLists
import SourceCode

/// A Swift package with an `.iOSApplication` product, as Swift Playgrounds makes it.
struct AppPackage {
  private let package: ManifestValue
  private let apps: [ManifestValue]
  private let root: String

  private static let library = ManifestLibrary(otherTypes: ["Package", "Product", "Target", "Resource"])

  init(_ manifest: SourceFile) throws(Diagnostic) {
    package = Self.library.value(ofConstant: "package", in: manifest, helpers: [])
    root = manifest.path.folder
    guard let products = package["products"]?.items, package["targets"]?.items != nil else {
      throw Diagnostic("its products cannot be worked out without running it", at: Place(manifest.path))
    }
    apps = products.filter { product in product.name == "iOSApplication" }
  }

  var targets: [Target] { apps.compactMap(target) }

  private func target(of app: ManifestValue) -> Target? {
    guard let name = app["name"]?.text else { return nil }
    let moduleNames = app["targets"]?.items?.compactMap(\.text) ?? []
    let allModules = package["targets"]?.items ?? []
    let modules = allModules.filter { module in moduleNames.contains(module["name"]?.text ?? "") }

    var properties: [(String, PlistValue)] = [("CFBundleDisplayName", .string(name))]
    properties.append(("CFBundleShortVersionString", .string(app["displayVersion"]?.settingText ?? "")))
    let target = Target(
      name: name,
      kind: .application,
      configurations: configurations(of: app, named: name),
      sourceRoot: root,
      folders: modules.flatMap(resources),
      manifestInfo: ManifestInfoPlist(extendingUsualWith: PlistDictionary(pairs: properties)))
    // The package's other modules are there only for the app.
    return target.withAllSource(in: root)
  }

  private func resources(of module: ManifestValue) -> [MemberFolder] {
    let path = module["path"]?.text ?? "Sources".appending(path: module["name"]?.text ?? "")
    let folder = root.appending(path: path).normalizedPath
    let resources = module["resources"] ?? .list([])
    // One that is not known may be any file of the module.
    let listed = (resources.items ?? [.unknown]).map { resource in resource[nil]?.text ?? "" }
    // The build takes asset catalogs and the folders of languages without their being listed.
    let patterns = listed.map(Glob.escaping) + ["**/*.xcassets", "**/*.xcstrings", "*.lproj"]
    return patterns.map { pattern in MemberFolder(matching: pattern, in: folder, use: .copied) }
  }

  private func configurations(of app: ManifestValue, named name: String) -> Configurations {
    var settings = [(name: "SDKROOT", value: "iphoneos")]
    if let identifier = app["bundleIdentifier"] {
      settings.append(("PRODUCT_BUNDLE_IDENTIFIER", identifier.settingText))
    }
    if let icon = app["appIcon"]?[nil]?.text ?? app["iconAssetName"]?.text {
      settings.append(("ASSETCATALOG_COMPILER_APPICON_NAME", icon))
    }
    let shared = Configurations.Layer.table(settings)
    return Configurations(
      names: ["Debug", "Release"],
      layers: ["Debug": [shared, .debugPresets], "Release": [shared]],
      targetName: name,
      projectName: package["name"]?.text ?? name,
      developmentLanguage: package["defaultLocalization"]?.text ?? "en")
  }
}
