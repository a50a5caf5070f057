import Basics
import PropertyLists

/// What each target of a `project.pbxproj` has of its synchronized folders.
struct PBXSynchronizedFolders {
  /// By the identifier of the target, and then by the folder's path.
  private var shares: [String: [String: SynchronizedFolder]] = [:]

  init(in project: ProjectObjects, budget: ProjectBudget) throws(Diagnostic) {
    var targetsByPhase: [String: String] = [:]
    for id in project.root.identifiers("targets").distinct() {
      guard let target = project[id] else { continue }
      for phase in target.identifiers("buildPhases") { targetsByPhase[phase] = id }
      for path in target.identifiers("fileSystemSynchronizedGroups").compactMap(project.path) {
        self[id, path].isOwn = true
      }
    }

    for folderID in project.synchronizedFolderIDs {
      guard let folder = project[folderID], let path = project.path(of: folderID) else { continue }
      for set in project.objects(in: "exceptions", of: folder) {
        guard let target = set.text("target") ?? targetsByPhase[set.text("buildPhase") ?? ""] else { continue }
        let members = set.identifiers("membershipExceptions")
        let filters = set["platformFiltersByRelativePath"]?.dictionary?.written ?? []
        try budget.spend(members.count + filters.count)
        self[target, path].platformsByMember += filters.map { filter in (filter.key, filter.value.texts) }
        if set.has("target") {
          self[target, path].exceptions += members
        } else {
          self[target, path].additions += members
        }
      }
    }
  }

  func of(target: String) -> [SynchronizedFolder] {
    (shares[target] ?? [:]).values.sorted(on: \.path)
  }

  private subscript(target: String, path: String) -> SynchronizedFolder {
    get { shares[target]?[path] ?? SynchronizedFolder(path: path) }
    set { shares[target, default: [:]][path] = newValue }
  }
}
