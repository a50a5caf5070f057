import Basics
import PropertyLists
import SettingsGraph
import SourceCode
import SwiftViews

/// Reads the source of the product that ships a bundle, and says what it does with each key.
struct CodeReader {
  private let project: HostProject
  private let scope: SourceScope
  private let rows: BundleRows
  private var evidence: KeyEvidence
  /// With places as messages name them.
  private(set) var warnings: [Diagnostic] = []
  /// The view of the app's first settings screen, if that was looked for.
  let unreadTopView: String?
  /// Whether a key that was not found can be called unread.
  private var isSearchComplete = true
  /// Whether source that was not understood may supply any key's default.
  private var mayLackRegistrations = false
  /// The files of the target that the input lacks, if they are so few that the rules may still speak.
  private var absentFiles: [String] = []
  private let wrongStores: WrongStores
  /// Whether the app gives InAppSettingsKit a store of its own, whose values are not those of the user defaults.
  private let hasOwnStore: Bool
  private let hasConfiguredStore: Bool

  private static let mostWarningsAboutFiles = 5
  private static let mostAbsentFiles = 3
  /// Where fewer of the keys are found, the code most likely reads them in a way that is not understood.
  private static let leastShareFound = 0.2
  private static let storeBases = ["IASKAbstractSettingsStore", "IASKSettingsStoreFile"]
  private static let vendorFolders: Set = [
    "vendor", "vendors", "thirdparty", "3rdparty", "external", "externals", "libraries", "libs", "frameworks",
    "submodules", "dependencies",
  ]

  /// Nil where the project has no source.
  init?(_ project: HostProject, rows: BundleRows, app: AppInfo, looksForScreens: Bool) throws(Diagnostic) {
    let scope = SourceScope(project)
    let hasNativeSource = (scope.main + scope.companions).contains { path in !SourceLanguage.isHeader(path) }
    guard hasNativeSource || !scope.searchable.isEmpty else { return nil }

    let sources = try LexedSources(scope, in: project)
    let companions = Set(scope.companions)
    let viewFiles = looksForScreens ? sources.files.filter { file in !companions.contains(file.path) } : []
    var facts: CodeFacts
    (facts, unreadTopView) = inParallel(
      { CodeFacts(of: sources.files, wantedKeys: Set(rows.settings.map(\.key))) },
      { Self.topView(in: viewFiles) })
    // What is registered holds for one process only.
    facts.bulkRegistrations.removeAll { registration in companions.contains(registration.place.file) }

    self.project = project
    self.scope = scope
    self.rows = rows
    hasConfiguredStore = app.hasCustomStore
    hasOwnStore =
      rows.files.contains(where: \.isShownInApp)
      && sources.files.contains { file in file.hasAny(ofNames: Self.storeBases) }
    evidence = KeyEvidence(
      facts.uses, defaults: try DefaultSources(facts, rows: rows, project: project), rows: rows,
      companions: companions, isTweak: project.isTweak, appIdentifier: app.identifier)

    let faults = sources.failures + sources.files.compactMap(\.fault)
    let unlexed = faults.compactMap(\.place?.file)
    let keysToSearch = rows.settings.filter(evidence.isUnfound) + rows.settings.filter(evidence.isReadOnlyElsewhere)
    let mentions = try SpellingSearch.mentions(
      of: Set(keysToSearch.map(\.key)), in: scope.searchable + unlexed, of: project.files)
    // Scripts that have none of the keys are most likely not the app's.
    guard hasNativeSource || !mentions.isEmpty else { return nil }
    evidence.add(mentions)
    wrongStores = WrongStores(
      evidence: evidence, suitesReadByUnknownKey: facts.suitesReadByUnknownKey,
      prefixedReads: try PrefixedReads(of: mentions, among: scope.searchable, in: project.files))
    warn(about: faults)
    mayLackRegistrations = sources.mayHideRegistrations
    judgeCompleteness(unreadable: sources.unreadPaths)
  }

  private static func topView(in files: [SourceFile]) -> String? {
    let swiftFiles = files.filter(\.path.isSwiftPath)
    guard swiftFiles.contains(where: { file in file.hasAny(ofNames: ["SwiftUI"]) }) else { return nil }
    return Screens(in: swiftFiles, top: nil)?.all.first?.view
  }

  func suppliedValue(of setting: SettingID) -> FreshStart.Supply? {
    FreshStart(of: setting, evidence: evidence).supply
  }

  /// With no value withheld.
  func code(of setting: SettingID) -> KeyCode {
    code(of: setting, hasAllSource: absentFiles.isEmpty)
  }

  func index(of reading: ReadingOptions.CodeReading, secretKeys: SecretKeys) -> CodeIndex {
    func guardedCode(of setting: SettingID, isPrivate: Bool = false, isPresumed: Bool = false) -> KeyCode {
      code(of: setting, hasAllSource: isPresumed || absentFiles.isEmpty).withholding { value in
        // The items of a list are dictionaries, which can have secure fields of their own.
        let innerKeys = value.withNestedValues.compactMap(\.dictionary).flatMap(\.written).map(\.key)
        return isPrivate || ([setting.key] + innerKeys).contains(where: secretKeys.contains)
      }
    }
    let codeOnlyKeys = (reading == .keysOfBundle ? [] : evidence.codeOnlySettings).map { setting in
      let code = guardedCode(of: setting, isPrivate: reading != .allKeys)
      return CodeOnlyKey(id: setting, code: code, isVendored: code.places.allSatisfy(Self.isVendored))
    }
    let gap = absentFiles.nonEmpty.map { paths in
      let presumed = rows.settings.map { setting in (setting, guardedCode(of: setting, isPresumed: true)) }
      return SourceGap(paths: paths, presumedSettings: Dictionary(uniqueKeysWithValues: presumed))
    }
    return CodeIndex(
      settings: Dictionary(uniqueKeysWithValues: rows.settings.map { setting in (setting, guardedCode(of: setting)) }),
      codeOnlyKeys: codeOnlyKeys,
      displayRoot: project.input.location,
      gap: gap)
  }

  private static func isVendored(_ place: CodePlace) -> Bool {
    place.place.file.folder.pathParts.contains { part in vendorFolders.contains(part.folded) }
  }

  private func code(of setting: SettingID, hasAllSource: Bool) -> KeyCode {
    let uses = evidence.uses(of: setting.key)
    let start = FreshStart(of: setting, evidence: evidence)
    let isSearched = isSearchComplete && hasAllSource
    let use = use(of: setting, isSearched: isSearched)
    let isUnfound = rows.isOnScreen(setting) && evidence.isUnfound(setting)
    let mayLackEvidence = use == .unknown || mayLackRegistrations || !hasAllSource
    // The evaluator has missed a declaration that gives a screen's row its default.
    let missesDeclaration = rows.rows(of: setting).contains { located in located.row.defaultOrigin == .code }
    let isUnsetForLackOfEvidence = start.value.kind == .unset && (mayLackEvidence || missesDeclaration || isUnfound)
    let isShownInApp = rows.rowsInBundle(of: setting).contains(where: \.file.isShownInApp)
    let isInOwnStore = hasConfiguredStore || (hasOwnStore && isShownInApp)
    let isStartBeyondSource = isInOwnStore || scope.isGuessed
    let mayJudgeStore = isSearched && !isStartBeyondSource && !project.isTweak
    return KeyCode(
      use: use,
      places: places(of: setting, uses: uses),
      fresh: isUnsetForLackOfEvidence || isStartBeyondSource ? .unknown(nil) : start.value,
      disagreeingFallbacks: isStartBeyondSource ? [] : start.disagreeingFallbacks,
      isReadAsNumber: uses.contains { use in use.action == .read(as: .number) },
      onlyValuesAskedFor: start.onlyValuesAskedFor,
      wrongStore: mayJudgeStore ? wrongStores.wrongStore(of: setting) : nil)
  }

  private func use(of setting: SettingID, isSearched: Bool) -> KeyCode.Use {
    if evidence.isNamed(setting) || rows.isOnScreen(setting) { return .yes }
    if !evidence.dynamicUses(of: setting).isEmpty { return .dynamic }
    return isSearched && !setting.isBeyondSource ? .no : .unknown
  }

  /// A word may well stand in the code for another reason, so mentions are listed only where nothing reads the key.
  private func places(of setting: SettingID, uses: [KeyUse]) -> [CodePlace] {
    let isReadFromStore = uses.contains { use in use.action.access == .read && use.suite != .untraced }
    let isRead = uses.contains { use in use.action.access == .read }
    let telling = uses.filter { use in
      if use.action.access == .mention { return !isRead }
      let isOnlyNamedLikeStore = use.suite == .untraced && !evidence.reaches(setting.store, from: use.suite)
      return !(isReadFromStore && isOnlyNamedLikeStore)
    }
    let computed = evidence.isNamed(setting) ? [] : evidence.dynamicUses(of: setting)
    let inCode = (telling + computed).map { use in CodePlace(use.place, access: use.action.access) }
    let fileValues = evidence.registeredFileValues(of: setting)
    let inFiles = fileValues.map { placed in CodePlace(placed.place, access: .register) }

    let byLine = (inCode + inFiles).distinct().sorted(on: { found in found.place.position?.line ?? 0 })
    let byPlace = byLine.sorted(on: \.place.file)
    return CodePlace.Access.allCases.flatMap { access in byPlace.filter { place in place.access == access } }
  }

  private mutating func warn(about faults: [Diagnostic]) {
    warnings += faults.prefix(Self.mostWarningsAboutFiles).map {
      project.warning($0, costing: "prefdoc only searches this file for key names")
    }
    let unnamedCount = faults.count - Self.mostWarningsAboutFiles
    if unnamedCount > 0 { warnings.append(.warning("\(counted(unnamedCount, "more source file")) cannot be parsed")) }
  }

  private mutating func judgeCompleteness(unreadable: [String]) {
    let settable = rows.settings.filter { setting in rows.canBeSet(setting) && !rows.isOnScreen(setting) }
    let settableCount = settable.count
    let foundCount = settableCount - settable.count(where: evidence.isUnfound)
    // Of one or two keys, all may well be misspelled. The code's own keys then show that it is understood.
    let mayAllBeMisspelled = settableCount <= 2 && !evidence.codeOnlySettings.isEmpty
    let hasHardlyAny = Double(foundCount) < Self.leastShareFound * Double(settableCount) && !mayAllBeMisspelled

    let absent = scope.missing + unreadable
    let message: String
    var fix: String?
    if absent.count > Self.mostAbsentFiles {
      mayLackRegistrations = true
      let files = "\(counted(absent.count, "source file")) of the target cannot be read, such as \(absent[0])"
      message = "\(files), so lint does not report unread-key or unregistered-default"
    } else if hasHardlyAny {
      let keys = "\(counted(settableCount, "key")) that users can change (\(settable.map(\.key).listed(limit: 4)))"
      let share = foundCount == 0 ? "none" : "only \(foundCount)"
      message = "the bundle has \(keys), and prefdoc found \(share) in the source"
      fix = """
        Read-only rows and keys on SwiftUI screens are not counted. With so few found, prefdoc may be missing some of \
        your code, so lint does not report unread-key. If the code is elsewhere, pass --project or --target.
        """
    } else {
      absentFiles = absent
      return
    }
    isSearchComplete = false
    warnings.append(Diagnostic(message, severity: .warning, at: Place(project.input.location), fix: fix))
  }
}

extension SettingID {
  /// Whether something other than the app's code may read it, or code fills in a part of it such as `@MODE@`.
  fileprivate var isBeyondSource: Bool {
    let hasPlaceholder = key.utf8.contains { $0.isOne(of: "@%${<") }
    return hasPlaceholder || key.isSystemKey || store.domain?.hasPrefix("com.apple.") == true
  }
}
