import Basics
import SettingsGraph

extension LintRule {
  static let unknownDomain = LintRule(
    name: "unknown-domain",
    severity: .note,
    summary: "Jailbreak tweaks only: a row has a key, but no “defaults” entry to say which domain it is saved in.",
    effect: "The value is not saved, unless code saves it.",
    fix: "Add a “defaults” entry with the domain, such as com.example.tweak."
  ) { context in
    context.rowsOfBundle.compactMap { linted in
      guard linted.row.store == .unknown, !linted.row.source.fields.has(.setter) else { return nil }
      return linted.finding("\(linted.name) has no defaults domain")
    }
  }
}
