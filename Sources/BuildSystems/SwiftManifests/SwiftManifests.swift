import Basics
import SourceCode

/// Finds and evaluates the manifests that are written in Swift: Tuist's projects, and packages that are apps.
package struct SwiftManifests {
  private let paths: [String]
  private let read: (String) -> Result<Bytes, Diagnostic>?

  private static let mostManifests = 500
  private static let mostHelperBytes = 2 << 20

  /// `paths` are all of the input's. `read` gives nil for a file that is absent.
  package init(among paths: [String], read: @escaping (String) -> Result<Bytes, Diagnostic>?) {
    self.paths = paths
    self.read = read
  }

  package static func isManifest(_ path: String) -> Bool {
    path.fileName == "Project.swift" || path.fileName == "Package.swift"
  }

  /// Tuist compiles these with every manifest.
  package static func isHelper(_ path: String) -> Bool {
    path.fileKind == .swiftSource && path.has("ProjectDescriptionHelpers/")
  }

  /// One for each of the manifests that describes targets.
  ///
  /// A repository may have dozens of them. One that cannot be followed is a failure only if a bundle stands beside it.
  package func projects(in manifests: [String]) -> [Result<BuildProject, Diagnostic>] {
    var declared: [(path: String, targets: [Target])] = []
    var failures: [Diagnostic] = []
    var helpers: [SourceFile]?

    for path in manifests.prefix(Self.mostManifests) {
      guard let bytes = try? read(path)?.get() else { continue }
      let isOfTuist = path.fileName == "Project.swift" && bytes.find("import ProjectDescription") != nil
      guard isOfTuist || bytes.find(".iOSApplication") != nil else { continue }
      do throws(Diagnostic) {
        let manifest = try Self.lexed(bytes, path: path)
        if isOfTuist, helpers == nil { helpers = lexedHelpers() }
        let targets =
          if isOfTuist {
            try TuistProject(manifest, helpers: helpers ?? [], root: tuistRoot(above: path)).targets
          } else {
            try AppPackage(manifest).targets
          }
        declared.append((path, targets))
      } catch {
        if !isOfTuist || hasBundle(in: path.folder) { failures.append(error) }
      }
    }

    let knownTargets = Set(declared.flatMap(\.targets).map(\.name))
    let projects = declared.map { path, targets in
      let completed = targets.map { target in
        target.dependencies.allSatisfy(knownTargets.contains)
          ? target : target.withAllSource(in: tuistRoot(above: path))
      }
      return Result { () throws(Diagnostic) in
        try BuildProject(completed, budget: ProjectBudget(forFile: path)) { [read] other in try? read(other)?.get() }
      }
    }
    return projects + failures.map(Result.failure)
  }

  private static func lexed(_ bytes: Bytes, path: String) throws(Diagnostic) -> SourceFile {
    guard bytes.count <= SourceFile.mostBytes else {
      throw Diagnostic("the file is larger than the limit of 4 MB", kind: .limit, at: Place(path))
    }
    // A manifest runs on the Mac that builds the app.
    let file = SourceFile(bytes, path: path, language: .swift, conditions: CompilationConditions(platform: .macOS))
    if let fault = file.fault { throw fault }
    return file
  }

  /// What one that is left out defines is unknown to the manifests.
  private func lexedHelpers() -> [SourceFile] {
    var bytesLeft = Self.mostHelperBytes
    return paths.filter(Self.isHelper).compactMap { path in
      guard bytesLeft > 0, let bytes = try? read(path)?.get() else { return nil }
      bytesLeft -= bytes.count
      return try? Self.lexed(bytes, path: path)
    }
  }

  /// The nearest folder with Tuist's own, which `.relativeToRoot` starts from.
  private func tuistRoot(above manifest: String) -> String {
    let root = manifest.folder.withFoldersAbove.first { folder in
      let ownFolder = folder.appending(path: "Tuist")
      return paths.contains { path in
        path.hasPrefix(ownFolder) && (path.isInside(ownFolder) || path == ownFolder + ".swift")
      }
    }
    return root ?? ""
  }

  private func hasBundle(in folder: String) -> Bool {
    paths.contains { path in path.isInside(folder) && path.has("Settings") && path.has(".bundle/") }
  }
}

extension Target {
  /// Where a manifest does not show all that is compiled into a target, any source outside tests may be.
  func withAllSource(in folder: String) -> Target {
    let leftOut = ["**/*Tests", "**/Tuist", "**/ProjectDescriptionHelpers", "**/Project.swift", "**/Package.swift"]
    var target = self
    target.folders.append(MemberFolder(path: folder, use: .compiled, excludes: leftOut.map(Glob.init)))
    return target
  }
}
