import Basics
import PropertyLists
import SettingsGraph

/// Reads what must hold for rows to be shown.
enum RowConditions {
  // A file could put every row under every switch above it, which would take quadratic space.
  private static let mostRowsUnderSwitch = 1000.0
  private static let mostConditionsFromSwitches = 32

  static func ofPreferencesRow(_ row: PlistDictionary) -> [Condition] {
    var conditions = row["requiredCapabilities"].map(capabilities) ?? []
    if let alternatives = row["requiredCapabilitiesOr"]?.array?.nonEmpty {
      conditions.append(.anyOf(alternatives.map(capabilities)))
    }

    let filter = row["pl_filter"]?.dictionary
    if let bounds = filter?["CoreFoundationVersion"]?.array?.compactMap(\.number).nonEmpty {
      conditions.append(.coreFoundation(from: bounds[0], to: bounds[safe: 1], includesUpper: false))
    }

    let lowest = row["minCFVersion"]?.number
    let highest = row["maxCFVersion"]?.number
    if lowest != nil || highest != nil {
      conditions.append(.coreFoundation(from: lowest, to: highest, includesUpper: true))
    }

    let oldest = row.text("minVer").flatMap(SystemVersion.init)
    let newest = row.text("maxVer").flatMap(SystemVersion.init)
    if oldest != nil || newest != nil { conditions.append(.systemVersion(from: oldest, to: newest)) }
    return conditions
  }

  /// Each element is a capability's name, or a dictionary of names and the values that they must have.
  private static func capabilities(_ required: PlistValue) -> [Condition] {
    required.asList.flatMap { element -> [Condition] in
      switch element {
      case .string(let name): [.capability(name)]
      case .dictionary(let wanted): wanted.entries.map { .capabilityValue($0.key, [$0.value]) }
      default: []
      }
    }
  }

  /// For each row of a file: its own conditions, those of the switches above it, and those of the configuration.
  static func all(in file: FileDraft, anchors: [String], options: ReadingOptions) -> [[Condition]] {
    var conditions = file.rows.map(\.conditions)
    for row in file.rows {
      conditions[row.index] += configured(for: row, in: file, options: options)

      guard row.cell == .toggle, let count = row.properties.number("nestedEntryCount"), count >= 1 else { continue }
      let reference = SwitchReference(anchor: anchors[row.index], key: row.key, title: row.title?.source)
      let dependents = file.rows.indices.dropFirst(row.index + 1).prefix(Int(min(count, mostRowsUnderSwitch)))
      for dependent in dependents where conditions[dependent].count < mostConditionsFromSwitches {
        // Tweaks give one key a switch for each system version. Neither hides the other, or counts twice.
        let isKnownAlready = conditions[dependent].contains { $0.requiredSwitch?.key == row.key }
        if row.key != nil, isKnownAlready || file.rows[dependent].key == row.key { continue }
        conditions[dependent].append(.switchOn(reference))
      }
    }
    return conditions
  }

  private static func configured(for row: RowDraft, in file: FileDraft, options: ReadingOptions) -> [Condition] {
    let byOwnKeys = options.conditionKeys.compactMap { declared -> Condition? in
      guard let value = row.properties[declared.key] else { return nil }
      return .capabilityValue(declared.capability, value.asList, isExcluded: declared.isExcluded)
    }
    let byCode = options.hiddenRows.filter { $0.rows.matches(row, in: file) }.map(\.condition)
    return byOwnKeys + byCode
  }
}
