import Basics
import SettingsGraph

extension LintRule {
  static let unknownCapability = LintRule(
    name: "unknown-capability", severity: .note,
    summary: "A row asks for a capability that no device profile knows.",
    effect: "prefdoc cannot tell which devices show the row.",
    fix: "Correct the name, or give the capability to devices in the configuration."
  ) { context in
    let known = context.devices.flatMap(\.capabilities.keys).distinct().sorted() + ["ipad"]
    return context.allInEachRow { item in
      item.row.conditions.flatMap(\.capabilities).filter { !known.contains($0) }.map {
        item.fault(
          "\(item.name) asks for the unknown capability \($0.quoted)\(suggestion(for: $0, among: known))",
          at: "requiredCapabilities")
      }
    }
  }
}
