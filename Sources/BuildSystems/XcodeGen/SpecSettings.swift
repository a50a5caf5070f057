import Basics

/// Flattens the `settings` of a spec or of its targets, which have groups, a base and parts for some configurations.
struct SpecSettings {
  private let groups: [String: JSON.Member]
  private let configurationNames: Set<String>
  private let budget: ProjectBudget

  init(groups: JSON?, configurationNames: [String], budget: ProjectBudget) {
    self.groups = (groups?.members ?? []).keyed(by: \.name)
    self.configurationNames = Set(configurationNames)
    self.budget = budget
  }

  /// The settings for one configuration, written over XcodeGen's `presets`.
  ///
  /// XcodeGen puts them all into one table. So `$(inherited)` in a setting does not reach a group's or a preset's value.
  func layer(of settings: JSON?, in configuration: String, over presets: [String: String]) throws(Diagnostic)
    -> Configurations.Layer
  {
    var table = presets
    if let settings { try add(settings, in: configuration, to: &table, inside: []) }
    return .table(table.map { name, value in (name, value) })
  }

  private func add(_ settings: JSON, in configuration: String, to table: inout [String: String], inside outer: [String])
    throws(Diagnostic)
  {
    let groupNames = settings["groups"] ?? settings["presets"]
    let byConfiguration = settings["configs"]
    let isPlainTable = groupNames == nil && byConfiguration == nil && settings["base"] == nil
    let base = isPlainTable ? settings.members : settings["base"]?.members ?? []
    let names = groupNames?.strings ?? []
    let parts = byConfiguration?.members ?? []
    try budget.spend(1 + settings.members.count + base.count + (names.count + parts.count) * (1 + outer.count))
    guard outer.count < Limits.nesting else { return }

    for name in names where !outer.contains(name) {
      guard let group = groups[name] else { continue }
      try add(group.value, in: configuration, to: &table, inside: outer + [name])
    }
    for setting in base { table[setting.name] = setting.value.settingText }
    let fitting = parts.filter { part in applies(part.name, to: configuration) }
    // The part with the configuration's very name counts most.
    for part in fitting.movingToFront(where: { part in part.name != configuration }) {
      try add(part.value, in: configuration, to: &table, inside: outer + [""])
    }
  }

  /// `staging` is for `Staging Debug` and `Staging Release`, unless it is the name of a configuration itself.
  private func applies(_ partName: String, to configuration: String) -> Bool {
    guard !configurationNames.contains(partName) else { return partName == configuration }
    return configuration.lowercased().has(partName.lowercased())
  }
}
