import SettingsGraph

extension TestPlan {
  /// With a `diff`, only the cases for what it changed, and with a `device`, only those that it may be able to do.
  package static func selection(
    for bundle: SettingsBundle, language: LanguageID, diff: BundleDiff?, devices: [Device], device: Device?,
    depth: Depth
  ) -> TestPlan {
    let testedDevices = device.map { [$0] } ?? devices
    let availability = Availability(bundle, devices: testedDevices)
    let whole = TestPlan(bundle, language: language, availability: availability, diff: diff)
    return whole.keeping { subject, testCase in
      let suitsDevice = device == nil || whole.answers(for: testCase, of: subject) != [.no]
      let suitsDepth = depth == .full || testCase.isInSmokeTest
      return suitsDevice && suitsDepth && (diff == nil || subject.isForRelease(testCase))
    }
  }
}
