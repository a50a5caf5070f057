import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsReader
import Workspace

/// What commands share for `--audience users`.
extension Invocation {
  var isForUsers: Bool { self[Options.audience] == .users }

  /// Throws if one of the options is typed. Where they are configured, they are for the team, and go unused.
  func refuseForUsers(_ options: [any AnyOption]) throws(Diagnostic) {
    guard isForUsers else { return }
    var names = options.filter { option in isTyped(option) }.map(\.form.name)
    if isTyped(Options.buildConfiguration), let name = self[Options.buildConfiguration], name.namesDebugBuild {
      names.append("configuration \(name)")
    }
    guard let name = names.first else { return }
    throw Diagnostic("--\(name) cannot be used with --audience users")
  }

  /// The cautions that go with release notes for users.
  func reportDoubts(about releases: [UserChanges]) {
    var notes: [String] = []
    if let keys = releases.flatMap(\.keysWithoutTitle).distinct().nonEmpty {
      notes.append("new settings without a readable title are omitted: \(keys.listed(limit: 5))")
    }
    if releases.contains(where: \.hasRowsOfScreens) {
      notes.append(
        "prefdoc cannot read UIKit screens, so a setting that moved to or from one is listed as removed or new")
    }
    console.report(notes.map { message in Diagnostic(message, severity: .note) })
  }

  /// The format to print. `formats` are those that users can get; a configured one that is not gives way to the first.
  func chosenFormat<Format: Choice & Equatable>(_ option: Option<Format>, forUsersAmong formats: [Format])
    throws(Diagnostic)
    -> Format
  {
    if !isForUsers || formats.contains(self[option]) { return self[option] }
    guard isTyped(option) else { return formats[0] }
    let names = formats.map(\.rawValue).listed("or")
    throw Diagnostic("--format \(self[option].rawValue) cannot be used with --audience users", fix: "Use \(names).")
  }

  /// Says what is left out. Throws if that is everything.
  func publicPart(of bundle: SettingsBundle) throws(Diagnostic) -> PublicBundle {
    let publication = try Publication(of: [bundle], options: diffOptions)
    console.report(publication.warnings)
    return publication.bundles[0]
  }
}
