import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsReports
import Synchronization

/// A site's test plans. They take long to work out, and many documents show them, so each is made once, on demand.
final class SitePlans: Sendable {
  private let analysis: BundleAnalysis
  private let representatives: PerLanguage<LanguageID>
  private let plans = Mutex<[LanguageID: TestPlan]>([:])
  private let data = Mutex<PlanData?>(nil)

  init(_ analysis: BundleAnalysis) {
    self.analysis = analysis
    let bundle = analysis.bundle
    var firstByFiles: [[FileID]: LanguageID] = [:]
    representatives = bundle.languages.mapIDs { language in
      let files = bundle.pages.flatMap { page in page.shownFiles[language] }
      let first = firstByFiles[files] ?? language
      firstByFiles[files] = first
      return first
    }
  }

  /// The first language with the same cases. Only a language with page files of its own has others.
  func representative(of language: LanguageID) -> LanguageID {
    representatives[language]
  }

  func plan(in language: LanguageID) -> TestPlan {
    plans.withLock { plans in
      let plan = plans[language] ?? analysis.wholePlan(in: language)
      plans[language] = plan
      return plan
    }
  }

  /// For a server, which is asked for its files one by one. It calls `make` the first time.
  func data(_ make: () throws(Diagnostic) -> PlanData) throws(Diagnostic) -> PlanData {
    try data.withLock { data throws(Diagnostic) in
      if let data { return data }
      let made = try make()
      data = made
      return made
    }
  }
}
