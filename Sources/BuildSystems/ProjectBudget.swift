import Basics

/// Bounds the work on one project. Its targets can share lists and settings, so a small file can declare a great deal.
final class ProjectBudget {
  private let path: String
  private var entriesLeft = Limits.projectEntries

  private static let mostConfigurations = 500
  private static let costOfPattern = 200

  init(forFile path: String) {
    self.path = path
  }

  func requireFew(configurations: [String]) throws(Diagnostic) {
    guard configurations.count > Self.mostConfigurations else { return }
    let limit = counted(Self.mostConfigurations, "configuration")
    throw Diagnostic("a target has more than the limit of \(limit)", kind: .limit, at: Place(path))
  }

  /// Each of their patterns is tried on many files.
  func spend(on folders: [MemberFolder]) throws(Diagnostic) {
    let patternCount = folders.flatMap { folder in folder.includes + folder.excludes }.map(\.alternativeCount).reduce(
      0, +)
    try spend((folders.count + patternCount) * Self.costOfPattern)
  }

  func spend(_ entryCount: Int) throws(Diagnostic) {
    entriesLeft -= entryCount
    guard entriesLeft < 0 else { return }
    let limit = counted(Limits.projectEntries, "file")
    throw Diagnostic("its targets have more than the limit of \(limit) and settings", kind: .limit, at: Place(path))
  }
}
