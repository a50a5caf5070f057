import Basics
import PropertyLists
import SettingsGraph

/// What to test in a bundle, row by row.
package struct TestPlan: Sendable {
  /// A row and its cases. There is at least one.
  package struct Subject: Sendable {
    /// In the release before, for a setting that is gone.
    package let row: RowID
    package let setting: SettingID?
    package let cases: [TestCase]
    /// What the release did to the setting, the gravest first.
    package let changes: [Change]

    package var isGone: Bool { changes.contains { $0.kind == .removed } }

    /// The same row with other cases.
    package func with(_ cases: [TestCase]) -> Subject {
      Subject(row: row, setting: setting, cases: cases, changes: changes)
    }

    /// After a cosmetic change to what the row shows, it is enough to look at it.
    package func isForRelease(_ testCase: TestCase) -> Bool {
      if changes.contains(where: { $0.severity != .cosmetic }) { return true }
      let visibleKinds: [Change.Kind] = [.titleChanged, .controlChanged, .choiceRelabeled, .defaultChanged]
      return testCase.kind == .freshInstall && changes.contains { visibleKinds.contains($0.kind) }
    }
  }

  package let bundle: SettingsBundle
  package let availability: Availability
  package let diff: BundleDiff?
  /// That of the release before, on the same devices.
  package let earlierAvailability: Availability?
  /// In the order of the pages, with settings that are gone last.
  package private(set) var subjects: [Subject] = []

  /// Each case is one that some device of `availability` may be able to do.
  package init(_ bundle: SettingsBundle, language: LanguageID, availability: Availability, diff: BundleDiff?) {
    self.bundle = bundle
    self.availability = availability
    self.diff = diff
    earlierAvailability = diff.map { Availability($0.old.bundle, devices: availability.devices) }

    let changes = Dictionary(grouping: diff?.changes ?? [], by: \.id)
    let rows = bundle.pages.filter { !$0.isLicense }.flatMap { $0.shownFiles[language] }.flatMap(bundle.rowIDs)
    let rowsBySetting = Dictionary(grouping: rows) { bundle[$0].setting }
    var casesByRow: [RowID: [TestCase]] = [:]
    for case (let setting?, let ownRows) in rowsBySetting {
      for testCase in cases(of: setting, rows: ownRows, changes: changes[setting] ?? []) {
        casesByRow[testCase.rows[0], default: []].append(testCase)
      }
    }
    for row in rowsBySetting[nil] ?? [] {
      let name = "\(bundle.page(of: row).slug)#\(bundle[row].anchor)"
      casesByRow[row] = availabilityChecks(of: row).map { TestCase($0, of: name, on: row) }
    }

    subjects = rows.compactMap { row in
      guard let cases = casesByRow[row]?.nonEmpty else { return nil }
      let setting = bundle[row].setting
      return Subject(row: row, setting: setting, cases: cases, changes: setting.flatMap { changes[$0] } ?? [])
    }
    subjects += (diff?.changes ?? []).compactMap(subjectOfRemoval)
  }

  /// The plan with only the cases that pass.
  package func keeping(where isKept: (Subject, TestCase) -> Bool) -> TestPlan {
    var plan = self
    plan.subjects = subjects.compactMap { subject in
      let cases = subject.cases.filter { testCase in isKept(subject, testCase) }
      return cases.nonEmpty.map(subject.with)
    }
    return plan
  }

  /// For each device, whether the case can be done on it.
  package func answers(for testCase: TestCase, of subject: Subject) -> [Answer] {
    guard !subject.isGone else { return earlierAvailability?.answers(for: subject.row) ?? [] }
    guard case .availability(isShown: false, _) = testCase.check else {
      return availability.answers(forAny: testCase.rows)
    }
    let reachesPage = availability.answers(forFile: subject.row.file)
    return zip(reachesPage, availability.answers(for: subject.row)).map { isPageReached, isRowShown in
      isPageReached.and(isRowShown.negated)
    }
  }

  /// What several rows of a setting have in common is one case.
  private func cases(of setting: SettingID, rows: [RowID], changes: [Change]) -> [TestCase] {
    let testable = rows.filter { !bundle[$0].control.isReadOnly }
    guard let firstRow = testable.first else { return [] }
    let first = bundle[firstRow]
    let name = setting.nameInPlan
    var cases: [TestCase] = []
    for row in testable {
      // A later row's own default, direction or condition needs a name of its own.
      let nameOfRow = row == firstRow ? name : "\(name)#\(bundle.page(of: row).slug)-\(bundle[row].anchor)"
      let switchesAlike = bundle[row].control.toggle?.on == first.control.toggle?.on && bundle[row].plainSetting != nil
      let sharesDefault = switchesAlike && bundle[row].defaultValue == first.defaultValue
      if !isAlwaysHidden(row) {
        if bundle[row].defaultOrigin.isKnown {
          cases.append(TestCase(.freshInstall, of: sharesDefault ? name : nameOfRow, on: row))
        }
        if row == firstRow { cases += upgrades(after: changes).map { TestCase($0, of: name, on: row) } }
        for input in bundle[row].inputsToTry {
          let isShared = switchesAlike && !bundle[row].titlesOtherwise(input, than: first)
          cases.append(TestCase(.value(input), of: isShared ? name : nameOfRow, on: row))
        }
      }
      cases += availabilityChecks(of: row).map { TestCase($0, of: nameOfRow, on: row) }
    }
    let distinctCases = cases.grouped(by: \.id).map { _, alike in
      var merged = alike[0]
      // The case is told for its first row, so that must be one that a tester can see.
      merged.rows = alike.flatMap(\.rows).distinct().movingToFront { row in
        availability.answers(for: row).contains { $0 != .no }
      }
      return merged
    }
    return markingSmokeTest(among: distinctCases)
  }

  private func isAlwaysHidden(_ row: RowID) -> Bool {
    bundle[row].conditions.contains { condition in
      guard case .hiddenByCode(_, let devices) = condition else { return false }
      return devices == ["*"]
    }
  }

  private func availabilityChecks(of id: RowID) -> [TestCase.Check] {
    let row = bundle[id]
    guard !row.conditions.isEmpty else { return [] }
    let isUntitledHeader = row.cell == .group && row.title == nil
    // Nobody could tell such a row by its description.
    let isNameless = row.setting == nil && row.appearance.has(.unknownTitle)
    guard !row.control.isReadOnly, !isUntitledHeader, !isNameless else { return [] }
    let switches = row.conditions.compactMap(\.requiredSwitch).distinct()
    var ofOtherRows = switches.flatMap { reference in
      [true, false].map { TestCase.Check.dependence(on: reference, isOn: $0) }
    }
    ofOtherRows += row.conditions.compactMap(\.requiredChoice).distinct().flatMap(checks(of:))
    guard row.conditions.contains(where: \.isAboutDevice) else { return ofOtherRows }

    let reachesPage = availability.answers(forFile: id.file)
    let showsRow = availability.answers(for: id)
    func example(answering answer: Answer) -> Device? {
      let found = showsRow.indices.first { device in reachesPage[device] == .yes && showsRow[device] == answer }
      return found.map { device in availability.devices[device] }
    }
    let hidden = TestCase.Check.availability(isShown: false, example: example(answering: .no))
    guard !isAlwaysHidden(id) else { return [hidden] }
    return [.availability(isShown: true, example: example(answering: .yes)), hidden] + ofOtherRows
  }

  /// One with a value that shows the row, and one with a value that hides it.
  private func checks(of required: RequiredChoice) -> [TestCase.Check] {
    let hiding = bundle[required.row].offeredValues.first { value in !required.values.contains(value) }
    return [required.values.first, hiding].compacted().map { value in .choice(required, value) }
  }

  private func upgrades(after changes: [Change]) -> [TestCase.Check] {
    changes.flatMap { change -> [TestCase.Check] in
      guard let earlier = change.old else { return [] }
      return diff?.upgradesToTry(after: change).map { .upgrade($0, earlier: earlier) } ?? []
    }
  }

  private func subjectOfRemoval(_ change: Change) -> Subject? {
    guard change.kind == .removed, let setting = change.id, let row = change.old,
      diff?.old.bundle[row].control.takesInput == true
    else { return nil }
    var testCase = TestCase(.upgrade(.gone, earlier: row), of: setting.nameInPlan, on: row)
    testCase.isInSmokeTest = true
    return Subject(row: row, setting: setting, cases: [testCase], changes: [change])
  }
}

extension TestCase {
  fileprivate init(_ check: Check, of subject: String, on row: RowID) {
    let name = check.name?.percentEncoded(keeping: "-._\"")
    self.init(id: [subject, check.kind.rawValue, name].compacted().joined(separator: "/"), check: check, rows: [row])
  }
}

extension Row {
  /// Whether both rows offer the value as a choice, each under a title of its own.
  fileprivate func titlesOtherwise(_ input: TestCase.Input, than other: Row) -> Bool {
    guard case .value(let value) = input, self !== other, let own = choiceIndex(of: value),
      let others = other.choiceIndex(of: value)
    else { return false }
    return text(.choice, ofChoice: own)?.source != other.text(.choice, ofChoice: others)?.source
  }
}

extension SettingID {
  fileprivate var nameInPlan: String {
    let domain = property == nil ? store.domain ?? store.kind.rawValue : "property"
    let parts = store == .app ? [name] : [domain, name]
    return parts.map { $0.percentEncoded(keeping: "-._") }.joined(separator: ":")
  }
}

extension Answer {
  fileprivate func and(_ other: Answer) -> Answer { min(self, other) }

  fileprivate var negated: Answer {
    switch self {
    case .yes: .no
    case .no: .yes
    case .unknown: .unknown
    }
  }
}
