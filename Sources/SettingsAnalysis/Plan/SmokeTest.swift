import PropertyLists
import SettingsGraph

extension TestPlan {
  /// How much of a plan is run. The raw values are those of `--depth`.
  package enum Depth: String, Sendable, CaseIterable {
    case full
    /// The fresh install, one upgrade, and one value for each setting.
    case smoke
  }

  /// One setting's cases, with those marked that a smoke test keeps. Its value is the first that is not the default. A
  /// device with other rows, or with another default, may need another.
  func markingSmokeTest(among cases: [TestCase]) -> [TestCase] {
    var devicesWithoutValue = Set(availability.devices.indices)
    // A second upgrade case of the setting would need a second upgrade.
    let firstUpgrade = cases.first { testCase in testCase.kind == .upgrade }
    return cases.map { testCase in
      var marked = testCase
      marked.isInSmokeTest = testCase.kind == .freshInstall || testCase.id == firstUpgrade?.id
      guard testCase.kind == .value, !devicesWithoutValue.isEmpty else { return marked }
      let changedRows = testCase.rows.filter { row in isChanged(row, by: testCase) }
      guard !changedRows.isEmpty else { return marked }
      let answers = availability.answers(forAny: changedRows)
      let servedDevices = devicesWithoutValue.filter { device in answers[device] != .no }
      devicesWithoutValue.subtract(servedDevices)
      marked.isInSmokeTest = !servedDevices.isEmpty
      return marked
    }
  }

  /// Whether it sets a value that its row does not start with.
  package func changesSetting(_ testCase: TestCase) -> Bool {
    isChanged(testCase.rows[0], by: testCase)
  }

  private func isChanged(_ row: RowID, by testCase: TestCase) -> Bool {
    guard case .value(let input) = testCase.check else { return false }
    guard case .value(let value) = input else { return true }
    return !bundle[row].starts(showing: value)
  }
}

extension Row {
  /// Without a default, a switch is off, a field is empty and a slider is at its lowest.
  fileprivate func starts(showing value: PlistValue) -> Bool {
    if let toggle = control.toggle { return toggle.isOn(value) == toggle.isOn(defaultValue) }
    if let range = control.range { return range.position(for: value) == range.position(for: defaultValue) }
    if takesAnyText { return value.text == defaultValue?.text ?? "" }
    return defaultValue?.isLike(value) == true
  }
}
