import Basics
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// A test plan in phrases, for `prefdoc plan` and for the site. They serve every language that has these cases.
package final class PlanWording {
  package let testPlan: TestPlan
  /// The step from the release before, where there is one.
  package let step: History.Step?
  /// The one device that the plan is for.
  package let device: Device?
  package let depth: TestPlan.Depth

  private(set) lazy var rowsOfOtherBuilds = RowsOfOtherBuilds(bundle)
  private let tapPaths: TapPaths
  private lazy var earlierTapPaths = earlierBundle.map(TapPaths.init) ?? tapPaths
  private var rowsOfLastFile: (file: FileID, bySetting: [SettingID?: [Row]])?

  // Each text is one phrase wherever it stands, so that the site's data holds it once.
  private var pathsByFile: [FileID: Phrase] = [:]
  private var titles: [RowID: Phrase] = [:]
  private var texts: [TextID: Phrase] = [:]

  package init(
    _ testPlan: TestPlan, step: History.Step?, tapPaths: TapPaths, device: Device? = nil, depth: TestPlan.Depth = .full
  ) {
    self.depth = depth
    self.testPlan = testPlan
    self.step = step
    self.tapPaths = tapPaths
    self.device = device
  }

  package var bundle: SettingsBundle { testPlan.bundle }
  var earlierBundle: SettingsBundle? { step?.diff.old.bundle }
  var currentName: Phrase { bundle.app.version.map(Phrase.release) ?? Words.step.thisRelease }
  /// Only cases of an upgrade ask for it, and there are none without a release before.
  var earlierName: Phrase { .release(step?.from ?? "") }

  private lazy var isTweak = bundle.files.allSatisfy { file in !file.belongsToApp }

  /// What the cases before have stored must not be taken for the earlier release's.
  var stepsToInstallEarlier: [Phrase] {
    guard isTweak else { return [Words.step.startOver(release: earlierName)] }
    return [Words.step.resetTweak, Words.step.installEarlier(release: earlierName)]
  }

  var upgradeStep: Phrase { Words.step.installOver(release: currentName) }

  var freshInstallStep: Phrase {
    guard !isTweak else { return Words.step.resetTweak }
    guard let configurations = bundle.build.onlyConfigurations.nonEmpty else {
      return Words.step.install(release: currentName)
    }
    let names = configurations.map(Phrase.name).listed(.or, limit: 4)
    return Words.step.installBuild(configurations: names, release: currentName)
  }

  /// The release that has the subject's row.
  func bundle(of subject: TestPlan.Subject) -> SettingsBundle {
    subject.isGone ? earlierBundle ?? bundle : bundle
  }

  /// In the same file, with the row itself.
  func rows(sharingSettingWith id: RowID) -> [Row] {
    // Cases come page by page, so only one file's rows are kept.
    if rowsOfLastFile?.file != id.file {
      rowsOfLastFile = (id.file, Dictionary(grouping: bundle.files[id.file].rows, by: \.setting))
    }
    return rowsOfLastFile?.bySetting[bundle[id].setting] ?? []
  }

  /// The subjects of each page and way to it. A page's in-app file is reached in another way, so it stands apart.
  package func groupedByWay(_ subjects: [TestPlan.Subject]) -> [[TestPlan.Subject]] {
    var ways: [FileID: [Phrase]] = [:]
    let groups = subjects.grouped { subject -> [Phrase] in
      guard !subject.isGone else { return [] }
      let file = subject.row.file
      let way = ways[file] ?? [.name(bundle.page(of: subject.row).slug), tapPaths.path(to: file, in: .development)]
      ways[file] = way
      return way
    }
    return groups.map(\.members)
  }

  package func wordings(of subject: TestPlan.Subject) -> [CaseWording] {
    subject.cases.map { CaseWording(plan: self, subject: subject, testCase: $0) }
  }
}

/// The app's own texts.
extension PlanWording {
  package func title(of subject: TestPlan.Subject) -> Phrase {
    let row = subject.row
    guard !subject.isGone else { return inEarlierRelease { bundle, language in bundle.title(of: row, in: language) } }
    let title = titles[row] ?? .byLanguage { [tapPaths] language in tapPaths.label(of: row, in: language) }
    titles[row] = title
    return title
  }

  package func pageTitle(of subject: TestPlan.Subject) -> Phrase {
    guard !subject.isGone else { return Words.plan.removedSettings }
    let page = bundle.pageID(of: subject.row)
    return .byLanguage { [tapPaths] language in tapPaths.distinctTitle(of: page, in: language) }
  }

  /// Nil for a setting that is gone.
  package func tapPath(to subject: TestPlan.Subject) -> Phrase? {
    subject.isGone ? nil : tapPath(to: subject.row.file)
  }

  func tapPath(to file: FileID) -> Phrase {
    let path = pathsByFile[file] ?? .byLanguage { [tapPaths] language in tapPaths.path(to: file, in: language) }
    pathsByFile[file] = path
    return path
  }

  /// In the release before.
  func tapPath(toEarlier file: FileID) -> Phrase {
    inEarlierRelease { [earlierTapPaths] _, language in earlierTapPaths.path(to: file, in: language) }
  }

  func title(ofOtherRow row: RowID) -> Phrase {
    .byLanguage { [bundle] language in bundle.title(of: row, in: language) }
  }

  func words(of use: TextUse) -> Phrase {
    let words = texts[use.id] ?? .byLanguage { [bundle] language in .appText(bundle[use].words(in: language)) }
    texts[use.id] = words
    return words
  }

  /// The release before has its own list of languages.
  func inEarlierRelease(_ phrase: @escaping (SettingsBundle, LanguageID) -> Phrase) -> Phrase {
    let earlier = earlierBundle ?? bundle
    return .byLanguage { [bundle] language in phrase(earlier, earlier.language(matching: bundle.languages[language])) }
  }
}
