import Basics
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsOutput
import SettingsWording
import SystemCalls

/// The sites that an invocation asks for, read and analyzed but not yet rendered.
struct SitePlan {
  let collection: SiteCollection
  var sites: [Site] { collection.sites }
  /// The bundles of the sites and of their earlier releases.
  let allBundles: [SettingsBundle]

  init(_ invocation: Invocation) throws {
    let isSingleFile = invocation.flag(.singleFile)
    var bundles = isSingleFile ? [try invocation.bundle()] : try invocation.bundles()
    let (design, notes, values) = (
      try invocation.design(), try invocation.notes(), try invocation.list(.values).map(Self.values)
    )
    let wanted = invocation.list(.languages)
    var (sites, earlier) = ([Site](), [SettingsBundle]())
    let folders = SiteCollection.folders(for: bundles)
    if invocation.flag(.pseudo) {
      for index in bundles.indices { bundles[index] = bundles[index].addingPseudoLanguages() }
    }
    // Of several bundles, one may lack a language that another has.
    for name in wanted where !bundles.contains(where: { $0.language(named: name) != nil }) {
      _ = try bundles[0].requiredLanguage(named: name)
    }

    for (bundle, folder) in zip(bundles, folders) {
      var options = Site.Options()
      let pseudo = bundle.languages.indices.filter { bundle.languages[$0].isPseudo }
      let chosen = wanted.compactMap { bundle.language(named: $0) }.nonEmpty ?? [.development]
      options.languages = wanted.isEmpty && !isSingleFile ? nil : (chosen + pseudo).distinct()
      (options.devices, options.lintGrades, options.isOneOfSeveral) = (
        invocation.configuration.devices, invocation.configuration.grades, bundles.count > 1
      )
      let releases = try invocation.releases(before: bundle, among: bundles)
      earlier += releases.map(\.bundle)
      options.history =
        releases.isEmpty ? nil : History(releases: releases, current: bundle, options: invocation.diffOptions)
      options.notes = notes.serving(folder.nonEmpty ?? bundle.location.siteFolder, among: folders)
      options.deviceValues = values
      sites.append(Site(bundle, templates: design.templates, theme: design.theme, options: options))
    }
    let formats = invocation.list(.formats).compactMap(SiteFormat.init).distinct().nonEmpty ?? SiteFormat.allCases
    collection = SiteCollection(sites, formats: formats)
    allBundles = bundles + earlier
  }

  private static func values(at path: String) throws -> DeviceValues.File {
    let bytes = try Disk.read(path, limit: Limits.fileBytes + 1)
    do {
      if let values = try PropertyList.parse(bytes, file: path).value.dictionary {
        return DeviceValues.File(name: path.fileName, values: values)
      }
    } catch {
      throw Diagnostic(error.message, file: path, at: error.position)
    }
    throw Diagnostic("is no preferences file: its top level is no dictionary", file: path)
  }

  /// Where notes serve several bundles, only what fits none of them is worth a warning.
  var noteWarnings: [String] {
    let warnings = sites.map(\.notes).grouped(by: \.location).flatMap { _, books in
      books[0].warnings.filter { warning in
        books.allSatisfy { $0.warnings.contains { $0.place == warning.place && $0.subject == warning.subject } }
      }
    }
    return warnings.map { "\($0.place?.fileAndLine ?? ""): warning: \($0.message)" }
  }

  var damagedFiles: Set<String> {
    Set(
      allBundles.flatMap { bundle in
        bundle.inventory.unreadFiles.compactMap { bundle.location.displayed($0).place?.file }
      })
  }

  var summary: String {
    let pages = counted(sites.reduce(0) { $0 + $1.bundle.pages.count }, "page")
    let keys = counted(sites.reduce(0) { $0 + $1.keys.count }, "key")
    return sites.count > 1
      ? "\(sites.count) bundles, \(pages) and \(keys)"
      : "\(pages), \(keys) and \(counted(sites[0].languages.count, "language"))"
  }
}

extension Option {
  static let formats = Option(
    name: "format", value: .choice(SiteFormat.allCases.map(\.rawValue)), isList: true,
    help: "What to write; by default, both.")
  static let theme = Option(
    name: "theme", value: .pathOrName("NAME|DIR"),
    help: "default, classic, or a folder of files that replace the default theme’s.")
  static let values = Option(
    name: "values", value: .path("PLIST"), isList: true,
    help: "A preferences file from a device: draw the pages as that user sees them.")
  static let since = Option(
    name: "since", value: .pathOrName("OLD"), isList: true,
    help: "An earlier release, as an input or a git revision, for the Changes page. Repeat it, oldest first.")
  static let tags = Option(
    name: "tags", value: .text("TAGS"), isList: true,
    help: "The git tags of earlier releases: a pattern such as v*, or a list, oldest first.")
  static let pseudo = Option(name: "pseudo", help: "Add a lengthened pseudo-language and a mirrored one.")
  static let singleFile = Option(
    name: "single-file", help: "Write one self-contained HTML file, in the development language or those of --lang.")

  /// What `build` and `serve` share.
  static let site: [Option] = [
    .languages, .notes, .theme, .templates, .values, .since, .tags, .ignoreKeys, .ignorePages, .pseudo,
  ]
}
