import Basics
import SettingsGraph

extension LintRule {
  static let unknownDomain = LintRule(
    name: "unknown-domain", severity: .note,
    summary: "A specifier has a key and no defaults.",
    effect: "The value is not saved, unless code saves it.",
    fix: "Add defaults with the domain’s name."
  ) { context in
    context.eachRow { item in
      item.row.store == .unknown && !item.row.properties.has("set")
        ? item.fault("\(item.name) has no defaults domain") : nil
    }
  }
}
