import Basics
import Phrasing
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// One test case in phrases.
package struct CaseWording {
  package let plan: PlanWording
  package let subject: TestPlan.Subject
  package let testCase: TestCase

  /// One thing to do.
  package struct Step {
    /// Without a period.
    package let text: Phrase
    /// Whether it only opens the row's page, which a plan that is grouped by page says once.
    package var opensPage = false
    /// Whether a test run does it once for all cases of a stage.
    package var isShared = false
  }

  var bundle: SettingsBundle { plan.bundle(of: subject) }
  var row: Row { bundle[subject.row] }

  /// What the row shows for a value: On, Off or a choice's title. Nil where it shows the value itself.
  func label(of value: PlistValue?) -> Phrase? {
    guard let value, !row.storage.isConverted else { return nil }
    return row.control.toggle?.label(for: value) ?? row.titleOfChoice(value).map(plan.words)
  }

  /// What the case stores under the setting's key, where that is known.
  package var storedValue: PlistValue? { row.plainSetting == nil ? nil : testCase.value }

  package var kindLabel: Phrase {
    switch testCase.kind {
    case .freshInstall: Words.plan.freshInstall
    case .value: Words.plan.value
    case .availability: Words.plan.availability
    case .upgrade: Words.plan.upgrade
    }
  }

  /// An upgrade has none: an argument is never stored, and would hide what is.
  package var launchArguments: [String]? {
    guard testCase.kind == .value, let setting = row.plainSetting, let value = testCase.value else { return nil }
    return SetCommands(setting: setting, app: bundle.app).launchArguments(for: value)
  }

  /// The same, quoted for a shell or for a scheme in Xcode.
  package var quotedLaunchArguments: String? { launchArguments?.map(\.shellQuoted).joined(separator: " ") }

  /// The same for a spreadsheet, which takes a cell that starts with a dash for a formula.
  package var launchArgumentsInCell: String? {
    guard let words = launchArguments?.map(\.shellQuoted), let name = words.first else { return nil }
    let quotedName = name.hasPrefix("-") ? "\"\(name)\"" : name
    return ([quotedName] + words.dropFirst()).joined(separator: " ")
  }

  /// What to expect, and why it may fail.
  package var wholeExpectation: Phrase { [expectation, warning].compacted().joined(as: .sentences) }
}
