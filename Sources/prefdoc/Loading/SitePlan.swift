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
  let sites: [(folder: String, site: Site)]
  /// The bundles of the sites and of their earlier releases.
  let allBundles: [SettingsBundle]

  init(_ invocation: Invocation) throws {
    let isSingleFile = invocation.flag(.singleFile)
    var bundles = isSingleFile ? [try invocation.bundle()] : try invocation.bundles()
    let (design, notes, values) = (
      try invocation.design(), try invocation.notes(), try invocation.list(.values).map(Self.values)
    )
    let wanted = invocation.list(.languages)
    var (sites, earlier) = ([(String, Site)](), [SettingsBundle]())
    let folders = Self.folders(for: bundles)
    if invocation.flag(.pseudo) {
      for index in bundles.indices { bundles[index] = bundles[index].addingPseudoLanguages() }
    }
    // Of several bundles, one may lack a language that another has.
    for name in wanted where !bundles.contains(where: { $0.language(named: name) != nil }) {
      _ = try bundles[0].requiredLanguage(named: name)
    }

    for (bundle, folder) in zip(bundles, folders) {
      var options = Site.Options()
      options.formats = invocation.list(.formats).compactMap(SiteFormat.init).distinct().nonEmpty ?? options.formats
      let pseudo = bundle.languages.indices.filter { bundle.languages[$0].isPseudo }
      let chosen = wanted.compactMap { bundle.language(named: $0) }.nonEmpty ?? [0]
      options.languages = wanted.isEmpty && !isSingleFile ? nil : (chosen + pseudo).distinct()
      (options.devices, options.grades, options.isOneOfSeveral) = (
        invocation.configuration.devices, invocation.configuration.grades, bundles.count > 1
      )
      let releases = try invocation.releases(before: bundle, among: bundles)
      earlier += releases.map(\.bundle)
      let history =
        releases.isEmpty ? nil : History(releases: releases, current: bundle, options: invocation.diffOptions)
      let notes = notes.serving(folder.nonEmpty ?? bundle.folderName, among: folders)
      sites.append(
        (folder, Site(bundle, design: design, options: options, notes: notes, history: history, values: values)))
    }
    (self.sites, allBundles) = (sites, bundles + earlier)
  }

  private static func folders(for bundles: [SettingsBundle]) -> [String] {
    var taken = Set(["markdown", "index.html"])
    return bundles.map { bundle in
      var folder = bundles.count > 1 ? bundle.folderName : ""
      while !taken.insert(folder).inserted { folder += "-" + bundle.pathInInput.hexDigest(length: 6) }
      return folder
    }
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
    func place(_ warning: String) -> Substring { warning.prefix { $0 != "“" } }
    return sites.map(\.site.notes).grouped(by: \.location).flatMap { _, books in
      books[0].warnings.filter { warning in books.allSatisfy { $0.warnings.contains { place($0) == place(warning) } } }
    }
  }

  var damagedFiles: Set<String> {
    Set(
      allBundles.flatMap { bundle in bundle.unreadFiles.map { bundle.location.displayPath.appending(path: $0.path) } })
  }

  var summary: String {
    let pages = counted(sites.reduce(0) { $0 + $1.site.bundle.pages.count }, "page")
    let keys = counted(sites.reduce(0) { $0 + $1.site.keys.count }, "key")
    return sites.count > 1
      ? "\(sites.count) bundles, \(pages) and \(keys)"
      : "\(pages), \(keys) and \(counted(sites[0].site.languages.count, "language"))"
  }

  func write(to sink: any Sink) throws {
    for (folder, site) in sites { try SiteWriter.write(site, in: folder, to: sink) }
    if sites.count > 1 { try SiteWriter.writeIndex(of: sites, to: sink) }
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
