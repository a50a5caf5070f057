import Basics
import PropertyLists
import SettingsGraph

extension Input {
  /// Reads one of the input's bundles. A damaged file is recorded in the result and stops nothing.
  package func read(_ site: FoundBundle, options: ReadingOptions = ReadingOptions()) throws(Diagnostic)
    -> SettingsBundle
  {
    var own = files.under(site.folder)
    own = own.limitingTotal(
      of: own.paths.filter { $0.ends(with: ".plist", ".strings", ".png", ".jpg", ".jpeg", ".gif") })
    let name = site.folder.fileName.nonEmpty ?? self.name
    let plists = try own.plists(own.paths.filter { $0.ends(with: ".plist") })
    let surroundings = try Surroundings(input: self, site: site, own: own, plists: plists)
    let linker = Linker(options: options, loadedPlists: try surroundings.plistsLoadedByClass())

    var bundle = SettingsBundle()
    bundle.location = location(of: site.folder)
    bundle.pathInInput = site.path
    bundle.files = PageFiles.read(plists, onlyPage: site.onlyPage, options: options)
    if let page = site.onlyPage { bundle.files = linker.files(reachedFrom: page, among: bundle.files) }
    guard !bundle.files.isEmpty else {
      throw Diagnostic(
        "holds no settings page: no plist has PreferenceSpecifiers or items", file: location(of: site.path))
    }
    let faults =
      bundle.files.map { ($0.path, $0.failure) } + (site.onlyPage == nil ? plists.map { ($0.path, $0.error) } : [])
      + [site.entry].compactMap { $0.map { ($0.path.path(from: site.folder), $0.error) } }
    bundle.failures = faults.compactMap { path, error in error.map { FileFailure(path: path, error: $0) } }.distinct(
      by: \.path)
    bundle.fileNames = own.paths
    bundle.unfollowedLinks = site.onlyPage == nil ? own.unfollowedLinks : []

    let (linked, tables) = inParallel(
      { [bundle] in
        var bundle = bundle
        linker.link(&bundle)
        bundle.arrangePages(startingAt: site.onlyPage)
        bundle.inheritAlongLinks(isInAppBundle: name.lowercased() == "inappsettings.bundle", forcedRules: options.rules)
        return bundle
      }, { [own] in Result { () throws(Diagnostic) in try own.tables() } })
    bundle = linked
    bundle.app = try surroundings.appInfo(of: bundle, folderName: name, options: options)

    bundle.tables = try tables.get() + surroundings.borrowedTables(for: bundle, options: options)
    let resources = LanguageFolders(
      folders: own.languageFolders + bundle.tables.compactMap(\.folder),
      development: options.developmentLanguage ?? surroundings.developmentLanguage)
    bundle.languages = resources.languages
    bundle.chooseVariants(resources)
    bundle.shareAnchorsAcrossLanguages()
    bundle.localize(resources, untranslated: options.untranslated)
    bundle.sortChoices()
    try bundle.loadImages(from: own, resources)
    return bundle
  }
}
