import Basics
import SettingsAnalysis
import SettingsGraph
import Workspace

/// What commands share for `--audience users`.
extension Invocation {
  var isForUsers: Bool { self[Options.audience] == .users }

  /// Throws if one of the options is typed. Where they are configured, they are for the team, and go unused.
  func refuseForUsers(_ options: [any AnyOption]) throws(Diagnostic) {
    guard isForUsers, let typed = options.first(where: { option in isTyped(option) }) else { return }
    throw Diagnostic("--\(typed.form.name) is for the team, and does not go with --audience users")
  }

  /// The format, if users can get it. A configured one that they cannot gives way to the first that they can.
  func formatForUsers<Format: Choice & Equatable>(_ option: Option<Format>, among formats: [Format]) throws(Diagnostic)
    -> Format
  {
    if formats.contains(self[option]) { return self[option] }
    guard isTyped(option) else { return formats[0] }
    let names = formats.map(\.rawValue).listed("or")
    throw Diagnostic("--format \(self[option].rawValue) is for the team", fix: "With --audience users, give \(names).")
  }

  /// Says what is left out. Throws if that is everything.
  func publicPart(of bundle: SettingsBundle) throws(Diagnostic) -> PublicBundle {
    let publication = try Publication(of: [bundle], options: diffOptions)
    console.report(publication.warnings)
    return publication.bundles[0]
  }
}
