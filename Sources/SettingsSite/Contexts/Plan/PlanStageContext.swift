import Basics
import MustacheEngine
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsReports
import SettingsWording

/// What all parts of one plan share.
struct PlanSource {
  let plan: PlanWording
  /// Nil outside a site, where rows have no addresses.
  let viewpoint: Viewpoint?
  /// A row's note in the document's format.
  let note: (TestPlan.Subject) -> String?

  /// `opensPlan` says that nothing stands before these.
  func contexts(of groups: [[TestPlan.Subject]], opensPlan: Bool) -> [PlanGroupContext] {
    groups.enumerated().map { position, subjects in
      PlanGroupContext(source: self, subjects: subjects, opensPlan: opensPlan && position == 0)
    }
  }
}

/// A part of a test run, with the steps that its cases share.
struct PlanStageContext: TemplateContext {
  let source: PlanSource
  let stage: PlanStage
  let opensPlan: Bool

  static let name = "Stage of a plan"
  static let variables = Variables<Self> {
    Variable("stage", means: "`fresh-install`, `settings` or `upgrade`", \.stage.kind.rawValue)
    Variable("title", means: "The same in words", \.stage.title)
    Variable("sharedSteps", means: "What to do once, before its cases", \.sharedSteps)
    Variable("isChecklist", means: "Whether it has one case for each row, and that is only a look", \.isChecklist)
    Variable("groups", means: "The pages that have cases in it", \.groups)
  }

  private var isChecklist: Bool { stage.kind != .settings }
  private var groups: [PlanGroupContext] { source.contexts(of: stage.groups, opensPlan: opensPlan) }

  private var sharedSteps: [SharedStepContext] {
    stage.steps.enumerated().map { index, step in SharedStepContext(step: step, number: index + 1) }
  }
}

/// One thing to do before a stage's cases.
struct SharedStepContext: TemplateContext {
  let step: PlanStage.Step
  let number: Int

  static let name = "Shared step"
  static let variables = Variables<Self> {
    Variable("number", means: "Its position, from 1", \.number)
    Variable("sentence", means: "One thing to do", \.step.text.asSentence)
    Variable("caseID", means: "The `id` of the case that needs it, if only one does", \.step.caseID)
  }
}

/// The part of a test plan for one page.
struct PlanGroupContext: TemplateContext {
  let source: PlanSource
  /// The page's rows that have cases. There is at least one.
  let subjects: [TestPlan.Subject]
  let opensPlan: Bool

  static let name = "Page of a plan"
  static let variables = Variables<Self> {
    Variable("title", means: "The page’s title", \.title)
    Variable("tapPath", means: "What to tap to get there", \.tapPath)
    Variable("subjects", means: "Its rows that have cases", \.subjectContexts)
  }

  private var title: Phrase { source.plan.pageTitle(of: subjects[0]) }
  private var tapPath: Phrase? { source.plan.tapPath(to: subjects[0]) }

  private var subjectContexts: [PlanSubjectContext] {
    subjects.enumerated().map { position, subject in
      PlanSubjectContext(source: source, subject: subject, opensPlan: opensPlan && position == 0)
    }
  }
}

/// The part of a test plan for one row.
struct PlanSubjectContext: TemplateContext {
  let source: PlanSource
  let subject: TestPlan.Subject
  let opensPlan: Bool

  static let name = "Row of a plan"
  static let variables = Variables<Self> {
    Variable("title", means: "The row’s title", \.title)
    Variable("key", means: "Its key, if it is a setting", \.subject.setting?.wholeKey?.key)
    Variable("href", means: "In a site, its address", \.address)
    Variable("news", means: "What the release did to it", \.subject.changes.first?.kind.label)
    Variable("note", means: "Your note on its key, rendered in the document’s format", \.note)
    Variable("quotedNote", \.quotedNote)
    Variable("cases", means: "Its cases", \.cases)
    Variable("opensPlan", \.opensPlan)
  }

  private var title: Phrase { source.plan.title(of: subject) }
  private var cases: [CaseContext] { source.plan.wordings(of: subject).map(CaseContext.init) }
  private var note: String? { source.note(subject) }

  /// As a block quote in Markdown.
  private var quotedNote: String? {
    let lines = note?.split(on: "\n", keepingEmpty: true)
    return lines?.map { line in line.isEmpty ? ">" : "> " + line }.joined(separator: "\n")
  }

  /// Nil outside a site, and for a row that the release has removed.
  private var address: String? {
    guard let viewpoint = source.viewpoint, !subject.isGone else { return nil }
    return viewpoint.address(of: subject.row)
  }
}

extension TestPlan.Subject {
  /// What a note about it would be about.
  package var noteSubject: Note.Subject? {
    setting?.wholeKey.map { id in .key(id.key) }
  }
}
