import Basics
import SettingsGraph
import SettingsReader
import SystemCalls

/// Opens an input, chooses among its bundles, and reads them.
package struct ProjectLoader: Sendable {
  /// The one bundle that the user wants of an input's several.
  package struct Choice: Sendable {
    /// What to do with an input that has no bundle at the path.
    package enum Fallback: Sendable {
      case refuse
      /// Read every bundle: the path comes from a configuration, and another input was typed.
      case takeAll
      /// In another release, the one bundle may stand elsewhere.
      case takeOnlyBundle
    }

    let path: String
    let fallback: Fallback
    /// True for a typed path, which is also looked for in the other release of a diff. Otherwise that release is
    /// searched for the path of the bundle that was found.
    let bindsOtherReleases: Bool

    package init(_ path: String, fallback: Fallback = .refuse, bindsOtherReleases: Bool = false) {
      self.path = path
      self.fallback = fallback
      self.bindsOtherReleases = bindsOtherReleases
    }
  }

  let options: ReadingOptions
  private let choice: Choice?

  package init(options: ReadingOptions = ReadingOptions(), choice: Choice? = nil) {
    self.options = options
    self.choice = choice
  }

  /// Reads pages as `sync` leaves them, and has these languages even where they have no folder yet.
  package func forTranslating(into tags: [String] = []) -> ProjectLoader {
    var options = options
    options.assumesTables = true
    options.addedLanguages = tags
    return ProjectLoader(options: options, choice: choice)
  }

  /// Searches the project for other uses of the entries that the bundle's pages do not show.
  package func searchingForSpareEntries(in extent: ReadingOptions.SearchExtent) -> ProjectLoader {
    var options = options
    options.spareEntrySearch = extent
    return ProjectLoader(options: options, choice: choice)
  }

  /// The same loader, which reads the app's own screens at other times.
  package func readingScreens(_ reading: ReadingOptions.ScreenReading) -> ProjectLoader {
    var options = options
    options.screens = reading
    return ProjectLoader(options: options, choice: choice)
  }

  /// Tells of screens that stand beside a bundle, and are not read.
  package func mentioningScreens() -> ProjectLoader {
    var options = options
    options.mentionsScreens = true
    return ProjectLoader(options: options, choice: choice)
  }

  package func keepingFiles(in cache: ReadingCache) -> ProjectLoader {
    var options = options
    options.cache = cache
    return ProjectLoader(options: options, choice: choice)
  }

  /// With `wantsOneBundle`, an input that leaves a choice among several is an error, unless the app ships just one.
  package func load(_ name: String, wantsOneBundle: Bool = false) throws(Diagnostic) -> Project {
    try load(try Input(name), named: name, wantsOneBundle: wantsOneBundle)
  }

  package func load(_ input: Input, named name: String, wantsOneBundle: Bool = false) throws(Diagnostic) -> Project {
    var found = try findBundles(in: input, named: name)
    if wantsOneBundle { found = narrowedToShipped(found, in: input, named: name) }
    if wantsOneBundle, found.bundles.count > 1 {
      throw Self.needsChoice(among: found.bundles, because: "holds \(found.bundles.count) bundles", inputName: name)
    }
    return try read(found, in: input, named: name)
  }

  /// The one bundle that the app ships, else all. `isChosen` says whether that has left others out.
  package func loadShippedOrAll(_ name: String) throws(Diagnostic) -> (project: Project, isChosen: Bool) {
    let input = try Input(name)
    let all = try findBundles(in: input, named: name)
    let found = narrowedToShipped(all, in: input, named: name)
    return (try read(found, in: input, named: name), found.bundles.count < all.bundles.count)
  }

  private typealias Found = (bundles: [FoundBundle], warnings: [Diagnostic])

  private func narrowedToShipped(_ found: Found, in input: Input, named name: String) -> Found {
    guard found.bundles.count > 1, let shipped = input.onlyShippedBundle(among: found.bundles, options: options) else {
      return found
    }
    let product = options.target.map { target in "the target \(target)" } ?? "the iOS app"
    let note = Diagnostic(
      "found \(found.bundles.count) bundles; using \(shipped.path), the only one that \(product) includes",
      severity: .note,
      at: Place(name), fix: "Pass --bundle to choose another.")
    return ([shipped], found.warnings + [note])
  }

  private func read(_ found: Found, in input: Input, named name: String) throws(Diagnostic) -> Project {
    let alone = try readScreens(withoutAnyOf: found.bundles, in: input)
    if alone == nil, found.bundles.isEmpty { throw nothingFound(in: input, named: name) }
    let bundles: [SettingsBundle] = if let alone { [alone] } else { try read(found.bundles, in: input) }
    // Nobody can mend an earlier release's project.
    let ofProject = options.isForEarlierRelease ? [] : bundles.flatMap(\.projectWarnings).distinct(by: \.description)
    let lacksScreens = options.screens == .asked && !bundles.contains(where: \.hasScreens)
    let ofScreens = lacksScreens ? [Self.noScreens(beside: bundles[0], inputName: name)] : []
    return Project(name: name, bundles: bundles, warnings: found.warnings + ofProject + ofScreens)
  }

  /// Of several bundles, only one shares its site with the app's own screens.
  private func read(_ bundles: [FoundBundle], in input: Input) throws(Diagnostic) -> [SettingsBundle] {
    let hasChoice = bundles.count > 1 && (options.screens.isBesideBundle || options.mentionsScreens)
    let ofApp = hasChoice ? input.bundleOfApp(among: bundles, options: options) : bundles.first
    var withoutScreens = options
    withoutScreens.screens = .never
    withoutScreens.mentionsScreens = false
    return try bundles.map { bundle throws(Diagnostic) in
      try input.read(bundle, options: bundle.path == ofApp?.path ? options : withoutScreens)
    }
  }

  /// Whoever names a bundle wants that one.
  private var mayReadScreensAlone: Bool { options.screens != .never && (choice == nil || choice?.fallback == .takeAll) }

  /// Nil unless the app has screens, and no bundle with a page.
  private func readScreens(withoutAnyOf bundles: [FoundBundle], in input: Input) throws(Diagnostic) -> SettingsBundle? {
    guard mayReadScreensAlone, bundles.allSatisfy(input.lacksPages) else { return nil }
    return try input.readScreens(options: options)
  }

  private func nothingFound(in input: Input, named name: String) -> Diagnostic {
    if let unreadable = input.unreadableFolders(outside: []).first { return unreadable }
    let cause = "found no settings bundle here (no plist has PreferenceSpecifiers or items)"
    let hint = """
      No SwiftUI settings screen was found either. If you have one, pass its view’s name with --screen. UIKit screens \
      are not supported.
      """
    let advice = [input.searchAdvice] + (mayReadScreensAlone && input.hasSwiftSource ? [hint] : [])
    return Diagnostic(cause, file: name, fix: advice.joined(separator: " "))
  }

  private static func noScreens(beside bundle: SettingsBundle, inputName: String) -> Diagnostic {
    let fix =
      bundle.isAlone
      ? "Pass the project folder with --project." : "If you have one, pass its view’s name with --screen."
    return Diagnostic("no SwiftUI settings screen was found", severity: .warning, at: Place(inputName), fix: fix)
  }

  /// Waits until no other run is editing the input's bundles. An edit must be planned from what is loaded after that.
  package func lockBundles(in name: String) throws(Diagnostic) -> [FolderLock] {
    let input = try Input(name)
    let folders = try findBundles(in: input, named: name).bundles.compactMap {
      Disk.realPath(of: input.location(of: $0))
    }
    // In one order, so that no two runs wait for each other.
    return folders.distinct().sorted().map(FolderLock.init(waitingFor:))
  }

  private func findBundles(in input: Input, named name: String) throws(Diagnostic) -> Found {
    let withCopies = try input.findBundlesAndCopies()
    let real = input.withoutCopies(withCopies)
    // A fixture or a staged copy is read only if the choice fits it, and nothing else.
    let all = [real, withCopies].first { !chosenBundles(among: $0, inputName: name).isEmpty } ?? real
    let unreadableFolders = input.unreadableFolders(outside: all)
    // A bundle that cannot be read must not pass for one without faults.
    let unreadableBundle = unreadableFolders.first { $0.place?.file.ends(with: ".bundle") == true }
    if let unreadableBundle, chosenBundles(among: all, inputName: name).isEmpty { throw unreadableBundle }

    let (chosen, warnings) = all.isEmpty ? ([], []) : try choose(among: all, inputName: name)
    let unsearched = unreadableFolders.map {
      Diagnostic.warning($0.message + "; it may contain a bundle", at: $0.place)
    }
    return (chosen, warnings + unsearched)
  }

  /// The one bundle of another release that `bundle` is to be compared with.
  /// Given the input that `bundle` is from, a release from before it was added gives an empty one.
  package func loadCounterpart(
    of bundle: SettingsBundle, in name: String, mayBeNewIn laterName: String? = nil
  ) throws(Diagnostic) -> Project {
    let input = try Input(name)
    if bundle.hasScreens { return try loadEarlierApp(before: bundle, in: input, named: name) }
    if let laterName, try input.surelyLacksBundle(at: bundle.location.pathInInput, of: Input(laterName)) {
      return try EmptyRelease.project(before: bundle, named: name)
    }

    let boundPath = choice?.bindsOtherReleases == true ? choice?.path : nil
    let path = boundPath ?? bundle.location.pathInInput.nonEmpty ?? choice?.path
    let loader = ProjectLoader(
      options: options.forRelease(before: bundle), choice: path.map { Choice($0, fallback: .takeOnlyBundle) })
    return try loader.load(input, named: name, wantsOneBundle: true)
  }

  /// An app may have had its settings in a bundle, on screens, in both, or nowhere.
  private func loadEarlierApp(before app: SettingsBundle, in input: Input, named name: String) throws(Diagnostic)
    -> Project
  {
    let earlierOptions = options.forRelease(before: app)
    let inPlace = try input.findBundlesAndCopies().first { found in
      app.hasBundle && found.path == app.location.pathInInput
    }
    let earlier =
      if let inPlace {
        try input.read(inPlace, options: earlierOptions)
      } else {
        try input.readEarlierApp(options: earlierOptions)
      }
    let warnings = earlier.hasRowsOnScreens ? [] : [Diagnostic.noScreens(inReleases: [name])]
    return Project(name: name, bundles: [earlier], warnings: warnings)
  }

  private func choose(among all: [FoundBundle], inputName: String) throws(Diagnostic) -> Found {
    let isInputTheBundle = all.map(\.path) == [""]
    guard let choice, !isInputTheBundle else { return (all, []) }
    if let found = chosenBundles(among: all, inputName: inputName).nonEmpty { return (found, []) }

    if choice.fallback == .takeAll { return (all, []) }
    guard choice.fallback == .takeOnlyBundle, let only = all.only else {
      throw Self.needsChoice(among: all, because: "has no bundle \(choice.path)", inputName: inputName)
    }
    guard only.path.fileName != choice.path.normalizedPath.fileName else { return (all, []) }
    let message = "there is no bundle \(choice.path) here, so the comparison uses the only bundle, \(only.path)"
    return (all, [.warning(message, at: Place(inputName))])
  }

  /// People type the path from where they are, or only its end.
  private func chosenBundles(among all: [FoundBundle], inputName: String) -> [FoundBundle] {
    guard let choice else { return [] }
    let fromInput = choice.path.relative(to: inputName.droppingSuffix("/")) ?? choice.path
    let path = fromInput.confined ?? choice.path
    return all.filter { $0.path == path }.nonEmpty ?? all.filter { $0.path.ends(with: "/" + path) }
  }

  private static func needsChoice(among bundles: [FoundBundle], because cause: String, inputName: String) -> Diagnostic
  {
    Diagnostic(
      cause, at: Place(inputName), related: bundles.map { Place($0.path) }, fix: "Choose one with --bundle PATH:")
  }
}
