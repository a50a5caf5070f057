import Basics
import MustacheEngine
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsReports
import SettingsWording

/// The site's document with the test plan. In HTML, the script puts the cases in.
struct PlanContext: DocumentContext {
  private let list: TaskListContext

  init(viewpoint: Viewpoint) {
    list = TaskListContext(viewpoint: viewpoint)
  }

  static let template = "plan"
  static let name = "Test plan"
  static let variables = Variables<Self> {
    Including(\.list)
  }
}

/// The cases of the HTML plans, which all languages share.
struct PlanCasesContext: DocumentContext {
  private let list: TaskListContext

  init(viewpoint: Viewpoint) {
    list = TaskListContext(viewpoint: viewpoint)
  }

  static let template = "plan-cases"
  static let formats = [SiteFormat.html]
  static let name = "Cases of a test plan"
  static let variables = Variables<Self> {
    Including(\.list)
  }
}

/// A test plan's cases, by stage, page and row.
package struct TaskListContext: StandaloneContext {
  private let source: PlanSource

  package init(plan: PlanWording, notes: @escaping (TestPlan.Subject) -> Note?) {
    source = PlanSource(plan: plan, viewpoint: nil) { subject in notes(subject)?.markdownToPaste }
  }

  init(viewpoint: Viewpoint) {
    let site = viewpoint.site
    let language = viewpoint.languages.shared { language in site.plans.representative(of: language) }
    let plan = PlanWording(site.plans.plan(in: language), step: site.history?.steps.first, tapPaths: site.tapPaths)
    source = PlanSource(plan: plan, viewpoint: viewpoint) { subject in
      subject.noteSubject.flatMap(viewpoint.note(about:))?.body
    }
  }

  package static let template = "task-list"
  package static let name = "Task list"
  package static let variables = Variables<Self> {
    Variable("release", means: "The app’s name and version", \.release)
    Variable("earlierRelease", means: "The release that it is compared with", \.earlierRelease)
    Variable("when", means: "When the changes came, such as “in 2.0”", \.plan.step?.when)
    Variable("changedScope", \.changedScope)
    Variable("device", means: "With `--device`, its name", \.plan.device?.label)
    Variable("onlyConfigurations", means: "The builds that have the bundle, if others do not", \.onlyConfigurations)
    Variable("isSmokeTest", means: "Whether it has `--depth smoke`", \.isSmokeTest)
    Variable("stages", means: "The cases in the order of a test run", \.stages)
    Variable("groups", means: "The same cases by page alone, each to be done with all its `steps`", \.groups)
    Variable("appName", \.plan.bundle.app.name)
    Variable("appID", \.plan.bundle.app.identifier)
    Variable("hasCases") { !$0.subjects.isEmpty }
    Variable("hasLaunchArguments", means: "Whether any case has them", \.hasLaunchArguments)
  }

  private var plan: PlanWording { source.plan }
  private var isSmokeTest: Bool { plan.depth == .smoke }

  /// The rows that have cases.
  private var subjects: [TestPlan.Subject] { plan.testPlan.subjects }

  private var onlyConfigurations: Phrase? { plan.bundle.onlyConfigurationsInWords }
  private var earlierRelease: Phrase? { (plan.step?.from).map(Phrase.release) }
  private var changedScope: Phrase? { plan.step?.words(in: Words.plan.changedIn, since: Words.plan.changedSince) }

  private var release: Phrase {
    .byLanguage { [bundle = plan.bundle] language in
      let name = bundle.app.title(in: bundle.languages[language])
      guard let version = bundle.app.version else { return name }
      return Words.plan.release(app: name, version: .name(version))
    }
  }

  private var hasLaunchArguments: Bool {
    subjects.contains { subject in
      plan.wordings(of: subject).contains { wording in wording.launchArguments != nil }
    }
  }

  private var stages: [PlanStageContext] {
    plan.stages.enumerated().map { position, stage in
      PlanStageContext(source: source, stage: stage, opensPlan: position == 0)
    }
  }

  private var groups: [PlanGroupContext] { source.contexts(of: plan.groupedByWay(subjects), opensPlan: true) }
}
