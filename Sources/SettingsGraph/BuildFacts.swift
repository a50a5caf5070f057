/// What the project's build does with a bundle as a whole.
package struct BuildFacts: Sendable {
  /// The configurations that put the bundle into the app, if others do not.
  package var onlyConfigurations: [String] = []
  /// The targets that have the bundle, if all are for insiders, the user has named none, and the public's app lacks it.
  package var onlyInsiderTargets: [String] = []
  /// Whether the project has an app, and nothing in it copies the bundle.
  package var leavesOutBundle = false
  /// Whether a script that was not understood may set any row.
  package var maySetAnyRow = false

  package init() {}
}

/// What a build script does to a page's file, so that the app has another one than the repository.
///
/// The raw values are those of the JSON.
package enum BuildEffect: String, Sendable {
  case written
  /// It adds, removes or moves rows.
  case rewritten
}
