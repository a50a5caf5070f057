import Basics
import Phrasing
import SettingsAnalysis
import SettingsGraph

/// The releases in which people with the app notice a change.
package struct UserHistory: Sendable {
  package struct Entry: Sendable {
    package let changes: UserChanges
    /// Whether its new release is the bundle as it is now.
    package let isCurrent: Bool
    fileprivate let version: String?
    fileprivate let date: String?

    /// "Version 1.4 (2026-03-01)". A revision or a path is not for users.
    package var heading: Phrase {
      let unnumbered = isCurrent ? Words.whatsNew.latest : Words.whatsNew.earlier
      let name = version.map { version in Words.whatsNew.version(version: .name(version)) } ?? unnumbered
      return name.withDetail(date.map(Phrase.verbatim))
    }
  }

  /// The newest first.
  package let entries: [Entry]

  /// `releases` go from the oldest to the newest, and `current` follows them.
  package init(releases: [Release], current: PublicBundle, options: DiffOptions, listsCosmetic: Bool = false) {
    let bundles = releases.parallelMap { release in PublicBundle(release.bundle, options: options) } + [current]
    let steps = Array(releases.indices).parallelMap { position in
      UserChanges(from: bundles[position], to: bundles[position + 1], devices: options.devices)
    }
    let all = steps.enumerated().map { position, changes in
      guard let release = releases[safe: position + 1] else {
        let version = current.readable.app.version
        let isNewVersion = version != releases[position].bundle.app.version && version != releases[position].version
        return Entry(changes: changes, isCurrent: true, version: isNewVersion ? version : nil, date: nil)
      }
      return Entry(changes: changes, isCurrent: false, version: release.version, date: release.date)
    }
    entries = all.reversed().filter { entry in
      !UserNews(entry.changes, languages: current.readable.languages, listsCosmetic: listsCosmetic).sections.isEmpty
    }
  }
}

extension Release {
  /// The number in a name such as `v1.4` or `release/1.4`, else the app's own.
  fileprivate var version: String? {
    let number = name.firstMatch(of: /\d+(?:\.\d+)+(?:-?[A-Za-z]+\.?\d+)?/).map { match in String(match.output) }
    return number ?? bundle.app.version
  }
}
