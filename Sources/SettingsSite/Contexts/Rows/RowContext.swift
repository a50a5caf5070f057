import Basics
import MustacheEngine
import Phrasing
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// A row of a page: its mock, and the facts that stand beside it.
final class RowContext: TemplateContext {
  private let id: RowID
  private let row: Row
  private let viewpoint: Viewpoint
  private let tapPath: Phrase
  private let mock: MockContext
  /// Nil for a row that stores under no key.
  private let setting: SettingContext?
  /// For each device of the picker, whether it shows the row.
  private let answers: [Answer]
  private let detailsForm: DetailsForm

  private static let longestOtherValue = 400

  init(_ id: RowID, tapPath: Phrase, from viewpoint: Viewpoint) {
    let bundle = viewpoint.bundle
    let row = bundle[id]
    self.id = id
    self.row = row
    self.viewpoint = viewpoint
    self.tapPath = tapPath
    answers = viewpoint.site.availability.answers(for: id)
    detailsForm = viewpoint.detailsForm(of: id)
    setting = row.setting?.wholeKey.map { key in SettingContext(key, row: row, tapPath: tapPath, from: viewpoint) }

    let value = row.currentValue(given: setting?.stored)
    let elementID = viewpoint.addresses.id(row.anchor, in: .page(bundle.page(of: id)))
    let caption = bundle.caption(of: id).map(viewpoint.words)
    mock = MockContext(row, showing: value, id: elementID, name: caption ?? row.nameWithoutCaption, from: viewpoint)
  }

  static let name = "Row"
  static let variables = Variables<RowContext> {
    Including(\.mock)
    Variable("kind", means: "Its kind of cell, in words", \.row.cell.label)
    Variable("isHeader", means: "Whether it is a group’s header") { $0.row.cell == .group }
    Variable("opensSection", \.row.cell.opensSection)
    Variable("footer", means: "The text under a row that is no header", \.ownFooter)
    Variable("holdsValue", means: "Whether it is a setting, or a field of a list’s item", \.holdsValue)
    Variable("key", means: "Its key", \.row.key)
    Variable("type", means: "The type that it stores", \.typeName)
    Variable("default", means: "Its default, if it has one", \.defaultValue)
    Variable("noDefault", means: "Otherwise, words such as “No default” or “Not known”", \.row.labelWithoutDefault)
    Variable("field", means: "The field of its key’s value that it sets, if it sets only one", \.row.storage.field)
    Variable("property", means: "For a setting without a key, the property that it sets", \.row.storage.property)
    Variable("isSecret", \.isSecret)
    Variable("range", means: "The range that it allows, in words", \.row.control.knownRange?.words)
    Variable("choiceCount", means: "How many choices it has, in words", \.choiceCount)
    Variable("hasAllowed", \.hasChoices)
    Variable("allowed", \.choices)
    Variable("hasChoicesToList", \.hasChoicesToList)
    Variable("tapPath", means: "What to tap to get to its page", \.tapPath)
    Variable("tapLabel", means: "Its title there, after its section’s where that is needed", \.tapLabel)
    Variable("macIcon", means: "An icon that only a Mac draws", \.macIcon)
    Variable("domainName", \.row.store?.nameForScript)
    Variable("hasDetails", \.hasDetails)
    Variable("isModel") { row in row.detailsForm == .model }
    Variable("isBrief") { row in row.detailsForm == .brief }
    Variable("copiesChoices") { row in row.detailsForm == .brief && row.row.mockHasAllChoices }
    Variable("tokenOutsideMock") { row in row.row.mockHasDefault ? nil : row.row.defaultValue?.token }
    Variable("sourceFile", \.place.file)
    Variable("line", \.row.position?.line)
    Variable("mayHaveBadges", \.mayHaveBadges)
    Variable("conditions", means: "Its conditions, in words", \.conditions)
    Variable("devices", means: "Which devices show it, unless all do", \.devices)
    Variable("shownOn", \.answers.pickerCode)
    Variable("needs", \.requiredSwitches)
    Variable("requires", \.requirements)
    Variable("opens", means: "What a tap opens", \.destination)
    Variable("codeNotes", means: "Sentences on what only code decides", \.codeNotes)
    Variable("isDecidedByCode", \.hasBadgeForCode)
    Variable("setByBuild", means: "The keys that a build script sets, in words, if any", \.keysSetByBuild)
    Variable("notification", means: "What a change posts", \.row.notification)
    Variable("sheets", \.confirmations)
    Variable("otherTexts", \.otherTexts)
    Variable("otherKeys", means: "Its remaining keys, unknown ones included", \.otherKeys)
    Variable("hasOtherKeys", \.hasOtherKeys)
    Variable("source", means: "Its file and line", \.place.fileAndLine)
    Variable("problems", means: "The errors and warnings in it", \.problems)
    Variable("hasProblems", \.hasProblems)
    Variable("setting", means: "For a stored key, its domain and the ways to set it", \.setting)
    Variable("help", means: "In a site for users, what it says of the row") {
      RowHelpContext($0.id, from: $0.viewpoint)
    }
  }

  private var file: PageFile { viewpoint.bundle.files[id.file] }

  // MARK: What it stores

  var holdsValue: Bool { setting != nil || isFieldOfListItem }

  /// Whether its value is stored inside an item of a list group, rather than under a key of its own.
  private var isFieldOfListItem: Bool { file.editsListItem && row.key != nil && !row.storedKinds.isEmpty }

  private var typeName: Phrase? {
    guard holdsValue else { return nil }
    return row.typeName
  }

  private var defaultValue: ValueContext? { viewpoint.context(of: row.defaultValue, in: row) }

  /// Whether the device has stored a value that the site must not show.
  private var isSecret: Bool { setting?.isWithheld ?? false }

  // MARK: Choices

  private var choices: [ChoiceContext] { viewpoint.choices(of: row) }
  private var choiceCount: Phrase? { row.listedValues.count.nonZero.map(Words.count.choices) }
  private var hasChoices: Bool { !row.listedValues.isEmpty || row.text(.choice) != nil }

  /// Whether it has choices that its mock does not show.
  private var hasChoicesToList: Bool { !row.showsItsChoices && hasChoices }

  var longListAnchor: String? { row.longListAnchor }

  // MARK: When it is shown

  private var conditions: [Phrase] { viewpoint.words(for: row.conditions) }

  private var devices: DeviceAnswersContext? {
    guard !answers.areAllYes else { return nil }
    return DeviceAnswersContext(devices: viewpoint.site.availability.devices, answers: answers)
  }

  /// The `id` of each switch that must be on, with spaces between them.
  private var requiredSwitches: String {
    let page = LocalizedDocument.page(viewpoint.bundle.page(of: id))
    let switches = row.conditions.compactMap(\.requiredSwitch)
    let elementIDs = switches.map { toggle in viewpoint.addresses.id(toggle.anchor, in: page) }
    return elementIDs.joined(separator: " ")
  }

  /// Nil unless it depends on a switch or a list that may stand on another page.
  private var requirements: String? {
    guard let choices = row.conditions.compactMap(\.requiredChoice).nonEmpty else { return nil }
    return choices.map { choice in viewpoint.scriptData(of: choice, seenFrom: id) }.json.compact.text
  }

  // MARK: Tapping it

  private var tapLabel: Phrase? {
    guard viewpoint.bundle.caption(of: id) != nil else { return nil }
    let site = viewpoint.site
    let label = viewpoint.languages.phrase { [id] language in site.tapPaths.label(of: id, in: language) }
    // As a step of a path, it is marked with its own language and direction.
    return .joined([label], .path)
  }

  private var destination: DestinationContext? {
    guard let link = row.link else { return nil }
    return DestinationContext(link: link, row: row, viewpoint: viewpoint)
  }

  /// A switch can have two: one for turning it on, and one for turning it off.
  private var confirmations: [ConfirmationContext] {
    let texts = row.texts.filter { use in TextRole.ofConfirmations.contains(use.role) && !use.isMacOnly }
    let owners = texts.map(\.owner).distinct()
    return owners.map { owner in ConfirmationContext(row: row, owner: owner, viewpoint: viewpoint) }
  }

  // MARK: Texts and images outside the mock

  private var macIcon: ImageContext? { viewpoint.image(at: .macIcon, of: row) }

  /// Nil for a header, whose footer belongs to its section.
  private var ownFooter: TextContext? {
    guard !row.cell.opensSection else { return nil }
    return viewpoint.context(of: row.text(.footer))
  }

  /// The texts that the mock does not show, such as those of a confirmation.
  private var otherTexts: [OtherTextContext] {
    let ownTexts = row.texts.filter { use in use.isMacOnly || !isShownWithMock(use.role) }
    let nestedTexts = row.nestedRows.flatMap(\.texts).filter { use in use.role != .title }
    return (ownTexts + nestedTexts).map { use in OtherTextContext(use: use, viewpoint: viewpoint) }
  }

  /// Whether the row's text of this role has a place of its own, in the mock or next to it.
  private func isShownWithMock(_ role: TextRole) -> Bool {
    switch role {
    case .title: [.label, .byCellClass].contains(row.appearance.titleDisplay)
    case .placeholder, .suffix: row.cell == .field
    case .address: row.cell == .url
    case .detail: [.value, .link, .url, .button].contains(row.cell)
    case .footer, .subtitle, .choice, .shortChoice, .part: true
    case .pageTitle, .choiceFooter, .valueSubtitle, .singular, .childTitle, .help, .mailSubject, .mailBody,
      .confirmationTitle, .confirmationPrompt, .confirmButton, .cancelButton:
      false
    }
  }

  // MARK: Details

  /// Whether there is more to say than its key, type and default.
  var hasDetails: Bool {
    if row.storage != .asShown { return true }
    let hasPlistDetails = !row.conditions.isEmpty || isDecidedByCode || hasOtherKeys || keysSetByBuild != nil
    if hasChoicesToList || linkNeedsExplaining || hasPlistDetails { return true }

    let hasPartsOutsideMock = row.notification != nil || macIcon != nil || !otherTexts.isEmpty
    return hasPartsOutsideMock || hasProblems || setting?.hasDetails == true
  }

  /// Whether a tap opens something other than a page, a page that prefdoc has only guessed, or one of the build.
  private var linkNeedsExplaining: Bool {
    guard let link = row.link else { return false }
    return link.page == nil || link.isGuess || viewpoint.bundle.opensPageOfBuild(link)
  }

  private var place: Place { Place(file.path(of: row), at: row.position) }

  private var codeNotes: [Phrase] { row.caveats.map(\.sentence) }
  private var isDecidedByCode: Bool { !row.caveats.isEmpty }

  /// A condition of the same words has a badge already.
  private var hasBadgeForCode: Bool { isDecidedByCode && !row.conditions.contains(.decidedByCode) }

  private var keysSetByBuild: Phrase? { row.source.keysSetByBuild.nonEmpty?.map(Phrase.code).listed(limit: 4) }

  private var findings: [Diagnostic] { viewpoint.site.findings.problems(in: id) }
  private var problems: [RowProblemContext] { findings.map(RowProblemContext.init) }
  private var hasProblems: Bool { !findings.isEmpty }

  /// Most rows have none, and leave out their container. The script adds one where a device may hide the row.
  private var mayHaveBadges: Bool {
    let isConditional = !row.conditions.isEmpty || !answers.areAllYes
    let isDecidedElsewhere = isDecidedByCode || !row.source.keysSetByBuild.isEmpty
    return isConditional || isDecidedElsewhere || hasProblems || row.link != nil || setting?.mayHaveBadges == true
  }

  private var hasOtherKeys: Bool { !row.source.otherKeys.isEmpty }

  private var otherKeys: [OtherKeyContext] {
    row.source.otherKeys.map { entry in OtherKeyContext(entry: entry, longestLiteral: Self.longestOtherValue) }
  }
}
