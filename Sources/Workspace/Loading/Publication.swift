import Basics
import SettingsAnalysis
import SettingsGraph

/// What users see of an input's bundles, and what their team should know about the rest.
package struct Publication: Sendable {
  /// One for each of the input's. Some may be empty, but not all.
  package let bundles: [PublicBundle]
  package let warnings: [Diagnostic]

  package init(of originals: [SettingsBundle], options: DiffOptions) throws(Diagnostic) {
    bundles = originals.map { bundle in PublicBundle(bundle, options: options) }
    guard bundles.contains(where: { bundle in !bundle.isEmpty }) else { throw originals[0].errorForShowingNothing }
    warnings = zip(originals, bundles).flatMap { original, visible in
      original.notes(aboutWhatIsLeftOutOf: visible, options: options)
    }
  }
}

extension SettingsBundle {
  fileprivate var errorForShowingNothing: Diagnostic {
    if let unread = unreadFileErrors.first { return unread }
    func error(because cause: String, fix: String? = nil) -> Diagnostic {
      Diagnostic("users see no settings here: \(cause)", file: location.displayPath, fix: fix)
    }
    if let cause = causeOfNotReachingUsers {
      let fix =
        build.onlyInsiderTargets.isEmpty
        ? "If the released app does include it, copy the bundle out of the project and run prefdoc on the copy."
        : "Pass the released app’s target with --target, and add --screens for its SwiftUI screens."
      return error(because: cause, fix: fix)
    }
    guard pages.contains(where: \.isRoot) else {
      return error(
        because: "there is no root page",
        fix: "If your code opens a page first, copy the bundle and rename that page to Root.plist.")
    }
    return error(because: "every row of the root page is ignored or hidden")
  }

  /// Nothing that the user has asked to ignore is worth a note.
  fileprivate func notes(aboutWhatIsLeftOutOf visible: PublicBundle, options: DiffOptions) -> [Diagnostic] {
    func note(_ message: String, fix: String? = nil) -> Diagnostic {
      Diagnostic(message, severity: .note, at: Place(location.displayPath), fix: fix)
    }
    if let cause = causeOfNotReachingUsers { return [note("the bundle is left out: \(cause)")] }

    var notes: [Diagnostic] = []
    let unlinked = pages.filter { page in page.isUnlinked && !page.isLicense && !options.ignores(pageNamed: page.name) }
    if let names = unlinked.map(\.name).nonEmpty {
      let fix = "If a row opens one through code, add that row to links in prefdoc.json."
      notes.append(note("pages that no row links to are left out: \(names.listed(limit: 5))", fix: fix))
    }
    let identifiers = visible.readable.texts.map(\.original).filter { text in text.isKey(for: text) }.distinct()
    if !identifiers.isEmpty {
      let message =
        "users see string keys that have no text in the development language: \(identifiers.listed(limit: 3))"
      notes.append(note(message, fix: "Run prefdoc lint for the full list."))
    }
    if app.name == nil, !visible.isEmpty {
      notes.append(note("could not find the app’s name", fix: "Pass --app-name."))
    }
    return notes
  }

  private var causeOfNotReachingUsers: String? {
    guard !reachesUsers else { return nil }
    guard !build.leavesOutBundle else { return "no target includes it" }
    if let targets = build.onlyInsiderTargets.nonEmpty {
      return "it is only in targets whose names suggest internal builds: \(targets.listed(limit: 5))"
    }
    return "the app includes it only in these build configurations: \(build.onlyConfigurations.listed(limit: 5))"
  }
}
