import Basics

/// Bounds the work on one project. Its targets can share lists and settings, so a small file can declare a great deal.
final class ProjectBudget {
  private let path: String
  private var entriesLeft = Limits.projectEntries

  init(forFile path: String) {
    self.path = path
  }

  func spend(_ entryCount: Int) throws(Diagnostic) {
    entriesLeft -= entryCount
    guard entriesLeft < 0 else { return }
    let limit = counted(Limits.projectEntries, "file")
    throw Diagnostic("its targets have more than the limit of \(limit) and settings", kind: .limit, at: Place(path))
  }
}
