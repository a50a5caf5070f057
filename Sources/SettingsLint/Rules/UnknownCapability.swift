import Basics
import SettingsGraph

extension LintRule {
  static let unknownCapability = LintRule(
    name: "unknown-capability",
    severity: .note,
    summary: "A row requires a device capability that prefdoc does not know. This mostly concerns jailbreak tweaks.",
    effect: "prefdoc cannot tell which devices show the row.",
    fix: "Correct the name, or add the capability under devices in prefdoc.json."
  ) { context in
    let known = context.devices.flatMap(\.capabilities.keys).distinct().sorted() + [Device.padCapability]
    return context.rows.flatMap { linted in
      let unknown = linted.row.conditions.flatMap(\.capabilities).filter { !known.contains($0) }
      return unknown.map { capability in
        let hint = suggestion(for: capability, among: known)
        return linted.finding(
          "\(linted.name) asks for the unknown capability \(capability.quoted)\(hint)",
          at: .capabilities, detail: capability)
      }
    }
  }
}
