import Basics
import MustacheEngine
import Phrasing
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import SettingsReports
import SettingsWording

/// The facts that only a row with a stored key has: its domain, its history, and the commands that set it.
final class SettingContext: TemplateContext {
  private let id: SettingID
  private let row: Row
  private let tapPath: Phrase
  private let viewpoint: Viewpoint
  /// What the file of `--values` holds for the key, if anything.
  let stored: DeviceValues.Stored?

  init(_ id: SettingID, row: Row, tapPath: Phrase, from viewpoint: Viewpoint) {
    self.id = id
    self.row = row
    self.tapPath = tapPath
    self.viewpoint = viewpoint
    // The value of a whole key says nothing of one field in it.
    stored = row.storage.field == nil ? viewpoint.site.deviceValues[id] : nil
  }

  static let name = "Setting"
  static let variables = Variables<SettingContext> {
    Variable("domain", means: "Its domain, where that is known", \.domain)
    Variable("otherDomain", \.id.store.domain)
    Variable("isDomainUnknown") { $0.id.store == .unknown }
    Variable("isConverted", means: "Whether code makes another value of the control’s", \.row.storage.isConverted)
    Variable("isStoredAsShown", \.row.offersValuesOfKey)
    Variable("keyHref", means: "Its entry in the key index", \.keyIndexAddress)
    Variable("current", \.currentValue?.literal)
    Variable("note", means: "The note on its key", \.note)
    Variable("news", means: "What the latest release did to it", \.news)
    Variable("tapPath", means: "What to tap to get to its page", \.tapPath)
    Variable("launchArgument", means: "The start of a launch argument, quoted for a shell", \.commands?.launchArgument)
    Variable("xmlArgument", means: "The value that follows it", \.xmlArgument)
    Variable("defaultsWrite", means: "The start of a `defaults write` command", \.commands?.defaultsWrite)
    Variable("defaultsArgument", means: "The value that follows it", \.defaultsArgument)
    Variable("domainWrite", \.commands?.domainWrite)
    Variable("quotedKey", \.commands?.quotedKey)
    Variable("code", means: "What the app’s source does with it, where that was read", \.code)
    Variable("onDevice", means: "With `--values`, what the device has stored", \.onDevice)
  }

  // MARK: The key

  private var domain: String? { id.store.domain(in: viewpoint.bundle.app) }
  private var keyIndexAddress: String { viewpoint.addresses.document(.keys, anchor: id.anchor) }
  private var note: NoteContext? { viewpoint.note(about: .key(id.key)) }
  private var code: KeyCodeContext? { viewpoint.codeContext(of: id, in: row) }

  private var news: [Phrase] {
    guard let history = viewpoint.site.history else { return [] }
    return history.latestEvents(of: row.setting ?? id).map(\.words)
  }

  /// Whether the setting adds anything to its row's details.
  var hasDetails: Bool { stored != nil || id.store.domain != nil || !news.isEmpty }
  var mayHaveBadges: Bool { stored != nil || note != nil || !news.isEmpty }

  // MARK: Its value

  private var currentValue: PlistValue? { row.currentValue(given: stored) }

  /// Whether the device has stored a value that the site must not show.
  var isWithheld: Bool {
    guard let stored else { return false }
    return stored.value == nil
  }

  private var onDevice: StoredValueContext? {
    guard let stored else { return nil }
    return StoredValueContext(stored: stored, row: row, viewpoint: viewpoint)
  }

  // MARK: Commands that set it

  private var commands: SetCommands? {
    row.plainSetting.map { setting in SetCommands(setting: setting, app: viewpoint.bundle.app) }
  }

  private var xmlArgument: String { SetCommands.xmlArgument(sampleValue) }
  private var defaultsArgument: String { SetCommands.defaultsArgument(sampleValue) }

  private var sampleValue: PlistValue { row.valueAsDrawn(showing: currentValue) }
}

extension Row {
  /// What the control would store as it is drawn, which may differ in type from the value that it shows.
  func valueAsDrawn(showing value: PlistValue?) -> PlistValue {
    var chosenValue: PlistValue? { choiceIndex(of: value).map { index in listedValues[index] } }
    switch control {
    case .toggle(let toggle):
      return toggle.isOn(value) ? toggle.on : toggle.off
    case .range(let range):
      return range.value(at: value?.number ?? range.minimum)
    case .text:
      return .string(value?.text ?? "")
    case .listGroup:
      return value ?? .array([])
    case .date:
      return value ?? .date(.reference)
    case .readOnly:
      return chosenValue ?? value ?? .string("")
    case .choice, .color, .none:
      return chosenValue ?? listedValues.first ?? value ?? .string("")
    }
  }
}
