import Basics
import PropertyLists
import SettingsGraph

/// What the files around a bundle say about its app or tweak.
struct AppIdentity: Sendable {
  private let bundle: BundleFiles
  private let project: HostProject?
  private let description: AppDescription?
  private var translations: NameTranslations?
  /// The row that a tweak adds to the main Settings list.
  private let entry: PlistDictionary?

  init(of bundle: BundleFiles, in project: HostProject?) throws(Diagnostic) {
    self.bundle = bundle
    self.project = project
    description = try project.flatMap(AppDescription.init)
    entry = bundle.found.entry?.entry ?? bundle.ownPlists.firstResult(of: \.entry)
    if let project, let description {
      translations = try NameTranslations(among: description.resources, files: project.files)
    }
  }

  /// As the project gives it.
  var identifier: String? { description?.info.identifier }

  var developmentLanguage: String? {
    let bundleInfo = bundle.ownPlists.first { $0.path == "Info.plist" }?.dictionary
    return bundleInfo?.plainText("CFBundleDevelopmentRegion") ?? languageOfSharedBundle
      ?? description?.info.developmentLanguage
  }

  /// Where apps for several countries ship one bundle, it is translated from the project's language and not from theirs.
  private var languageOfSharedBundle: String? {
    let apps = project?.shippingTargets ?? []
    let languages = apps.map { app in app.settings["DEVELOPMENT_LANGUAGE"] }.distinct()
    return languages.count > 1 ? apps.first?.projectLanguage : nil
  }

  var warnings: [Diagnostic] {
    guard let project else { return [] }
    let losses = [
      (description?.info.failure, "the app’s name and version are not read"),
      (description?.info.pubspecFailure, "the app’s version is not read"),
      (translations?.failure, "the app’s translated names are not read"),
      (settingsFailure, "its build settings are not read"),
    ]
    return project.warnings + losses.compactMap { fault, loss in fault.map { project.warning($0, costing: loss) } }
  }

  /// An `.xcconfig` file that is absent is usual, and gets no warning.
  private var settingsFailure: Diagnostic? {
    guard let project, case .xcode(let target, _) = project.product else { return nil }
    return target.settings.unreadPaths.first(where: project.files.has).map { path in
      Diagnostic("the file cannot be read, or is too large together with the files that it includes", file: path)
    }
  }

  /// `rootTitle` is the first page's own title, which names a tweak that has no entry.
  func app(rootTitle: String?, developmentTag: String, options: ReadingOptions) throws(Diagnostic) -> AppInfo {
    let localizedNames = options.appName == nil ? translations?.names ?? [:] : [:]
    let identifier = options.appIdentifier ?? self.identifier ?? package?.identifier
    let debugIdentifier = options.appIdentifier == nil ? description?.debugIdentifier : nil
    return AppInfo(
      name: options.appName ?? localizedNames[developmentTag] ?? name(rootTitle: rootTitle),
      localizedNames: localizedNames,
      identifier: identifier,
      debugIdentifier: debugIdentifier == identifier ? nil : debugIdentifier,
      version: options.appVersion ?? description?.info.version ?? package?.version,
      icon: options.readsImages ? try icon() : nil,
      shipping: project?.shipping ?? .unknown,
      configuration: configuration,
      languages: languages,
      isOnWatch: bundle.folderName.isNamedAsWatchBundle,
      hasCustomStore: options.hasCustomStore)
  }

  private var configuration: String? {
    guard case .xcode(let target, _) = project?.product else { return nil }
    return target.configuration
  }

  private var package: TheosPackage? {
    guard case .tweak(let package) = project?.product else { return nil }
    return package
  }

  private func name(rootTitle: String?) -> String? {
    let ofApp = description?.info.name ?? description?.builtName
    if let declared = ofApp ?? entry?.plainText("label") { return declared }
    let title = rootTitle.flatMap { $0.isIdentifier ? nil : $0 }
    // A title in capitals is most likely a key into a table.
    if let title, title != title.uppercased() { return title }
    if let name = package?.name ?? title { return name }
    guard let bundleName = bundle.folderName.withoutSuffix(".bundle"), !bundleName.has("Settings") else { return nil }
    return bundleName
  }

  private var languages: [Language] {
    guard let description else { return [] }
    let folders = description.resources.map(\.folder).filter(\.isLanguageFolder).map(\.stem)
    let names = (folders + description.catalogLanguages).distinct().filter { $0.lowercased() != "base" }
    return names.distinct(by: LanguageTag.canonical).sorted().map {
      Language(tag: LanguageTag.canonical($0), folder: $0)
    }
  }

  private func icon() throws(Diagnostic) -> AppInfo.Icon? {
    if let project, let description { return try description.icon(in: project.files) }

    // An entry may give the path that the icon is installed at.
    let declared = entry?.plainText("icon").map { [$0, $0.pathInsideBundle, $0.fileName] }
    let names = declared ?? (bundle.isPreferenceBundle ? ["icon"] : [])
    let finder = ImageFinder(paths: bundle.files.paths)
    guard let icon = try bundle.files.firstIcon(among: names.compactMap { finder.path(of: $0) }) else { return nil }
    let inBundle = icon.path.relative(to: bundle.files.folder) ?? icon.path
    return AppInfo.Icon(icon.image, path: (project?.bundleFolder ?? "").appending(path: inBundle))
  }
}

extension String {
  fileprivate var pathInsideBundle: String {
    pathParts.drop { !$0.ends(with: ".bundle") }.dropFirst().joined(separator: "/")
  }
}

extension PlistDictionary {
  /// A text that the build has yet to fill in, such as `$(PRODUCT_NAME)`, counts as none.
  fileprivate func plainText(_ key: String) -> String? {
    guard let text = text(key)?.trimmed.nonEmpty, !text.hasVariable else { return nil }
    return text
  }
}
