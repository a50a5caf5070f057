import SettingsGraph
import SettingsReports

/// The options that more than one command has. The others stand in their command's file.
enum Options {
  static let help = Option(flag: "help", short: "h", help: "Show this help.")
  static let config = Option(
    "config", .path("FILE"), help: "The configuration. Default: prefdoc.json, if there is one.")
  static let quiet = Option(flag: "quiet", short: "q", scope: .shared, help: "Print only results and errors.")

  /// What every command has.
  static let general: [any AnyOption] = [config, quiet, help]
}

extension Options {
  static let bundle = Option(
    "bundle", .text("PATH"), scope: .shared, help: "Which bundle to take, where the input holds several.")
  static let rules = Option(
    "rules", oneOf: LookupRules.self, scope: .shared,
    help: "Whose way of finding tables applies; detected by default.")
  static let appName = Option(
    "app-name", .text("NAME"), scope: .shared, help: "The app’s name, where the input does not give it.")
  static let appID = Option(
    "app-id", .text("ID"), scope: .shared, help: "The app’s bundle identifier, for the commands that set a value.")
  static let appVersion = Option(
    "app-version", .text("TEXT"), scope: .shared, help: "The app’s version, where the input does not give it.")
  static let project = Option(
    "project", .path("DIR"), scope: .shared, help: "The project’s folder, where the input is only the bundle.")
  static let target = Option(
    "target", .text("NAME"), scope: .shared, help: "The Xcode target, where several ship the bundle or have screens.")
  static let buildConfiguration = Option(
    "configuration", .text("NAME"), scope: .shared,
    help: "The target’s build configuration. Default: the one that ships.")
  static let noCode = Option(
    flag: "no-code", scope: .shared, help: "Do not look for what the project’s source does with each key.")
  static let screens = Option(
    flag: "screens", scope: .shared,
    help: "Also read the app’s own settings screens in SwiftUI. Without a bundle, they are read anyway.")
  static let screen = Option(
    "screen", .text("VIEW"), scope: .shared,
    help: "The view of the first screen, where prefdoc finds none or the wrong one. It implies --screens.")
  static let developmentLanguage = Option(
    "development-language", .text("TAG"), scope: .shared,
    help: "The language that the others are translated from. Default: what Info.plist says, else en.")
  static let tables = Option(
    list: "tables", .path("DIR"), scope: .shared, help: "Another bundle whose .lproj folders hold the tables.")

  /// What every command has that reads a bundle.
  static let reading: [any AnyOption] = [
    bundle, project, target, buildConfiguration, screens, screen, noCode, rules, appName, appID, appVersion,
    developmentLanguage, tables,
  ]
}

extension Options {
  static let notes = Option("notes", .path("DIR"), scope: .shared, help: "The folder of your notes.")
  static let templates = Option(
    "templates", .path("DIR"), scope: .shared,
    help: "A folder of templates that replace the built-in ones of the same path, and of your own words.")
  static let audience = Option(
    "audience", default: Audience.team,
    help: "Whom it is for. Users get only what the app shows them, and the notes under public/. Default: team.")
  static let codeKeys = Option(
    flag: "code-keys", help: "Also list the keys that only the code knows, with their values. Mind who may read them.")
  static let sourceURL = Option(
    "source-url", .text("TEMPLATE"), scope: .shared,
    help: "Link places in the source, as in https://example.com/blob/main/{path}#L{line}.")
  static let language = Option(
    "lang", .text("TAG"), help: "The language of titles, labels and sentences. Default: the development language.")
  static let interfaceLanguage = Option(
    "ui-language", .text("TAG"), scope: .shared,
    help: "Write prefdoc’s own words in this language, whatever the language of the app’s texts.")
  static let languages = Option(
    list: "lang", .text("TAGS"),
    help: "Only these languages, such as de,ja. The first is that of the site’s first page.")
  static let ignoreKeys = Option(
    list: "ignore-keys", .text("PATTERNS"), scope: .shared,
    help: "Leave these keys out of changes, and out of all that is for users; * stands for any text.")
  static let ignorePages = Option(
    list: "ignore-pages", .text("PATTERNS"), scope: .shared,
    help: "Leave these pages out of changes, pictures and all that is for users, with the pages that only they lead to."
  )
}

extension Options {
  static let outputFile = Option(
    "output", short: "o", .path("FILE"), scope: .destination,
    help: "Write to this file; - is standard output, the default.")
  static let force = Option(flag: "force", help: "Let -o replace a file that may hold someone’s work.")
  static let inject = Option(
    "inject", .path("FILE"), scope: .destination,
    help: "Put the table between the prefdoc:begin and prefdoc:end comments of this file.")
  static let injectChanges = Option(
    "inject", .path("FILE"), scope: .destination,
    help: "Put the notes between the prefdoc:changes:begin and prefdoc:changes:end comments of this file.")
  static let dryRun = Option(flag: "dry-run", help: "Write nothing, and print the edits as a unified diff.")
  static let check = Option(
    flag: "check", help: "With --inject or -o: write nothing, show the difference, and exit 1 if there is one.")
}

extension Options {
  static let cosmetic = Option(flag: "cosmetic", help: "List cosmetic changes, rather than count them.")
  static let translations = Option(
    flag: "translations", help: "List each changed translation. With --lang, only that language’s.")
  static let headingLevel = Option(
    number: "heading-level", in: 1...6, default: ReleaseNotes.Options.usualHeadingLevel,
    help: "The level of the Markdown’s first heading. Default: 2.")
  static let prereleases = Option(flag: "prereleases", help: "Count tags such as 2.0b1 as releases of their own.")
}

extension Options {
  static let theme = Option(
    "theme", .pathOrName("NAME|DIR"),
    help: "default, ios18, classic, or a folder of files that replace the default theme’s.")
  static let values = Option(
    list: "values", .path("PLIST"), help: "A preferences file from a device: draw the pages as that user sees them.")
  static let since = Option(
    list: "since", .pathOrName("OLD"),
    help: "An earlier release, as an input or a git revision, for the Changes page. Repeat it, oldest first.")
  static let tags = Option(
    list: "tags", .text("TAGS"),
    help: "The git tags of earlier releases: a pattern such as v*, or a list, oldest first.")
  static let browser = Option(
    "browser", .path("PATH"), scope: .commandLine,
    help: "The Chrome, Chromium or Edge that draws the pictures, where prefdoc finds none or the wrong one.")
  static let pseudo = Option(flag: "pseudo", help: "Add a lengthened pseudo-language and a mirrored one.")

  /// What `build` and `serve` share.
  static let site: [any AnyOption] = [
    audience, languages, interfaceLanguage, notes, theme, templates, values, since, tags, prereleases, ignoreKeys,
    ignorePages, pseudo, codeKeys, sourceURL,
  ]
}
