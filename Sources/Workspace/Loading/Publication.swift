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
    let cause = causeOfNotReachingUsers ?? "no first page has a row that is not ignored or hidden"
    let fix = reachesUsers ? nil : "If users do get it, give a copy of the bundle alone as the input."
    return Diagnostic("users see no settings here: \(cause)", file: location.displayPath, fix: fix)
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
      let fix = "If code opens such a page, add its row to links in the configuration."
      notes.append(note("pages that no row opens are left out: \(names.listed(limit: 5))", fix: fix))
    }
    if app.name == nil, !visible.isEmpty {
      notes.append(note("the input does not give the app’s name", fix: "Give --app-name."))
    }
    return notes
  }

  private var causeOfNotReachingUsers: String? {
    guard !reachesUsers else { return nil }
    guard !build.leavesOutBundle else { return "no target ships it" }
    return "the app has it only in \(build.onlyConfigurations.listed(limit: 5))"
  }
}
