import Basics
import SettingsGraph

extension LintRule {
  static let unreadKey = LintRule(
    name: "unread-key",
    severity: .warning,
    summary: """
      Users can change a setting, but the app’s code never reads its key. Declaring a constant or registering a \
      default does not count as reading it. The severity is note if users cannot reach the page.
      """,
    effect: "The setting does nothing.",
    fix: "Use the key in your code, correct its spelling, or remove the row."
  ) { context in
    let codeOnlyKeys = (context.bundle.code?.codeOnlyKeys ?? []).keyed(by: \.id.key)
    let spellings = codeOnlyKeys.keys.sorted()
    let spellingsInAnyStyle = spellings.keyed(by: \.folded)
    var speller = Speller(spellings)
    return context.settingsWithCode.filter { $0.code.use == .no }.map { setting in
      let row = setting.rows[0]
      var message = "\(setting.codeName) never reads \(row.name)"
      var places = setting.code.places.map(\.place)
      let key = setting.id.key
      let mostSlips = key.count < 8 ? 1 : 2
      let nearSpelling = spellingsInAnyStyle[key.folded] ?? speller.nearest(to: key, within: mostSlips)
      if let near = nearSpelling.flatMap({ codeOnlyKeys[$0] }) {
        message += ", but has \(near.id.key.quoted)"
        places = near.code.places.map(\.place) + places
      }
      return setting.finding(message, on: row, at: .key, inCode: places)
    }
  }
}
