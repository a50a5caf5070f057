import Basics
import Phrasing
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// What a tester does.
extension CaseWording {
  private var title: Phrase { plan.title(of: subject).quoted }

  package var steps: [Step] {
    let opening = subject.isGone ? [] : wayToRow
    switch testCase.check {
    case .freshInstall:
      return deviceSteps + [Step(text: plan.freshInstallStep, isShared: true)] + opening + switchSteps
    case .value(let input):
      return deviceSteps + opening + switchSteps + [Step(text: action(input))]
    case .availability(let isShown, let example):
      return [Step(text: deviceStep(isShown: isShown, example: example))] + opening + switchSteps
    case .dependence(let reference, let isOn):
      let turning = isOn ? Words.step.turnOn : Words.step.turnOff
      return deviceSteps + opening + [Step(text: turning(name(of: reference)))]
    case .choice:
      return deviceSteps + opening
    case .upgrade(let upgrade, let earlier):
      let texts = plan.stepsToInstallEarlier + [action(before: upgrade, on: earlier), plan.upgradeStep]
      return deviceSteps + texts.map { text in Step(text: text, isShared: true) } + opening
    }
  }

  /// For an upgrade: what to do in the release before, and on which page.
  var preparation: Phrase? {
    guard case .upgrade(let upgrade, let earlier) = testCase.check else { return nil }
    return Words.text.labeled(label: plan.tapPath(toEarlier: earlier.file), text: action(before: upgrade, on: earlier))
  }

  /// The other settings that the steps set, so that the row is shown.
  var settingsToChange: [SettingID] {
    guard !conditions.isEmpty else { return [] }
    let switches = row.conditions.compactMap(\.requiredSwitch).compactMap(rowID(of:))
    return (requiredChoices.map(\.row) + switches).compactMap { other in bundle[other].setting }
  }

  /// Opens the row's page, and gives each setting that the row depends on its value, wherever that stands.
  private var wayToRow: [Step] {
    guard !conditions.isEmpty else { return [openingStep] }
    let ownPage = subject.row.file
    let choices = requiredChoices
    let lastElsewhere = choices.lastIndex { required in required.row.file != ownPage }
    let before = choices[..<(lastElsewhere.map { index in index + 1 } ?? 0)]

    var detours: [Step] = []
    for (index, required) in before.enumerated() {
      let page = required.row.file
      if index == 0 || before[index - 1].row.file != page {
        detours.append(Step(text: Words.step.open(path: plan.tapPath(to: page))))
      }
      detours.append(step(setting: required))
    }
    var opening = openingStep
    // A plan that is grouped by page leaves this step out, which would leave the tester on the other page.
    if !detours.isEmpty { opening.opensPage = false }
    let ofCode = conditions.contains(.decidedByCode) ? [Step(text: Words.step.showByCode)] : []
    return detours + [opening] + choices.dropFirst(before.count).map(step(setting:)) + ofCode
  }

  /// One for each setting, after those that its own row waits for, with the values that satisfy all that wait for it.
  private var requiredChoices: [RequiredChoice] {
    let deepestChain = 8
    var all: [RequiredChoice] = []
    var followed: Set = [subject.row]
    func add(_ conditions: [Condition], depth: Int) {
      for required in conditions.compactMap(\.requiredChoice) {
        if depth < deepestChain, followed.insert(required.row).inserted {
          add(plan.testPlan.availability.conditions(of: required.row), depth: depth + 1)
        }
        all.append(required)
      }
    }
    add(conditions, depth: 0)
    return all.grouped(by: \.row).map { _, ofOneRow in
      ofOneRow.reduce(ofOneRow[0]) { shared, next in shared.narrowed(to: next.values) }
    }
  }

  private func step(setting required: RequiredChoice) -> Step {
    var value = required.values[0]
    if case .choice(let tested, let testedValue) = testCase.check, tested.row == required.row { value = testedValue }
    let other = bundle[required.row]
    let title = plan.title(ofOtherRow: required.row).quoted
    let label = other.titleOfChoice(value).map(plan.words)
    return Step(text: Self.action(storing: value, in: other, label: label, title: title))
  }

  private var openingStep: Step {
    let path = plan.tapPath(to: subject.row.file)
    let topPage = bundle.route(to: bundle.pageID(of: subject.row)).pages[0]
    guard bundle.root != nil, bundle.pages[topPage].isUnlinked else {
      return Step(text: Words.step.open(path: path), opensPage: true)
    }
    return Step(text: Words.step.openUnlinked(path: path, file: .code(bundle.pages[topPage].name + ".plist")))
  }

  private var conditions: [Condition] {
    let availability = subject.isGone ? plan.testPlan.earlierAvailability : plan.testPlan.availability
    return availability?.conditions(ofAny: testCase.rows) ?? []
  }

  private var wordsOfDeviceConditions: Phrase? {
    conditions.filter(\.isAboutDevice).nonEmpty?.map(\.words).joined(as: .clauses)
  }

  private var deviceSteps: [Step] {
    let texts = [wordsOfDeviceConditions.map(Words.step.useDevice), wordsOfOwnKeys.map(Words.step.useBuild)]
    return texts.compacted().map { text in Step(text: text) }
  }

  /// "Platform is iOS", where a key of the project's own tells the case's rows from the setting's others.
  private var wordsOfOwnKeys: Phrase? {
    guard subject.setting != nil, !subject.isGone else { return nil }
    guard let tellingKeys = plan.rows(sharingSettingWith: subject.row).keysTellingThemApart.nonEmpty else { return nil }
    let declaredKeys = Set(conditions.flatMap(\.capabilities))
    let keys = tellingKeys.filter { key in !declaredKeys.contains(key) }
    let clauses = keys.map { key in
      let values = testCase.rows.map { id -> Phrase in
        guard let value = bundle[id].source.fields.all[key] else { return Words.step.keyAbsent }
        return .name((value.text ?? value.literal).excerpt())
      }
      return Words.step.keyIs(key: .name(key), values: values.distinct().listed(.or, limit: 4))
    }
    return clauses.nonEmpty?.joined(as: .clauses)
  }

  private var switchSteps: [Step] {
    let switches = row.conditions.compactMap(\.requiredSwitch).distinct()
    let steps = switches.map { reference in Step(text: Words.step.turnOn(title: name(of: reference))) }
    let startsDisabled = row.appearance.has(.disabled) || row.caveats.contains(.app(.enablesControl))
    guard testCase.kind == .value else { return steps }
    if startsDisabled { return steps + [Step(text: Words.step.enable(title: title))] }
    // An earlier case may have set what grays it out.
    return row.appearance.has(.mayBeDisabled) ? steps + [Step(text: Words.step.enableIfNeeded)] : steps
  }

  private func deviceStep(isShown: Bool, example: Device?) -> Phrase {
    let choosing = isShown ? Words.step.useMatching : Words.step.useOther
    let step = choosing((wordsOfDeviceConditions ?? .verbatim("")).quoted)
    guard let example else { return step }
    // It is the English name in the picker, and Markdown has no other way to mark a name.
    return Words.step.suchAs(step: step, device: .code(example.label))
  }

  private func name(of reference: SwitchReference) -> Phrase {
    guard let other = rowID(of: reference) else {
      return reference.key.map(Phrase.code) ?? Words.condition.unnamedSwitch
    }
    return plan.title(ofOtherRow: other).quoted
  }

  private func rowID(of reference: SwitchReference) -> RowID? {
    let file = subject.row.file
    let index = bundle.files[file].rows.firstIndex { row in row.anchor == reference.anchor }
    return index.map { index in RowID(file: file, index: index) }
  }

  private func action(_ input: TestCase.Input) -> Phrase {
    switch input {
    case .value(let value):
      Self.action(storing: value, in: row, label: row.titleOfChoice(value).map(plan.words), title: title)
    case .secret:
      Words.step.typeAny(title: title)
    case .anyOther:
      Words.step.change(title: title)
    }
  }

  private func action(before upgrade: TestCase.Upgrade, on earlier: RowID) -> Phrase {
    plan.inEarlierRelease { bundle, language in
      let title = bundle.title(of: earlier, in: language).quoted
      switch upgrade {
      case .untouched: return Words.step.leave(title: title)
      case .gone: return Words.step.change(title: title)
      case .lost(let value), .reinterpreted(let value):
        let label = bundle.label(of: value, in: bundle[earlier], language: language)
        return Self.action(storing: value, in: bundle[earlier], label: label, title: title)
      }
    }
  }

  private static func action(storing value: PlistValue, in row: Row, label: Phrase?, title: Phrase) -> Phrase {
    if let toggle = row.control.toggle {
      return toggle.isOn(value) ? Words.step.turnOn(title: title) : Words.step.turnOff(title: title)
    }
    if let range = row.control.range {
      return value.number == range.minimum ? Words.step.lowest(title: title) : Words.step.highest(title: title)
    }
    if row.takesAnyText {
      guard value != .string("") else { return Words.step.empty(title: title) }
      return Words.step.type(text: Phrase.name(value.text ?? "").quoted, title: title)
    }
    return Words.step.choose(title: title, choice: label?.quoted ?? value.asCode)
  }
}
