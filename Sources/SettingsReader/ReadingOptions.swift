import Basics
import BuildSystems
import SettingsGraph

/// What the user knows about a bundle and the bundle does not say.
package struct ReadingOptions: Sendable {
  package var lookupRules: LookupRules?
  package var appName: String?
  package var appIdentifier: String?
  package var appVersion: String?
  package var developmentLanguage: String?
  /// For an earlier release that does not say: the development language of the current one.
  package var assumedDevelopmentLanguage: String?
  package private(set) var isForEarlierRelease = false
  /// For an earlier release: the keys that are secret today, and whose values may be the same.
  private(set) var laterSecretKeys = SecretKeys()
  /// The project's folder, where the input is only the bundle.
  package var projectFolder: String?
  /// The Xcode target, where several ship the bundle.
  package var target: String?
  /// For an earlier release: the target of the current one, which counts if it shipped the bundle then.
  package var likelyTarget: String?
  /// For an earlier release: whether the current one's bundle is only in targets for insiders.
  private(set) var isLaterOnlyForInsiders = false
  /// The build configuration, in the place of the one that ships.
  package var configuration: String?
  /// For an earlier release: the configuration that was named for the current one, which counts if it existed then.
  package var likelyConfiguration: String?
  package var code = CodeReading.none
  package var screens = ScreenReading.withoutBundle
  /// The name of the first screen's view. For an earlier release it counts only if there was such a view.
  package var topView: String?
  /// Whether to tell of screens that stand beside a bundle, and are not read.
  package var mentionsScreens = false
  /// For an earlier release: the screens of the current one.
  private(set) var laterScreens: [ScreenLikeness] = []
  /// Where to look for uses of the entries that no page of the bundle shows. Nil for nowhere.
  package var spareEntrySearch: SearchExtent?
  package var links: [ConfiguredLink] = []
  /// Folders that hold the `.lproj` folders of another bundle.
  package var tableFolders: [String] = []
  /// Patterns of source texts that need no translation.
  package var untranslated: [String] = []
  /// Patterns of the keys whose rows' choices need none.
  package var keysWithUntranslatedChoices: [String] = []
  package var conditionKeys: [ConditionKey] = []
  package var hiddenRows: [HiddenRows] = []
  package var hasCustomStore = false
  /// Row keys of the project's own whose values are localized help texts.
  package var textKeys: [String] = []
  /// Whether the app's code shows the development language's text where an entry is missing.
  package var fallsBackPerText = false
  /// Whether a page without a table is read as it will be once `sync` has given it one. Only then do
  /// tables keep their bytes, which an edit needs.
  package var assumesTables = false
  /// False for a command that shows none.
  package var readsImages = true
  /// For a command that reads the same input again and again.
  package var cache: ReadingCache?
  /// The tags of languages that are about to be translated into.
  package var addedLanguages: [String] = []

  package init() {}

  /// How much of the project's source goes into the model.
  package enum CodeReading: Sendable {
    case none
    case keysOfBundle
    /// Also the keys that only the code knows, with their values withheld.
    case namesOfAllKeys
    /// Also those values.
    case allKeys
  }

  /// When the app's own settings screens go into the model.
  package enum ScreenReading: Sendable {
    case never
    case withoutBundle
    /// Beside a bundle too.
    case whereFound
    /// The same, with a warning if there are none.
    case asked

    package var isBesideBundle: Bool { self == .whereFound || self == .asked }
  }

  package enum SearchExtent: Sendable {
    case pages
    case pagesAndSource
    /// Also source in folders that a search passes over, and what is lacking. That takes a second look at the disk.
    case exhaustive
  }

  /// The target that is taken to be the one that users get, whatever its name says.
  var targetOfUsers: String? {
    isLaterOnlyForInsiders ? nil : target ?? likelyTarget
  }

  /// The options without those that describe today's project alone.
  package func forRelease(before current: SettingsBundle) -> ReadingOptions {
    var options = self
    options.isForEarlierRelease = true
    // The releases that are read with these options share a cache, and leave today's files in the other.
    options.cache = ReadingCache()
    options.spareEntrySearch = nil
    options.appVersion = nil
    options.projectFolder = nil
    options.target = nil
    options.likelyTarget = current.app.target
    options.isLaterOnlyForInsiders = !current.build.onlyInsiderTargets.isEmpty
    options.configuration = nil
    options.likelyConfiguration = configuration ?? likelyConfiguration
    options.laterSecretKeys = current.secretKeys
    options.screens = current.hasScreens ? .whereFound : .never
    options.topView = current.files.firstResult(of: \.source.view)
    options.mentionsScreens = false
    options.laterScreens = current.screenLikenesses
    if code != .none { options.code = .keysOfBundle }
    options.assumedDevelopmentLanguage = current.languages[.development].tag
    return options
  }

  /// The page that some rows open.
  package struct ConfiguredLink: Sendable {
    package let rows: RowPattern
    /// Nil says that they open none.
    let page: String?

    package init(_ rows: RowPattern, opens page: String?) {
      self.rows = rows
      self.page = page
    }
  }

  /// Rows that the app's code hides.
  package struct HiddenRows: Sendable {
    package let rows: RowPattern
    let condition: Condition

    /// `devices` are patterns of identifiers. Nil says that only the running app knows.
    package init(_ rows: RowPattern, reason: String?, devices: [String]?) {
      self.rows = rows
      condition = .hiddenByCode(reason: reason, devices: devices)
    }
  }

  /// A key of the project's own whose value says where a row is shown.
  package struct ConditionKey: Sendable {
    let key: String
    let capability: String
    let isExcluded: Bool

    package init(key: String, capability: String, isExcluded: Bool) {
      self.key = key
      self.capability = capability
      self.isExcluded = isExcluded
    }
  }
}

extension String {
  /// Whether it is the name of a build configuration that only developers run.
  package var namesDebugBuild: Bool { Recipients(ofName: self) == .debugging }
}
