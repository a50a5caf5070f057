import Basics
import PropertyLists
import SettingsGraph

enum RowConditions {
  static func ofPreferencesRow(_ row: PlistDictionary) -> [Condition] {
    var conditions = row["requiredCapabilities"].map(capabilities) ?? []
    if let alternatives = row["requiredCapabilitiesOr"]?.array?.nonEmpty {
      conditions.append(.anyOf(alternatives.map(capabilities)))
    }
    if let bounds = row["pl_filter"]?.dictionary?["CoreFoundationVersion"]?.array?.compactMap(\.number).nonEmpty {
      conditions.append(.coreFoundation(from: bounds[0], to: bounds[safe: 1], includesUpper: false))
    }
    let (low, high) = (row["minCFVersion"]?.number, row["maxCFVersion"]?.number)
    if low != nil || high != nil { conditions.append(.coreFoundation(from: low, to: high, includesUpper: true)) }
    let (oldest, newest) = (
      row["minVer"]?.text.flatMap(SystemVersion.init), row["maxVer"]?.text.flatMap(SystemVersion.init)
    )
    if oldest != nil || newest != nil { conditions.append(.systemVersion(from: oldest, to: newest)) }
    return conditions
  }

  private static func capabilities(_ required: PlistValue) -> [Condition] {
    (required.array ?? [required]).flatMap { element -> [Condition] in
      element.dictionary?.entries.map { .capabilityValue($0.key, [$0.value]) } ?? element.string.map {
        [.capability($0)]
      } ?? []
    }
  }
}

extension PageFile {
  /// Adds the conditions that come from other rows and from the configuration. Rows need their anchors first.
  mutating func addConditions(_ options: ReadingOptions) {
    for index in rows.indices {
      let row = rows[index]
      if row.cell == .toggle, let count = row.number("nestedEntryCount"), count >= 1 {
        let condition = Condition.switchOn(
          anchor: row.anchor,
          name: row.title.flatMap { $0.source.isIdentifier ? nil : $0.source.quoted } ?? row.key ?? "the switch")
        for dependent in rows.indices.dropFirst(index + 1).prefix(Int(min(count, 1000)))
        where rows[dependent].conditions.count < 32 {
          rows[dependent].conditions.append(condition)
        }
      }
      for declared in options.conditionKeys {
        guard let value = row.properties[declared.key] else { continue }
        rows[index].conditions.append(
          .capabilityValue(declared.capability, value.array ?? [value], isExcluded: declared.isExcluded))
      }
      rows[index].conditions += options.hiddenRows.filter { $0.row.matches(row, in: self) }.map(\.condition)
    }
  }
}
