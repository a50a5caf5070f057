import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

/// One bundle with everything that is worked out once and shown on many pages.
package final class Site: Sendable {
  package struct Options: Sendable {
    package var formats = SiteFormat.allCases
    /// Nil for all.
    package var languages: [LanguageID]?
    package var devices = Device.builtIn
    package var grades: [String: Linter.Grade] = [:]
    package var isOneOfSeveral = false

    package init() {}
  }

  package let bundle: SettingsBundle
  package let languages: [LanguageID]
  package let keys: [KeyEntry]
  package let findings: [Finding]
  package let notes: NoteBook
  let options: Options
  let design: Design
  let history: History?
  let values: DeviceValues
  let availability: Availability
  let coverage: Coverage
  let checks: TranslationChecks
  /// Errors and warnings that are written in a row itself.
  let problems: [RowID: [Finding]]
  /// For each page, how many distinct settings it has.
  let settingCounts: PerPage<Int>
  let problemCount: Int
  let conditionalCount: Int

  package init(
    _ bundle: SettingsBundle, design: Design, options: Options = Options(), notes: Notes = Notes(),
    history: History? = nil,
    values: [DeviceValues.File] = []
  ) {
    (self.bundle, self.design, self.options, self.history) = (bundle, design, options, history)
    languages = options.languages ?? Array(bundle.languages.indices)
    (findings, (keys, availability, coverage)) = inParallel(
      { bundle.lint(grades: options.grades, devices: options.devices) },
      { (bundle.keyIndex, Availability(bundle, devices: options.devices), Coverage(bundle)) })
    self.notes = NoteBook(notes, bundle: bundle, keys: keys)
    self.values = DeviceValues(values, bundle: bundle, keys: keys)
    checks = TranslationChecks(bundle, texts: coverage.texts)
    let loud = findings.filter { $0.severity != .note }
    problemCount = loud.count
    settingCounts = bundle.pages.mapValues(bundle.settingCount)
    let inRows = loud.compactMap { finding in
      finding.fault.row.flatMap { bundle.files[$0.file].path == finding.fault.file ? ($0, [finding]) : nil }
    }
    problems = Dictionary(inRows) { Array(($0 + $1).prefix(8)) }
    conditionalCount = CapabilitiesView.subjects(of: bundle, availability: availability, in: 0).count
  }

  /// The language that documents without one of their own link to.
  var home: LanguageID { languages.contains(0) ? 0 : languages[0] }

  /// Every image that some document shows.
  var images: [Image] {
    let bundles = [bundle] + (history?.steps.flatMap { [$0.diff.old.bundle, $0.diff.new.bundle] } ?? [])
    let inRows = bundles.flatMap(\.imageReferences).flatMap(\.image.all)
    return ((inRows + [bundle.app.icon]).compactMap { $0 } + notes.images).distinct(by: \.fileName)
  }
}
