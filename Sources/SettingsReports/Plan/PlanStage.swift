import Basics
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// A part of a test run: steps that are done once, and the cases that build on them.
package struct PlanStage {
  /// The raw values are those of `data-stage`.
  package enum Kind: String {
    case freshInstall = "fresh-install"
    case settings, upgrade
  }

  /// One thing to do before the cases.
  package struct Step {
    /// Without a period.
    package let text: Phrase
    /// The id of the one case that needs it, if there is such a case.
    package var caseID: String?
  }

  package let kind: Kind
  package let title: Phrase
  package let steps: [Step]
  /// By page, and each with only the cases of this stage.
  package let groups: [[TestPlan.Subject]]
}

extension PlanWording {
  /// The order of a test run: one fresh install, then each setting on that install, and then the upgrade.
  package var stages: [PlanStage] {
    let fresh = freshInstallStage
    return [fresh, settingsStage(isFirst: fresh == nil)].compacted() + upgradeStages
  }

  private func subjects(keeping kinds: TestCase.Kind...) -> [TestPlan.Subject] {
    testPlan.keeping { _, testCase in kinds.contains(testCase.kind) }.subjects
  }

  private var freshInstallStage: PlanStage? {
    guard let subjects = subjects(keeping: .freshInstall).nonEmpty else { return nil }
    let steps = [freshInstallStep, Words.step.checkDefaults].map { text in PlanStage.Step(text: text) }
    let groups = passes(over: subjects).flatMap(groupedByWay)
    return PlanStage(kind: .freshInstall, title: Words.plan.freshInstall, steps: steps, groups: groups)
  }

  /// To see some rows, a tester must change another setting. They wait until that one's default has been checked.
  private func passes(over subjects: [TestPlan.Subject]) -> [[TestPlan.Subject]] {
    guard bundle.files.contains(where: \.hasConditionalRows) else { return [subjects] }
    var uncheckedCounts: [SettingID?: Int] = [:]
    for subject in subjects { uncheckedCounts[subject.setting, default: 0] += 1 }
    var waiting = subjects.map { subject in
      (subject: subject, settingsToChange: wordings(of: subject).flatMap(\.settingsToChange))
    }

    let mostPasses = 8
    var passes: [[TestPlan.Subject]] = []
    while !waiting.isEmpty, passes.count < mostPasses {
      var ready: [TestPlan.Subject] = []
      waiting = waiting.filter { subject, settingsToChange in
        let mustWait = settingsToChange.contains { other in
          other != subject.setting && uncheckedCounts[other, default: 0] > 0
        }
        if !mustWait {
          ready.append(subject)
          uncheckedCounts[subject.setting, default: 0] -= 1
        }
        return mustWait
      }
      passes.append(ready)
    }
    // Rows that wait for each other have no right order.
    return passes + [waiting.map(\.subject)]
  }

  private func settingsStage(isFirst: Bool) -> PlanStage? {
    guard let subjects = subjects(keeping: .value, .availability).nonEmpty else { return nil }
    let ordered = subjects.map { subject in
      // Choosing what is chosen already stores nothing. Last, it also leaves the setting as it was found.
      let values = subject.cases.filter { testCase in testCase.kind == .value }
      let others = subject.cases.filter { testCase in testCase.kind != .value }
      return subject.with(values.movingToFront(where: testPlan.changesSetting) + others)
    }
    let step = PlanStage.Step(text: isFirst ? freshInstallStep : Words.step.goOn)
    return PlanStage(kind: .settings, title: Words.plan.eachSetting, steps: [step], groups: groupedByWay(ordered))
  }

  /// A setting holds one value, so only one with several upgrade cases calls for another upgrade.
  private var upgradeStages: [PlanStage] {
    let subjects = subjects(keeping: .upgrade)
    let roundCount = subjects.map(\.cases.count).max() ?? 0
    return (0..<roundCount).map { round in
      let inRound = subjects.compactMap { subject in subject.cases[safe: round].map { own in subject.with([own]) } }
      let groups = groupedByWay(inRound)
      let preparations = groups.joined().flatMap(wordings).compactMap { wording in
        wording.preparation.map { text in PlanStage.Step(text: text, caseID: wording.testCase.id) }
      }
      let opening = stepsToInstallEarlier.map { text in PlanStage.Step(text: text) }
      let closing = [upgradeStep, Words.step.checkUpgraded].map { text in PlanStage.Step(text: text) }
      let position = roundCount == 1 ? nil : Words.text.share(part: .number(round + 1), total: .number(roundCount))
      return PlanStage(
        kind: .upgrade, title: Words.plan.upgrade.withDetail(position), steps: opening + preparations + closing,
        groups: groups)
    }
  }
}

extension PageFile {
  fileprivate var hasConditionalRows: Bool { rows.contains { row in !row.conditions.isEmpty } }
}
