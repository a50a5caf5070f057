import Basics
import SettingsGraph

extension LintRule {
  static let wrongStore = LintRule(
    name: "wrong-store",
    severity: .warning,
    summary: """
      The code reads a key, but only where Settings does not write it: in an app group, outside one, or under the \
      prefix that Flutter’s or Capacitor’s preferences add.
      """,
    effect: "The setting does nothing.",
    fix: "Read the store that the page writes to, or change the page’s ApplicationGroupContainerIdentifier."
  ) { context in
    context.settingsWithCode.compactMap { setting in
      guard let wrongStore = setting.code.wrongStore else { return nil }
      let row = setting.rows[0]
      let written = setting.id.store.domain.map(groupName) ?? ownDefaultsName
      let message =
        switch wrongStore {
        case .app:
          "Settings writes \(row.name) to \(written), but \(setting.codeName) reads it from \(ownDefaultsName)"
        case .group(let name):
          "Settings writes \(row.name) to \(written), but \(setting.codeName) reads it from \(groupName(name))"
        case .prefix(let prefix):
          "Settings writes \(row.name), but \(setting.codeName) reads \((prefix + setting.id.key).quoted)"
        }

      let reads = setting.code.places.filter { place in place.access == .read || place.access == .mention }
      var finding = setting.finding(message, on: row, at: .key, inCode: reads.map(\.place))
      if case .prefix(let prefix) = wrongStore {
        finding.fix = "Put \(prefix.quoted) before the row’s key, as the library does before every key."
      }
      return finding
    }
  }
}

private let ownDefaultsName = "the app’s own defaults"

private func groupName(_ identifier: String) -> String { "the suite \(identifier.quoted)" }
