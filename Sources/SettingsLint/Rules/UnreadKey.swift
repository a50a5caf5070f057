import Basics
import SettingsGraph

extension LintRule {
  static let unreadKey = LintRule(
    name: "unread-key",
    severity: .warning,
    summary: """
      Users can set a key that no code of the shipping target reads. Defining a constant for it or registering it is no \
      read. On a page that nobody can reach, it is a note.
      """,
    effect: "The setting does nothing.",
    fix: "Read the key, correct its spelling, or remove the row."
  ) { context in
    let codeOnlyKeys = (context.bundle.code?.codeOnlyKeys ?? []).keyed(by: \.id.key)
    let spellings = codeOnlyKeys.keys.sorted()
    return context.settingsWithCode.filter { $0.code.use == .no }.map { setting in
      let row = setting.rows[0]
      var message = "\(setting.codeName) never reads \(row.name)"
      var places = setting.code.places.map(\.place)
      if let near = nearSpelling(of: setting.id.key, among: spellings).flatMap({ codeOnlyKeys[$0] }) {
        message += ", but has \(near.id.key.quoted)"
        places = near.code.places.map(\.place) + places
      }
      return setting.finding(message, on: row, at: row.dialect.keyKey, inCode: places)
    }
  }
}

/// The same letters in another style, else a key that is a slip or two away.
private func nearSpelling(of key: String, among candidates: [String]) -> String? {
  let folded = key.folded
  let mostSlips = key.count < 8 ? 1 : 2
  return candidates.first { $0.folded == folded } ?? nearestName(to: key, among: candidates, within: mostSlips)
}
