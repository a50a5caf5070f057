import PropertyLists
import SettingsGraph

extension TestPlan {
  /// How much of a plan is run. The raw values are those of `--depth`.
  package enum Depth: String, Sendable, CaseIterable {
    case full
    /// The fresh install, the upgrade, and one value for each setting.
    case smoke
  }

  /// One setting's cases, with its first value that is not the default marked for the smoke test. A device that lacks
  /// that value's rows gets another.
  func markingSmokeTest(among cases: [TestCase]) -> [TestCase] {
    var uncoveredDevices = Set(availability.devices.indices)
    var hasValue = false
    return cases.map { testCase in
      guard !hasValue || !uncoveredDevices.isEmpty, changesSetting(testCase) else { return testCase }
      let answers = availability.answers(forAny: testCase.rows)
      let devices = uncoveredDevices.filter { device in answers[device] != .no }
      guard !devices.isEmpty || availability.devices.isEmpty else { return testCase }
      uncoveredDevices.subtract(devices)
      hasValue = true
      var marked = testCase
      marked.isSmokeValue = true
      return marked
    }
  }

  /// Whether it sets a value that the row does not start with.
  package func changesSetting(_ testCase: TestCase) -> Bool {
    guard case .value(let input) = testCase.check else { return false }
    guard case .value(let value) = input else { return true }
    return !bundle[testCase.rows[0]].starts(showing: value)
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
