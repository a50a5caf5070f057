import SettingsGraph
import SettingsReports

/// The options that more than one command has. The others stand in their command's file.
enum Options {
  static let help = Option(flag: "help", short: "h", help: "Show this help.")
  static let config = Option(
    "config", .path("FILE"), help: "prefdoc’s configuration file. Default: prefdoc.json, if there is one.")
  static let quiet = Option(flag: "quiet", short: "q", scope: .shared, help: "Print only results and errors.")

  /// What every command has.
  static let general: [any AnyOption] = [config, quiet, help]
}

extension Options {
  static let bundle = Option(
    "bundle", .text("PATH"), scope: .shared, help: "The bundle to use, if INPUT contains several.")
  static let rules = Option(
    "rules", oneOf: LookupRules.self, scope: .shared,
    help: """
      How to look up .strings files: like the Settings app, InAppSettingsKit or a jailbreak tweak. This is not about \
      lint rules. By default, prefdoc detects it.
      """
  )
  static let appName = Option(
    "app-name", .text("NAME"), scope: .shared, help: "The app’s name. Default: the one in your project or Info.plist.")
  static let appID = Option(
    "app-id", .text("ID"), scope: .shared,
    help:
      "The app’s bundle ID, used in the site’s defaults write examples. Default: the one in your project or Info.plist."
  )
  static let appVersion = Option(
    "app-version", .text("TEXT"), scope: .shared,
    help: "The app’s version. Default: the one in your project or Info.plist.")
  static let project = Option(
    "project", .path("DIR"), scope: .shared,
    help: "Your project folder. Pass it if INPUT is only the bundle, so that prefdoc can read your code.")
  static let target = Option(
    "target", .text("NAME"), scope: .shared, help: "The Xcode target to use, if several have settings.")
  static let buildConfiguration = Option(
    "configuration", .text("NAME"), scope: .shared,
    help: "The Xcode build configuration, such as Debug. Default: the one that the app is released with.")
  static let noCode = Option(
    flag: "no-code", scope: .shared, help: "Skip the checks of how your code uses each key.")
  static let screens = Option(
    flag: "screens", scope: .shared,
    help: "Also read the app’s SwiftUI settings screens. This is automatic if the app has no settings bundle.")
  static let screen = Option(
    "screen", .text("VIEW"), scope: .shared,
    help: "The name of your top-level SwiftUI settings view, if prefdoc finds none or the wrong one. Implies --screens."
  )
  static let developmentLanguage = Option(
    "development-language", .text("TAG"), scope: .shared,
    help: "The language that the others are translated from. Default: the one in Info.plist, or en.")
  static let tables = Option(
    list: "tables", .path("DIR"), scope: .shared,
    help: "Also read .strings files from the .lproj folders of this other bundle.")

  /// What every command has that reads a bundle.
  static let reading: [any AnyOption] = [
    bundle, project, target, buildConfiguration, screens, screen, noCode, rules, appName, appID, appVersion,
    developmentLanguage, tables,
  ]
}

extension Options {
  static let notes = Option(
    "notes", .path("DIR"), scope: .shared,
    help: "A folder of your own Markdown notes on pages and keys. See prefdoc init.")
  static let templates = Option(
    "templates", .path("DIR"), scope: .shared,
    help: "A folder of templates and labels that override the built-in ones. See prefdoc eject.")
  static let audience = Option(
    "audience", default: Audience.team,
    help:
      "Who will read the output. With users, it has only what the app shows to customers, and your notes under public/."
  )
  static let codeKeys = Option(
    flag: "code-keys",
    help: """
      Also list UserDefaults keys that your code uses but that have no settings row. Their defaults are shown, and may \
      be private.
      """
  )
  static let sourceURL = Option(
    "source-url", .text("TEMPLATE"), scope: .shared,
    help: """
      Turn file and line references into links, using a URL pattern such as \
      https://example.com/blob/main/{path}#L{line}.
      """
  )
  static let language = Option(
    "lang", .text("TAG"), help: "The language of the output, such as de. Default: the development language.")
  static let interfaceLanguage = Option(
    "ui-language", .text("TAG"), scope: .shared,
    help:
      "The language of prefdoc’s own headings and labels. By default, they follow the language of the app’s strings.")
  static let languages = Option(
    list: "lang", .text("TAGS"),
    help: "Include only these languages, such as de,ja. The site’s home page uses the first. Default: all.")
  static let ignoreKeys = Option(
    list: "ignore-keys", .text("PATTERNS"), scope: .shared,
    help: """
      Omit these keys from lists of changes and from --audience users output. They stay in the rest of the team’s \
      site. * is a wildcard.
      """
  )
  static let ignorePages = Option(
    list: "ignore-pages", .text("PATTERNS"), scope: .shared,
    help: """
      Omit these pages from lists of changes, pictures and --audience users output, with any page that can be \
      reached only through them. * is a wildcard.
      """
  )
}

extension Options {
  static let outputFile = Option(
    "output", short: "o", .path("FILE"), scope: .destination,
    help: "Write to this file. Default: standard output (-).")
  static let force = Option(
    flag: "force", help: "Let -o overwrite a file that prefdoc did not write, or that was edited since.")
  static let inject = Option(
    "inject", .path("FILE"), scope: .destination,
    help: "Insert the table into this Markdown file, between its prefdoc:begin and prefdoc:end comments.")
  static let injectChanges = Option(
    "inject", .path("FILE"), scope: .destination,
    help: """
      Insert the release notes into this Markdown file, between its prefdoc:changes:begin and prefdoc:changes:end \
      comments.
      """
  )
  static let dryRun = Option(flag: "dry-run", help: "Write nothing, and print what would change as a unified diff.")
  static let check = Option(
    flag: "check",
    help: "With --inject or -o: write nothing. If the file is out of date, print the difference and exit 1.")
}

extension Options {
  static let cosmetic = Option(
    flag: "cosmetic", help: "List each cosmetic change, such as a reworded title. By default, they are only counted.")
  static let translations = Option(
    flag: "translations", help: "List each changed translation. With --lang, list only those in that language.")
  static let headingLevel = Option(
    number: "heading-level", in: 1...6, default: ReleaseNotes.Options.usualHeadingLevel,
    help: "The level of the first Markdown heading, from 1 to 6. Default: 2.")
  static let prereleases = Option(
    flag: "prereleases",
    help: "Treat tags such as 2.0b1 as separate releases. By default, their changes go under the next release.")
}

extension Options {
  static let theme = Option(
    "theme", .pathOrName("NAME|DIR"),
    help: "A built-in theme (default, ios18 or classic), or a folder of files that override the default theme’s.")
  static let values = Option(
    list: "values", .path("PLIST"),
    help: "Show the values in this UserDefaults plist, such as one from a user’s device, instead of the defaults.")
  static let since = Option(
    list: "since", .pathOrName("OLD"),
    help: """
      Add a Changes page that compares with this earlier release: a git revision, folder or .ipa. For several, repeat \
      the option, oldest first.
      """
  )
  static let tags = Option(
    list: "tags", .text("TAGS"),
    help: "Add a Changes page that covers these git tags: a pattern such as v*, or a list, oldest first.")
  static let browser = Option(
    "browser", .path("PATH"), scope: .commandLine,
    help: "The path of the Chrome, Chromium or Edge to render pictures with. By default, prefdoc searches for one.")
  static let pseudo = Option(
    flag: "pseudo", help: "Add two pseudolanguages, to test long text and right-to-left layout.")

  /// What `build` and `serve` share.
  static let site: [any AnyOption] = [
    audience, languages, interfaceLanguage, notes, theme, templates, values, since, tags, prereleases, ignoreKeys,
    ignorePages, pseudo, codeKeys, sourceURL,
  ]
}
