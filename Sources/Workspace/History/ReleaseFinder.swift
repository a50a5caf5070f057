import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsReader
import SystemCalls

/// Finds each bundle of an input in the earlier releases that `--since` and `--tags` name.
struct ReleaseFinder {
  struct EarlierReleases {
    /// The oldest first.
    var releases: [Release] = []
    var warnings: [Diagnostic] = []
    /// Set where a shallow clone may lack releases that the patterns would find.
    var adviceForShallowClone: String?
    /// The releases that lack the bundle, as the user named them.
    fileprivate var absentFrom: [String] = []
  }

  private let request: SiteRequest
  private let currentBundles: [SettingsBundle]

  init(for request: SiteRequest, among bundles: [SettingsBundle]) {
    self.request = request
    currentBundles = bundles
  }

  func releases(before current: SettingsBundle) throws(Diagnostic) -> EarlierReleases {
    var past = EarlierReleases()
    guard !request.earlierReleases.isEmpty || !request.tagPatterns.isEmpty else { return past }

    let history = GitHistory(of: current, input: request.input, options: request.loader.options)
    for name in request.earlierReleases {
      let isBareRevision = !Disk.exists(name) && !name.has(":") && history.exists
      if isBareRevision {
        try add(revisions: [name], from: history, to: &past)
      } else {
        try add(input: name, before: current, to: &past)
      }
    }
    let (tags, warnings) = try history.tags(matching: request.tagPatterns, keepsPrereleases: request.keepsPrereleases)
    past.warnings += warnings
    if request.tagPatterns.contains(where: \.isTagPattern) {
      past.adviceForShallowClone = history.adviceForShallowClone
    }
    try add(revisions: tags, from: history, to: &past)

    let withoutScreens = past.releases.filter { release in current.hasScreens && !release.bundle.hasRowsOnScreens }
    if let names = withoutScreens.map(\.name).nonEmpty { past.warnings.append(.noScreens(inReleases: names)) }

    guard !past.absentFrom.isEmpty else { return past }
    let absence = "\(current.location.displayPath) is absent from \(past.absentFrom.listed(limit: 5))"
    // Of several bundles, one may well be new.
    guard !past.releases.isEmpty || currentBundles.count > 1 else { throw Diagnostic(absence) }
    let those = past.absentFrom.count == 1 ? "that" : "those"
    past.warnings.append(.warning("\(absence), so its history leaves \(those) out."))
    return past
  }

  private func add(revisions: [String], from history: GitHistory, to past: inout EarlierReleases) throws(Diagnostic) {
    let found = try history.releases(revisions)
    past.releases += found
    past.absentFrom += revisions.filter { revision in !found.contains { $0.name == revision } }
  }

  private func add(input name: String, before current: SettingsBundle, to past: inout EarlierReleases)
    throws(Diagnostic)
  {
    let ancestor: SettingsBundle?
    if currentBundles.count == 1 || current.hasScreens {
      let project = try request.loader.loadCounterpart(of: current, in: name)
      // Releases without screens get one warning for all.
      if !current.hasScreens { past.warnings += project.warnings }
      ancestor = project.bundles.first
    } else {
      let options = request.loader.options.forRelease(before: current)
      ancestor = self.ancestor(of: current, among: try Input(name).readableBundles(options: options))
    }
    guard let ancestor else { return past.absentFrom.append(name) }
    past.releases.append(Release(name: Self.releaseName(of: ancestor, input: name), bundle: ancestor))
  }

  /// The bundle at the same path, else the most similar of those whose paths are gone.
  private func ancestor(of current: SettingsBundle, among earlier: [SettingsBundle]) -> SettingsBundle? {
    if let inPlace = earlier.first(where: { $0.location.pathInInput == current.location.pathInInput }) {
      return inPlace
    }
    let currentPaths = Set(currentBundles.map(\.location.pathInInput))
    return current.mostSimilar(among: earlier.filter { !currentPaths.contains($0.location.pathInInput) })
  }

  /// The revision, else the app's version, else the part of the path that is likeliest to name a release.
  private static func releaseName(of bundle: SettingsBundle, input: String) -> String {
    guard let realPath = Disk.realPath(of: input) else { return input.revision }
    let tellingParts = input.pathParts.filter { part in
      !part.ends(with: ".bundle", ".plist") && part != "Resources" && !part.hasPrefix(".")
    }
    let versionedPart = tellingParts.last { part in part.contains(/(^|[-_ ])v?\d+\.\d+/) }
    return bundle.app.version ?? versionedPart ?? tellingParts.last ?? realPath.fileName
  }
}

extension Input {
  fileprivate func readableBundles(options: ReadingOptions) throws(Diagnostic) -> [SettingsBundle] {
    try findBundles().compactMap { try? read($0, options: options) }
  }
}
