import Basics
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// One test case in words, with the titles and labels of one language.
struct CaseWording {
  let plan: PlanExport
  let subject: TestPlan.Subject
  let testCase: TestCase

  /// One thing to do.
  struct Step {
    let text: String
    /// Whether it only opens the row's page, which a plan that is grouped by page says once.
    var opensPage = false
  }

  private var bundle: SettingsBundle { plan.bundle(of: subject) }
  private var row: Row { bundle[subject.row] }
  private var title: String { "“\(plan.title(of: subject))”" }
  private var code: KeyCode? { subject.isGone ? nil : subject.setting.flatMap { bundle.code?.settings[$0] } }

  var kindLabel: String {
    switch testCase.kind {
    case .freshInstall: "Fresh install"
    case .value: "Value"
    case .availability: "Availability"
    case .upgrade: "Upgrade"
    }
  }

  /// An upgrade has none: an argument is never stored, and would hide what is.
  var launchArguments: [String]? {
    guard testCase.kind == .value, let setting = subject.setting, let value = testCase.value else { return nil }
    return SetCommands(setting: setting, app: bundle.app).launchArguments(for: value)
  }

  /// The same, quoted for a shell or for a scheme in Xcode.
  var quotedLaunchArguments: String? { launchArguments?.map(\.shellQuoted).joined(separator: " ") }

  /// The same for a spreadsheet, which takes a cell that starts with a dash for a formula.
  var launchArgumentsInCell: String? {
    guard let words = launchArguments?.map(\.shellQuoted), let name = words.first else { return nil }
    let quotedName = name.hasPrefix("-") ? "\"\(name)\"" : name
    return ([quotedName] + words.dropFirst()).joined(separator: " ")
  }

  /// What to expect, and why it may fail.
  var wholeExpectation: String { [expectation, warning].compacted().joined(separator: " ") }
}

/// What to do.
extension CaseWording {
  var steps: [Step] {
    let opening = openingStep
    switch testCase.check {
    case .freshInstall:
      return deviceSteps + [Step(text: plan.freshInstallStep), opening] + switchSteps
    case .value(let input):
      return deviceSteps + [opening] + switchSteps + [Step(text: action(input))]
    case .availability(let isShown, let example):
      return [Step(text: deviceStep(isShown: isShown, example: example)), opening] + switchSteps
    case .dependence(let reference, let isOn):
      return deviceSteps + [opening, Step(text: "Turn \(name(of: reference)) \(isOn ? "on" : "off")")]
    case .upgrade(let upgrade, let earlier):
      let preparation = Step(text: "In \(plan.earlierName), \(action(before: upgrade, on: earlier))")
      let installation = Step(text: "Install \(plan.currentName) over it, and open it")
      return deviceSteps + [preparation, installation] + (subject.isGone ? [] : [opening])
    }
  }

  private var openingStep: Step {
    let path = plan.tapPath(to: subject)
    let topPage = bundle.route(to: bundle.pageID(of: subject.row)).pages[0]
    guard bundle.root != nil, bundle.pages[topPage].isUnlinked else {
      return Step(text: "Open \(path)", opensPage: true)
    }
    return Step(text: "Open \(path), if code leads there: no row opens \(bundle.pages[topPage].name).plist")
  }

  private var conditions: [Condition] {
    let availability = subject.isGone ? plan.testPlan.earlierAvailability : plan.testPlan.availability
    return availability?.conditions(ofAny: testCase.rows) ?? []
  }

  private var wordsOfDeviceConditions: String? {
    conditions.filter { $0.requiredSwitch == nil }.map(\.words).joined(separator: "; ").nonEmpty
  }

  private var deviceSteps: [Step] {
    Array(ifPresent: wordsOfDeviceConditions).map { Step(text: "Use a device that shows the row (\($0))") }
  }

  private var switchSteps: [Step] {
    let switches = row.conditions.compactMap(\.requiredSwitch).distinct()
    let steps = switches.map { Step(text: "Turn \(name(of: $0)) on") }
    guard row.appearance.has(.disabled), testCase.kind == .value else { return steps }
    return steps + [Step(text: "Get the code to enable \(title), which starts disabled")]
  }

  private func deviceStep(isShown: Bool, example: Device?) -> String {
    let step = "Use a device that \(isShown ? "meets" : "does not meet") “\(wordsOfDeviceConditions ?? "")”"
    return example.map { "\(step), such as \($0.label)" } ?? step
  }

  private func name(of reference: SwitchReference) -> String {
    let file = subject.row.file
    guard let index = bundle.files[file].rows.firstIndex(where: { $0.anchor == reference.anchor }) else {
      return reference.key ?? "its switch"
    }
    return "“\(bundle.title(of: RowID(file: file, index: index), in: plan.language))”"
  }

  private func action(_ input: TestCase.Input) -> String {
    switch input {
    case .value(let value): Self.action(storing: value, in: row, label: label(of: value), title: title)
    case .secret: "Type any text into \(title)"
    case .anyOther: "Change \(title)"
    }
  }

  private func action(before upgrade: TestCase.Upgrade, on earlier: RowID) -> String {
    guard let side = plan.earlierSide else { return "" }
    let earlierRow = side.bundle[earlier]
    let earlierTitle = "“\(side.bundle.title(of: earlier, in: side.language))”"
    switch upgrade {
    case .untouched: return "leave \(earlierTitle) as it is"
    case .gone: return "change \(earlierTitle)"
    case .lost(let value), .reinterpreted(let value):
      let label = side.bundle.label(of: value, in: earlierRow, language: side.language)
      let action = Self.action(storing: value, in: earlierRow, label: label, title: earlierTitle)
      return action.prefix(1).lowercased() + action.dropFirst()
    }
  }

  private static func action(storing value: PlistValue, in row: Row, label: String?, title: String) -> String {
    if let toggle = row.control.toggle { return "Turn \(title) \(toggle.word(for: value))" }
    if let range = row.control.range {
      return "Set \(title) to its \(value.number == range.minimum ? "lowest" : "highest") value"
    }
    if row.takesAnyText { return value == .string("") ? "Empty \(title)" : "Type “\(value.text ?? "")” into \(title)" }
    return "For \(title), choose \(label.map { "“\($0)”" } ?? value.literal)"
  }
}

/// What to expect.
extension CaseWording {
  var expectation: String {
    switch testCase.check {
    case .freshInstall: "\(shown(row.defaultValue)). \(startOfApp)"
    case .value(.value(let value)): "It stores \(value.literal), and the app follows."
    case .value(.secret): "The text is hidden, and the app uses it."
    case .value(.anyOther): "The change is kept, and the app follows."
    case .availability(let isShown, _), .dependence(_, let isShown):
      isShown ? "The row is shown." : "The row is hidden."
    case .upgrade(.untouched, let earlier):
      "\(shown(row.defaultValue)), and the app follows. \(earlierDefault(of: earlier))"
    case .upgrade(.lost(let value), _): "\(value.literal) is still stored, but no longer offered. The app works."
    case .upgrade(.reinterpreted(let value), _):
      "\(value.literal) is still stored. \(shown(value)), and the app follows."
    case .upgrade(.gone, _): expectationOfRemoval
    }
  }

  /// Set where the code disagrees with the bundle.
  var warning: String? {
    if testCase.kind == .freshInstall, hasRivalDefault {
      return "Likely to fail: another row of this page has the same key and another default."
    }
    guard let code, row.control.takesInput, testCase.kind != .availability else { return nil }
    if code.use == .no { return "Likely to fail: the code never reads this key." }
    switch testCase.check {
    case .freshInstall, .upgrade(.untouched, _): break
    default: return nil
    }
    if let start = row.startingValues(differingIn: code).first {
      let value = row.appearance.has(.secure) ? "another value" : label(of: start.value) ?? start.value.literal
      return "Likely to fail: the app starts with \(value) (\(start.place.fileAndLine.fileName))."
    }
    return row.showsUnregisteredDefault(in: code) ? "Likely to fail: the app starts with no value." : nil
  }

  private var hasRivalDefault: Bool {
    guard row.setting != nil, let own = row.defaultValue else { return false }
    return plan.rows(sharingSettingWith: subject.row).contains { other in
      other.conditions == row.conditions && other.defaultValue.map(own.isLike) == false
    }
  }

  private var startOfApp: String {
    let isConfirmed = code.map(row.agrees) == true && !hasRivalDefault
    return isConfirmed ? "By its source, the app starts with that." : "The app acts that way."
  }

  private var expectationOfRemoval: String {
    let gone = "No row shows it any more, and the app works."
    guard let successor = subject.changes.first?.relative else { return gone }
    return "\(gone) The choice carries over to \(successor.key) only if the app moves it."
  }

  private func label(of value: PlistValue?) -> String? {
    bundle.label(of: value, in: row, language: plan.language)
  }

  /// "The switch is on".
  private func shown(_ value: PlistValue?) -> String {
    if let toggle = row.control.toggle { return "The switch is \(toggle.word(for: value))" }
    if let range = row.control.range { return "The \(row.cell.label) is at \(range.position(for: value).plain)" }
    if let label = label(of: value) { return "The row shows “\(label)”" }
    if row.control.isChoice, !row.listedValues.isEmpty { return "Nothing is chosen" }
    guard let value, value != .string("") else {
      return row.takesAnyText ? "The field is empty" : "The row has no value"
    }
    return row.appearance.has(.secure) ? "The field holds a hidden text" : "The row shows \(value.literal)"
  }

  private func earlierDefault(of earlier: RowID) -> String {
    guard let side = plan.earlierSide else { return "" }
    let earlierRow = side.bundle[earlier]
    guard earlierRow.defaultValue != row.defaultValue else {
      return "The app started otherwise in \(plan.earlierName)."
    }
    if earlierRow.appearance.has(.secure) { return "It had another default in \(plan.earlierName)." }
    let label = side.bundle.label(of: earlierRow.defaultValue, in: earlierRow, language: side.language)
    guard let words = label ?? earlierRow.defaultValue?.literal else {
      return "It had no default in \(plan.earlierName)."
    }
    return "In \(plan.earlierName) it was \(words)."
  }
}
