import Basics
import Phrasing
import SettingsAnalysis
import SettingsGraph

/// The releases in which people with the app notice a change.
package struct UserHistory: Sendable {
  /// What one release has changed.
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
    let earlier = releases.parallelMap { release in PublicBundle(release.bundle, options: options) }
    let unreleased = earlier.last.map { latest in UserChanges(from: latest, to: current, devices: options.devices) }
    // In a checkout of the latest tag, that release's news is about the rows that are here now.
    let isAtLatestRelease = unreleased?.isEmpty == true

    var all = Array(releases.indices.dropFirst()).parallelMap { position in
      let isCurrent = isAtLatestRelease && position == releases.count - 1
      let changes = UserChanges(
        from: earlier[position - 1], to: isCurrent ? current : earlier[position], devices: options.devices)
      return Entry(
        changes: changes, isCurrent: isCurrent, version: releases[position].version, date: releases[position].date)
    }
    if let unreleased, let latest = releases.last {
      let version = current.readable.app.version
      let isNewVersion = version != latest.bundle.app.version && version != latest.version
      all.append(Entry(changes: unreleased, isCurrent: true, version: isNewVersion ? version : nil, date: nil))
    }
    entries = all.reversed().filter { entry in
      !UserNews(entry.changes, languages: current.readable.languages, listsCosmetic: listsCosmetic).sections.isEmpty
    }
  }
}

extension Release {
  /// The number in a name such as `v1.4` or `release/1.4`, else the app's own.
  fileprivate var version: String? {
    let number = name.firstMatch(of: /\d+(?:\.\d+)+(?:-\d+$|-?[A-Za-z]+\.?\d+)?/).map { match in String(match.output) }
    return number ?? bundle.app.version
  }
}
