/// The bounds on what prefdoc reads, which keep its work in proportion on any input. docs/limits.md lists them.
package enum Limits {
  package static let fileBytes = 32 << 20
  package static let bundleBytes = 1 << 30
  package static let nesting = 256
  package static let values = 2_000_000
  /// In one bundle's tables together.
  package static let entries = 2_000_000
  /// What one language's pages show, counted at each use.
  package static let shownBytes = 64 << 20
  /// Symbolic links that lead through one another.
  package static let linksInChain = 8
  /// The files that links to folders add to an input.
  package static let filesThroughLinks = 200_000
  package static let manifestBytes = 4 << 20
  /// The longest path that a Mac opens.
  package static let pathBytes = 1024
  /// The files and settings of one project, counted for each target and configuration that has them.
  package static let projectEntries = 5_000_000
  /// In points, which is about 570 rows.
  package static let pictureHeight = 30_000

  package static func fileTooLarge(_ file: String) -> Diagnostic {
    Diagnostic("the file is larger than the limit of 32 MB", kind: .limit, at: Place(file))
  }

  package static func bundleTooLarge(_ file: String) -> Diagnostic {
    Diagnostic("the bundle’s files together are larger than the limit of 1 GB", kind: .limit, at: Place(file))
  }
}
