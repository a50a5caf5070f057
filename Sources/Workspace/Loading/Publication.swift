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
        ? "If users do get it, give a copy of the bundle alone as the input."
        : "Name the target that users get with --target, and add --screens for its own screens."
      return error(because: cause, fix: fix)
    }
    guard pages.contains(where: \.isRoot) else {
      return error(
        because: "there is no first page", fix: "If code opens one, name it Root.plist in a copy of the bundle.")
    }
    return error(because: "the first page has no row that is not ignored or hidden")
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
    let identifiers = visible.readable.texts.map(\.original).filter { text in text.isKey(for: text) }.distinct()
    if !identifiers.isEmpty {
      let message = "the development language has no words for \(identifiers.listed(limit: 3)), so users see that"
      notes.append(note(message, fix: "prefdoc lint lists such texts."))
    }
    if app.name == nil, !visible.isEmpty {
      notes.append(note("the input does not give the app’s name", fix: "Give --app-name."))
    }
    return notes
  }

  private var causeOfNotReachingUsers: String? {
    guard !reachesUsers else { return nil }
    guard !build.leavesOutBundle else { return "no target ships it" }
    if let targets = build.onlyInsiderTargets.nonEmpty {
      return "it ships only with \(targets.listed(limit: 5)), which by name is not for the public"
    }
    return "the app has it only in \(build.onlyConfigurations.listed(limit: 5))"
  }
}
