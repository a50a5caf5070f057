import Basics
import BuildSystems
import Inputs
import SourceCode
import SystemCalls

/// Compares the source that may ship with a bundle with the files that the input lists.
struct SourceCoverage {
  /// Folders such as `Build` or `Pods` that a search passes over, and that may hold such source.
  private(set) var passedOverFolders: [Input] = []
  /// What cannot be searched, with places as messages name them.
  private(set) var gaps: [Diagnostic] = []

  private let project: HostProject
  /// Those that ship the bundle, with what they carry. Where a script copies it, any target may.
  private let targets: [Target]

  private var files: InputFiles { project.files }

  init(of project: HostProject) throws(Diagnostic) {
    let known = try project.input.projectTargets.targets(in: project.files)
    let shipping = project.shippingTargets.nonEmpty ?? known.all.filter { $0.kind != .tests }
    self.project = project
    targets = shipping + shipping.flatMap(known.dependencies(of:))

    let unlisted = pathsOfTargetsThatAreNotListed
    let absent = unlisted.filter { !isOnDiskInProject($0.path) }
    let pathsOnDisk = unlisted.map(\.path).filter(isOnDiskInProject)
    let foldersOnDisk = pathsOnDisk.map { path in path.isSourceInAnyLanguage ? path.folder : path }
    for folder in (foldersOnDisk + foldersNamedLikeOutput).distinct() {
      passedOverFolders.append(try Input(project.input.location(of: folder)))
    }

    let ofTargets = absent.map { path, target in
      Diagnostic("the target \(target) includes this, but it is missing from the input", file: path)
    }
    let inProject = known.failures + files.unreadableFolders + unfollowedLinks + ofTargets
    let displayed = inProject.map { gap in gap.naming(file: project.input.location(of: gap.place?.file ?? "")) }
    gaps = displayed.distinct(by: \.place?.file) + Array(ifPresent: projectAboveInput ?? lackOfSource)
  }

  private var pathsOfTargetsThatAreNotListed: [(path: String, target: String)] {
    let foldersWithFiles = files.paths.map(\.folder).distinct().flatMap(\.foldersFromTop)
    let listed = Set((files.paths + foldersWithFiles + [""]).map { $0.lowercased() })
    return targets.flatMap { target in
      let sources = (target.listedSources + target.listedResources + target.sourcesWithoutPath)
      let paths = sources.filter(\.isSourceInAnyLanguage) + target.synchronizedFolderPaths + target.localPackagePaths
      let unlisted = paths.filter { !listed.contains($0.lowercased()) }
      return unlisted.map { (path: $0, target: target.name) }
    }
  }

  /// An empty folder is most likely a submodule that is not checked out.
  private func isOnDiskInProject(_ path: String) -> Bool {
    guard let top = Disk.realPath(of: project.input.location),
      let real = Disk.realPath(of: project.input.location(of: path))
    else { return false }
    return real.isInside(top) && Disk.names(in: real) != []
  }

  /// A feature may be called Build. That matters where a target compiles whatever it finds, or none is known.
  private var foldersNamedLikeOutput: [String] {
    let tops = targets.isEmpty ? [""] : targets.flatMap(\.synchronizedFolderPaths)
    let folders = ([""] + files.folders).filter { folder in
      tops.contains { top in folder == top || folder.isInside(top) }
    }
    return folders.flatMap { folder in
      let names = Disk.names(in: project.input.location(of: folder)) ?? []
      let paths = names.filter(Clutter.outputFolders.contains).map(folder.appending(path:))
      return paths.filter { path in isOnDiskInProject(path) && Disk.isFolder(project.input.location(of: path)) }
    }
  }

  private var unfollowedLinks: [Diagnostic] {
    let mayBeSource = files.unfollowedLinks.filter { link in
      let mayBeFolder = link.fileName.pathExtension.isEmpty
      return mayBeFolder || link.isSourceInAnyLanguage
    }
    return mayBeSource.map { Diagnostic("this symbolic link is broken or points outside the input", file: $0) }
  }

  /// The input may be one folder of a project, whose targets have source beside it too.
  private var projectAboveInput: Diagnostic? {
    guard project.shippingTargets.isEmpty, let top = Disk.realPath(of: project.input.location) else { return nil }
    let highest = Disk.repositoryTop(around: top) ?? top.folder
    let foldersAbove = top.folder.foldersFromTop.map { "/" + $0 }
    let foldersInReach = foldersAbove.filter { $0 == highest || $0.isInside(highest) }
    let projectFolder = foldersInReach.last { folder in
      let names = Disk.names(in: folder) ?? []
      return names.contains { $0.ends(with: ".xcodeproj") }
    }
    return projectFolder.map { folder in
      Diagnostic(
        "this folder above the input has an Xcode project, whose source was not searched",
        file: project.input.location.appending(path: folder.path(from: top)), fix: "Pass it with --project.")
    }
  }

  private var lackOfSource: Diagnostic? {
    let paths = files.paths + passedOverFolders.flatMap(\.files.paths)
    guard !paths.contains(where: { SourceLanguage(path: $0) != nil }) else { return nil }
    return Diagnostic(
      "has no Swift or Objective-C source to search", file: project.input.location,
      fix: "Pass the project folder with --project.")
  }
}
