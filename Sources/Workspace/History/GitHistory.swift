import Basics
import Inputs
import SettingsAnalysis
import SettingsGraph
import SettingsReader
import SystemCalls

/// One bundle in the revisions of its git repository, each read from the same input as the present one.
struct GitHistory {
  /// Where a bundle stands in one revision.
  private struct Position {
    /// From the top of the repository: the input, or the project where that is named apart.
    let input: String
    /// From the input. Empty where that is the bundle.
    let bundle: String

    var path: String { input.appending(path: bundle) }
  }

  private let current: SettingsBundle
  private let options: ReadingOptions
  private let git: Git
  private let projectFolder: String?
  private let isInWorkTree: Bool
  /// The revision that is being documented, if the input is one.
  private let currentRevision: String?

  init(of bundle: SettingsBundle, input: String, options: ReadingOptions) {
    current = bundle
    self.options = options.forRelease(before: bundle)
    projectFolder = options.projectFolder
    isInWorkTree = Disk.isFolder(bundle.location.displayPath)
    git = isInWorkTree ? Git(in: bundle.location.displayPath) : Git()
    currentRevision = Disk.exists(input) ? nil : input.revision
  }

  var exists: Bool { git.isInRepository }
  var adviceForShallowClone: String? { git.adviceForShallowClone }

  /// Patterns give a line of releases. Plain names are taken as they are, in their order.
  func tags(
    matching patterns: [String], keepsPrereleases: Bool
  ) throws(Diagnostic) -> (tags: [String], warnings: [Diagnostic]) {
    guard patterns.contains(where: \.isTagPattern) else { return (patterns.distinct(), []) }
    let newest = currentRevision ?? "HEAD"
    let line = try git.tags(
      matching: patterns, upTo: newest, presentVersion: current.app.version, keepsPrereleases: keepsPrereleases)
    let shallowAdvice = git.adviceForShallowClone
    guard !line.oldestFirst.isEmpty else {
      let prereleaseAdvice =
        line.foldedCount > 0 ? "Only pre-release tags match. Pass --prereleases to include them." : nil
      let names = patterns.map(\.quoted).listed("or")
      throw Diagnostic(
        "no git tag in the history of \(newest) matches \(names)", fix: shallowAdvice ?? prereleaseAdvice)
    }

    let leftOut = [
      line.offLineCount.nonZero.map { "\(counted($0, "tag")) outside the release history of \(newest)" },
      line.foldedCount.nonZero.map { "\(counted($0, "pre-release")), merged into the next release" },
    ]
    var warnings = Array(ifPresent: shallowAdvice).map {
      Diagnostic("releases may be missing", severity: .warning, fix: $0)
    }
    if let submodule = git.submoduleFolder {
      warnings.append(Diagnostic("the release tags come from the submodule \(submodule.fileName)", severity: .note))
    }
    if let parts = leftOut.compacted().nonEmpty {
      warnings.append(Diagnostic("left out \(parts.listed())", severity: .note))
    }
    if let example = line.ofOtherProducts.first {
      let message = "left out \(counted(line.ofOtherProducts.count, "tag")) with another prefix, such as \(example)"
      warnings.append(Diagnostic(message, severity: .note, fix: "If they belong to this app, pass them with --tags."))
    }
    return (line.oldestFirst, warnings)
  }

  /// The bundle in each revision that has it. The search goes back from the newest, and follows the bundle's moves.
  func releases(_ revisions: [String]) throws(Diagnostic) -> [Release] {
    guard !revisions.isEmpty else { return [] }
    var position = try currentPosition()
    var laterPaths = RevisionPaths(of: position == nil ? nil : currentRevision ?? "HEAD", in: git)
    var newestFirst: [Release] = []
    for revision in revisions.reversed() {
      let paths = RevisionPaths(of: revision, in: git)
      let later = newestFirst.last?.bundle ?? current
      var earlier: (position: Position, bundle: SettingsBundle)?
      if current.hasBundle {
        earlier = try find(later, at: position, in: revision, paths: paths, laterPaths: laterPaths)
      }
      if earlier == nil { earlier = try findApp(at: position, in: revision) }
      guard let found = earlier else { continue }
      position = found.position
      laterPaths = paths
      newestFirst.append(Release(name: revision, date: git.date(of: revision), bundle: found.bundle))
    }
    return newestFirst.reversed()
  }

  /// Nil for a bundle from an archive.
  private func currentPosition() throws(Diagnostic) -> Position? {
    let location = current.location
    let folder =
      isInWorkTree ? try git.prefix() : currentRevision.flatMap { location.displayPath.withoutPrefix($0 + ":") }
    guard let path = folder?.appending(path: location.onlyPage ?? "").confined else { return nil }

    if let project = try? projectFolder.map(Git.init)?.prefix(), let inProject = path.relative(to: project) {
      return Position(input: project, bundle: inProject)
    }
    guard !location.folder.isEmpty, let input = path.withoutSuffix(location.pathInInput) else {
      return Position(input: path, bundle: "")
    }
    return Position(input: input.droppingSuffix("/"), bundle: location.pathInInput)
  }

  private func find(
    _ later: SettingsBundle, at position: Position?, in revision: String, paths: RevisionPaths,
    laterPaths: RevisionPaths
  ) throws(Diagnostic) -> (position: Position, bundle: SettingsBundle)? {
    if let position, try git.has(position.path, in: revision), let bundle = try read(at: position, in: revision) {
      return (position, bundle)
    }
    var candidates: [(position: Position, bundle: SettingsBundle)] = []
    for path in Self.placesItMayHaveMovedFrom(later, among: try paths.all(), laterPaths: try laterPaths.all()) {
      let moved = Self.position(of: path, like: position)
      if let bundle = try read(at: moved, in: revision) { candidates.append((moved, bundle)) }
    }
    let likest = later.mostSimilar(among: candidates.map(\.bundle))
    return candidates.first { $0.bundle === likest }
  }

  /// For an app with screens of its own, whatever it had then. The folder that was read may be newer than the release.
  private func findApp(at position: Position?, in revision: String) throws(Diagnostic)
    -> (position: Position, bundle: SettingsBundle)?
  {
    guard current.hasScreens else { return nil }
    let position = position ?? Position(input: "", bundle: "")
    for path in [position.input, ""] {
      guard let input = try Input(git, revision: revision, path: path) else { continue }
      return (position, try input.readEarlierApp(options: options))
    }
    return nil
  }

  /// Only names are looked at, so a release from before the bundle costs no file's content.
  private static func placesItMayHaveMovedFrom(_ bundle: SettingsBundle, among paths: [String], laterPaths: [String])
    -> [String]
  {
    let pageNames = Set(bundle.files.filter { file in !file.isMadeByCode }.map(\.path.fileName))
    // A page that the later release still has in its place is another bundle's.
    let stillThere = Set(laterPaths.filter { pageNames.contains($0.fileName) })
    let pages = paths.filter { pageNames.contains($0.fileName) && !stillThere.contains($0) }
    guard bundle.location.onlyPage == nil else { return pages }
    return pages.map(\.folderAboveLanguage).distinct()
  }

  /// The input stays where it holds the path. Otherwise it has moved along, and stands as far above the bundle.
  private static func position(of path: String, like later: Position?) -> Position {
    guard let later, !later.bundle.isEmpty else { return Position(input: path, bundle: "") }
    if let inside = path.relative(to: later.input) { return Position(input: later.input, bundle: inside) }
    let input = path.pathParts.dropLast(later.bundle.pathParts.count).joined(separator: "/")
    return Position(input: input, bundle: path.relative(to: input) ?? "")
  }

  private func read(at position: Position, in revision: String) throws(Diagnostic) -> SettingsBundle? {
    guard let input = try Input(git, revision: revision, path: position.input) else { return nil }
    let all = try input.findBundlesAndCopies()
    guard let found = position.bundle.isEmpty ? all.first : all.first(where: { $0.path == position.bundle }) else {
      return nil
    }
    return try input.read(found, options: options)
  }
}

/// The files of a revision. They are listed only if the bundle has moved, which is rare.
private final class RevisionPaths {
  private let revision: String?
  private let git: Git
  private var listed: [String]?

  /// Without a revision there are none.
  init(of revision: String?, in git: Git) {
    self.revision = revision
    self.git = git
  }

  func all() throws(Diagnostic) -> [String] {
    guard let revision else { return [] }
    if listed == nil { listed = try git.paths(in: revision) }
    return listed ?? []
  }
}

extension String {
  /// The `REV` of an input that is `REV` or `REV:PATH`.
  var revision: String { String(prefix { $0 != ":" }) }
}
