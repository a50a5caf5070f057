import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

/// A bundle with everything that is worked out about it once, and then shown on many pages.
package struct BundleAnalysis: Sendable {
  package let bundle: SettingsBundle
  package let history: History?
  package let keys: [KeyEntry]
  package let availability: Availability
  package let rowsOfOtherBuilds: RowsOfOtherBuilds
  package let tapPaths: TapPaths
  package let rowNames: RowNames
  package let coverage: Coverage
  package let translationChecks: TranslationChecks
  /// Since the release before, where there is one.
  package let textNews: TextNews?
  package let findings: [Diagnostic]

  /// `lintGrades` are by rule name.
  package init(
    _ bundle: SettingsBundle,
    history: History? = nil,
    devices: [Device] = Device.builtIn,
    lintGrades: [String: Linter.Grade] = [:]
  ) {
    let linter = Linter(grades: lintGrades, devices: devices)
    let (checks, indexes) = inParallel(
      {
        let translations = TranslationChecks(bundle)
        return (translations: translations, findings: linter.findings(in: bundle, translationChecks: translations))
      },
      { (coverage: Coverage(bundle), keys: bundle.keyIndex, tapPaths: TapPaths(bundle)) })

    self.bundle = bundle
    self.history = history
    keys = indexes.keys
    availability = Availability(bundle, devices: devices)
    rowsOfOtherBuilds = RowsOfOtherBuilds(bundle)
    tapPaths = indexes.tapPaths
    rowNames = RowNames(bundle)
    coverage = indexes.coverage
    translationChecks = checks.translations
    textNews = history?.steps.first.map { step in TextNews(of: bundle, since: step.diff.old.bundle) }
    findings = checks.findings
  }

  /// Of the readable bundle. Users get no findings and no history of keys.
  package init(forUsers publicBundle: PublicBundle) {
    bundle = publicBundle.readable
    history = nil
    keys = []
    availability = Availability(bundle, devices: publicBundle.devices)
    rowsOfOtherBuilds = RowsOfOtherBuilds(bundle)
    tapPaths = TapPaths(bundle)
    rowNames = RowNames(bundle, for: .users)
    coverage = Coverage(bundle)
    translationChecks = TranslationChecks(bundle)
    textNews = nil
    findings = []
  }

  /// Every case. It is worked out on demand, because it takes long and only the plan shows it.
  package func wholePlan(in language: LanguageID) -> TestPlan {
    TestPlan(bundle, language: language, availability: availability, diff: history?.steps.first?.diff)
  }
}
