import Basics
import MustacheEngine
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// One file of a page, as a mocked screen.
struct ScreenContext: TemplateContext {
  let id: FileID
  let viewpoint: Viewpoint

  private static let longestOtherValue = 200

  static let name = "Screen"
  static let variables = Variables<Self> {
    Variable("file", means: "Its path in the bundle, or that of its source in the project", \.file.path)
    Variable("variant", means: "The name on its tab", \.nameOnTab)
    Variable("fileCondition", means: "The devices that use it, in words", \.file.condition?.words)
    Variable("shownOn", \.answers.pickerCode)
    Variable("way", means: "What to tap to get there") { $0.viewpoint.tapPath(to: $0.id) }
    Variable("barTitle", means: "The title that the device shows above it") { $0.viewpoint.title(of: $0.file.page) }
    Variable("barBack", means: "The title behind its back button, if it has one", \.titleOfParent)
    Variable("hasControls") { screen in screen.file.rows.contains(where: \.control.takesInput) }
    Variable("hasUnknownPositions") { screen in screen.file.rows.contains(where: \.hasUnknownPosition) }
    Variable("failure", means: "Set if the file cannot be read", \.failure)
    Variable("sections", means: "Its rows, by section", \.sections)
    // Only templates that were ejected from version 1.0 use this.
    Variable("hasRows") { !$0.file.rows.isEmpty }
    Variable("hasSettings", \.hasSettings)
    Variable("hasBriefRows", \.hasBriefRows)
    Variable("keyWidth", means: "The length of its longest key", \.longestKeyLength)
    Variable("isInApp") { $0.file.lookupRules == .inapp && !$0.isReadByCode }
    Variable("isReadByCode", means: "Whether only the app’s own code reads it", \.isReadByCode)
    Variable("isWrittenByBuild", means: "Whether a build script writes it") { $0.file.source.buildEffect == .written }
    Variable("isRewrittenByBuild", means: "Whether one changes its rows") { $0.file.source.buildEffect == .rewritten }
    Variable("view", means: "For one of the app’s own screens, the type that makes it", \.file.source.view)
    Variable("hasDependentRows", \.hasDependentRows)
    Variable("editsListItem", \.file.editsListItem)
    Variable("needsAppIdentifier", \.needsAppIdentifier)
    Variable("pageKeys", \.otherKeys)
  }

  private var bundle: SettingsBundle { viewpoint.bundle }
  private var file: PageFile { bundle.files[id] }

  /// For each device of the picker, whether it shows this file.
  private var answers: [Answer] { viewpoint.site.availability.answers(forFile: id) }

  /// Users know the standard version by the app that shows it.
  private var nameOnTab: Phrase {
    let hasInAppVersion = bundle.pages[file.page].files.contains { other in bundle.files[other].variant.isInApp }
    let isInSettingsApp = hasInAppVersion && file.variant.suffix.isEmpty
    return viewpoint.site.audience == .users && isInSettingsApp ? Words.device.settings : file.variant.label
  }

  private var titleOfParent: Phrase? { bundle.parent(of: file.page).map(viewpoint.title) }
  private var isReadByCode: Bool { file.source.codeUse == .readsPage }

  private var hasSettings: Bool {
    file.rows.contains { row in row.setting?.wholeKey != nil }
  }

  private var hasBriefRows: Bool {
    bundle.rowIDs(in: id).contains { row in viewpoint.detailsForm(of: row) == .brief }
  }

  private var hasDependentRows: Bool {
    file.rows.flatMap(\.conditions).contains { condition in condition.requiredChoice != nil }
  }

  private var longestKeyLength: Int {
    let keyLengths = file.rows.compactMap(\.key?.count)
    return keyLengths.max() ?? 0
  }

  private var failure: FailureContext? {
    guard let failure = file.source.failure else { return nil }
    return FailureContext(failure: failure, location: bundle.location)
  }

  /// The keys at the plist's top level that the site shows nowhere else.
  private var otherKeys: [OtherKeyContext] {
    file.source.otherKeys.map { entry in OtherKeyContext(entry: entry, longestLiteral: Self.longestOtherValue) }
  }

  /// Whether the commands that set the rows' values have a placeholder where the app's identifier belongs.
  private var needsAppIdentifier: Bool {
    let rows = bundle.rows(on: bundle.pages[file.page])
    let hasCommands = !bundle.app.hasCustomStore && rows.contains { row in row.plainSetting != nil }
    return hasCommands && file.belongsToApp && bundle.app.identifier == nil
  }

  private var sections: [SectionContext] {
    let tapPath = viewpoint.tapPath(to: id)
    return file.sections.map { rowIndices in
      SectionContext(file: id, rowIndices: rowIndices, tapPath: tapPath, viewpoint: viewpoint)
    }
  }
}
