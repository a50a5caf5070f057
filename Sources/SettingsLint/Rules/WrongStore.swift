import Basics
import SettingsGraph

extension LintRule {
  static let wrongStore = LintRule(
    name: "wrong-store",
    severity: .warning,
    summary: """
      Settings saves a key in one UserDefaults suite, and the code reads it from another, such as an app group’s. Also \
      reported if the code reads the key with the prefix that Flutter or Capacitor adds.
      """,
    effect: "The setting does nothing.",
    fix: """
      Read the key from the suite that Settings saves it in, or change the page’s ApplicationGroupContainerIdentifier.
      """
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
        finding.fix =
          "Add the prefix \(prefix.quoted) to the row’s key, because the library adds it to every key that it reads."
      }
      return finding
    }
  }
}

private let ownDefaultsName = "the app’s own defaults"

private func groupName(_ identifier: String) -> String { "the suite \(identifier.quoted)" }
