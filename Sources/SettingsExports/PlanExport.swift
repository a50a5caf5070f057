import Basics
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsReports
import SettingsSite

/// A test plan in the formats of `prefdoc plan`. All have the cases in the order of a test run.
package struct PlanExport {
  private let plan: PlanWording
  private let notes: NoteBook
  private let language: LanguageID
  private let speaker: Speaker

  package init(_ plan: PlanWording, notes: NoteBook, language: LanguageID, speaker: Speaker) {
    self.plan = plan
    self.notes = notes
    self.language = language
    self.speaker = speaker
  }

  private func note(on subject: TestPlan.Subject) -> Note? {
    subject.noteSubject.flatMap { key in notes.note(about: key, in: language) }
  }

  private func cases(in stage: PlanStage) -> [CaseWording] {
    stage.groups.joined().flatMap(plan.wordings)
  }

  package func markdown(with templates: Templates) throws(Diagnostic) -> ExportedFile {
    ExportedFile(markdown: try templates.renderToPaste(TaskListContext(plan: plan, notes: note(on:)), by: speaker))
  }

  /// The site's script writes the same columns, and reads them back.
  package var csv: ExportedFile {
    let header = [
      "id", "kind", "page", "setting", "key", "steps", "expected", "launchArguments", "result", "comment", "note",
      "app", "appID", "version",
    ]
    let records = plan.stages.flatMap { stage in
      cases(in: stage).enumerated().map { position, wording in
        record(of: wording, after: position == 0 ? stage.steps : [])
      }
    }
    return CSV.file(header: header, records: records)
  }

  private func record(of wording: CaseWording, after stageSteps: [PlanStage.Step]) -> [String?] {
    let app = plan.bundle.app
    let steps = stageSteps.map(\.text) + wording.steps.filter { step in !step.isShared }.map(\.text)
    let leftToTester: String? = nil
    return [
      wording.testCase.id,
      wording.testCase.kind.rawValue,
      speaker.say(plan.pageTitle(of: wording.subject)),
      speaker.say(plan.title(of: wording.subject)),
      wording.subject.setting?.wholeKey?.key,
      speaker.say(steps.map(\.asSentence).joined(as: .sentences)),
      speaker.say(wording.wholeExpectation),
      wording.launchArgumentsInCell,
      leftToTester,
      leftToTester,
      note(on: wording.subject)?.plainText,
      app.name,
      app.identifier,
      // A spreadsheet would make 2.10 into 2.1, and 3.7.3 into a date.
      app.version.map { version in "v" + version },
    ]
  }

  /// Each case has all its steps, so that it can be done by itself.
  package var json: ExportedFile {
    let cases = plan.stages.flatMap(cases(in:)).map { wording -> JSON in
      let setting = wording.subject.setting
      let record: JSON = [
        "id": wording.testCase.id,
        "kind": wording.testCase.kind.rawValue,
        "key": setting?.wholeKey?.key,
        "domain": setting?.store.domain,
        "title": speaker.sayAsData(plan.title(of: wording.subject)),
        "value": wording.storedValue,
        "steps": wording.steps.map(\.text).map(speaker.sayAsData),
        "expected": speaker.sayAsData(wording.wholeExpectation),
        "note": note(on: wording.subject)?.plainText,
        "isLikelyToFail": wording.warning != nil,
        "launchArguments": wording.launchArguments,
      ]
      return record.adding(whereSet: ["field": setting?.field, "property": setting?.property])
    }
    return ExportedFile(json: ["formatVersion": 1, "cases": cases], listing: "cases")
  }
}
