import SettingsGraph

/// Rows that are shown only while another row has some value.
extension SettingsBundle {
  /// The row that a condition of `row` waits for, if it waits for one.
  func rowAwaited(by condition: Condition, of row: RowID) -> RowID? {
    if let choice = condition.requiredChoice { return choice.row }
    guard let reference = condition.requiredSwitch else { return nil }
    let index = files[row.file].rows[..<row.index].lastIndex { other in other.anchor == reference.anchor }
    return index.map { index in RowID(file: row.file, index: index) }
  }

  /// False if the condition cannot hold while the rows that pass `isFixed` keep their defaults.
  package func mayHold(_ condition: Condition, of row: RowID, whileFixing isFixed: (RowID) -> Bool) -> Bool {
    guard let awaited = rowAwaited(by: condition, of: row), isFixed(awaited) else { return true }
    return self[awaited].meetsAtFirst(condition)
  }
}

extension Row {
  /// Whether the row's default is what a condition that waits for this row asks for.
  fileprivate func meetsAtFirst(_ condition: Condition) -> Bool {
    guard let required = condition.requiredChoice else { return control.toggle?.isOn(defaultValue) == true }
    let value = control.toggle.map { toggle in toggle.isOn(defaultValue) ? toggle.on : toggle.off } ?? defaultValue
    guard let value else { return false }
    return required.values.contains(where: value.means)
  }
}
