import Basics
import MustacheEngine
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsReports

/// One case of a test plan: what a tester does, and what should happen.
struct CaseContext: TemplateContext {
  let wording: CaseWording

  static let name = "Test case"
  static let variables = Variables<Self> {
    Variable("id", means: "Its name, which stays when rows move or are reworded", \.testCase.id)
    Variable("kind", means: "`fresh-install`, `value`, `availability` or `upgrade`", \.testCase.kind.rawValue)
    Variable("kindLabel", means: "The same in words", \.wording.kindLabel)
    Variable("steps", means: "What to do", \.steps)
    Variable("stepsOnPage", means: "The steps as sentences, without the one that only opens the page", \.stepsOnPage)
    Variable("stepsInStage", means: "The same, also without those that its stage shares", \.stepsInStage)
    Variable("expected", means: "What to expect", \.wording.expectation)
    Variable("warning", means: "Where the code disagrees with the bundle, a sentence on that", \.wording.warning)
    Variable(
      "launchArguments", means: "What sets its value at launch, quoted for a shell", \.wording.quotedLaunchArguments)
    Variable("isForRelease", means: "Whether a change calls for it", \.isForRelease)
    Variable("isInSmokeTest", means: "Whether `--depth smoke` keeps it", \.testCase.isInSmokeTest)
    Variable("shownOn", \.answers.pickerCode)
  }

  private var testCase: TestCase { wording.testCase }
  private var steps: [StepContext] { wording.steps.map(StepContext.init) }
  private var stepsOnPage: Phrase { sentences { step in !step.opensPage } }
  private var stepsInStage: Phrase { sentences { step in !step.opensPage && !step.isShared } }
  private var isForRelease: Bool { wording.subject.isForRelease(testCase) }

  private func sentences(ofStepsThat areKept: (CaseWording.Step) -> Bool) -> Phrase {
    wording.steps.filter(areKept).map(\.text.asSentence).joined(as: .sentences)
  }

  /// For each device of the picker, whether the case can be done on it.
  private var answers: [Answer] { wording.plan.testPlan.answers(for: testCase, of: wording.subject) }
}

/// One step of a test case.
struct StepContext: TemplateContext {
  let step: CaseWording.Step

  static let name = "Step"
  static let variables = Variables<Self> {
    Variable("text", means: "One thing to do, without a period", \.step.text)
    Variable("sentence", means: "The same with its period", \.step.text.asSentence)
    Variable("opensPage", means: "Whether it only follows the page’s `tapPath`", \.step.opensPage)
    Variable("isShared", means: "Whether it is among its stage’s `sharedSteps`", \.step.isShared)
  }
}
