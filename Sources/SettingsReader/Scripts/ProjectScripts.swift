import Basics
import BuildSystems
import Inputs
import Synchronization

/// What the scripts of a project may do, whichever bundle they do it to.
struct ProjectScripts: Sendable {
  /// A file that no script phase calls.
  struct LooseScript: Sendable {
    let reading: ScriptReading
    /// False for one that someone may run by hand, or never.
    let isRunByBuildTool: Bool
  }

  private var phasesByTarget: [[String]: [ScriptReading]] = [:]
  private(set) var looseScripts: [LooseScript] = []
  /// The folders of the input that are named like a bundle and have a plist.
  let bundleFolders: [String]

  /// Those nearest to the top count. Further down stand the scripts of libraries.
  private static let mostLooseScripts = 300

  init(of targets: [Target], in files: InputFiles, readsLooseScripts: Bool) throws(Diagnostic) {
    let plistFolders = files.paths.filter(\.isPlistPath).map(\.folderAboveLanguage).distinct()
    bundleFolders = plistFolders.filter { folder in folder.ends(with: ".bundle") }
    let withScripts = targets.filter { target in target.kind != .tests && !target.scripts.isEmpty }
    guard readsLooseScripts || !withScripts.isEmpty else { return }

    let worthReading = files.paths.filter { path in
      ScriptReading.isWorthReading(path) && !Clutter.isInTests(path) && files.isSmallEnoughForScript(path)
    }
    let nearest = Array(worthReading.sorted(on: \.pathParts.count).prefix(Self.mostLooseScripts))
    // An archive or a revision is read in one pass, rather than in one for each script.
    try files.prepare(readsLooseScripts ? nearest : nearest.filter { path in path.fileKind == .script })

    let filesOfPhases = files.forScripts()
    for target in withScripts { phasesByTarget[target.identity] = target.readScripts(with: filesOfPhases) }
    guard readsLooseScripts else { return }

    let calledPaths = Set(phasesByTarget.values.joined().flatMap(\.calledPaths))
    let looseFiles = files.forScripts()
    looseScripts = nearest.filter { !calledPaths.contains($0) }.compactMap { path in
      guard let reading = ScriptReading(ofFileAt: path, with: looseFiles) else { return nil }
      return LooseScript(reading: reading, isRunByBuildTool: ScriptReading.isRunByBuildTool(path))
    }
  }

  func phases(of target: Target) -> [ScriptReading] {
    phasesByTarget[target.identity] ?? []
  }

  /// Those of every target but one.
  func phases(besideThoseOf target: Target?) -> [ScriptReading] {
    phasesByTarget.filter { identity, _ in identity != target?.identity }.flatMap(\.value)
  }
}

extension Target {
  fileprivate var identity: [String] { [sourceRoot, name] }
}

extension InputFiles {
  func forScripts() -> ScriptFiles {
    ScriptFiles { path in isSmallEnoughForScript(path) ? bytes(of: path) : nil }
  }

  fileprivate func isSmallEnoughForScript(_ path: String) -> Bool {
    (size(of: path) ?? .max) <= ScriptFiles.mostBytes
  }
}

/// Lets an input's bundles share one reading of its scripts.
final class ProjectScriptsCache: Sendable {
  private let cached = Mutex<ProjectScripts?>(nil)

  /// Nobody lints an earlier release, so only its phases are read.
  func scripts(of targets: [Target], in files: InputFiles, options: ReadingOptions) throws(Diagnostic) -> ProjectScripts
  {
    if let known = cached.withLock({ $0 }) { return known }
    let scripts = try ProjectScripts(of: targets, in: files, readsLooseScripts: !options.isForEarlierRelease)
    cached.withLock { $0 = scripts }
    return scripts
  }
}
