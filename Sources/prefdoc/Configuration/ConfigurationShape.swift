import Basics
import SettingsGraph
import SettingsLint

/// What prefdoc.json may hold: every option, and the facts that no option can give.
extension Shape {
  static var configuration: Shape {
    let sharedOptions = Program.commands.flatMap(\.allOptions).filter { $0.scope == .shared }.distinct(by: \.name)
    return .object(general + sharedOptions.map(Field.init) + facts + Program.commands.compactMap(section))
  }

  /// Nil for a command that has nothing to configure.
  private static func section(of command: Command) -> Field? {
    let options = command.ownOptions.filter { option in option.scope != .shared && option.scope != .commandLine }
    var fields = options.map(Field.init)
    if command.name == Command.lint.name { fields.append(severities) }
    guard !fields.isEmpty else { return nil }
    return Field(command.name, .object(fields), "Options of prefdoc \(command.name).")
  }

  private static let general = [
    Field("$schema", .text, "Where editors find this schema."),
    Field("formatVersion", .number(1...Configuration.formatVersion), "The version of the configuration’s format."),
    Field("input", .text, "The INPUT to use if the command line has none."),
  ]

  private static let rowPattern = [
    Field("page", .text, "The name of the row’s page. In these patterns, * stands for any text."),
    Field("key", .text, "The row’s key."),
    Field("title", .text, "The row’s title, as written in the plist."),
    Field("detail", .text, "The row’s controller class."),
  ]

  private static let facts = [
    Field(
      "links", .list(.object(rowPattern + link)), "Which page a row opens, if prefdoc cannot tell or guesses wrong."),
    Field("doNotTranslate", .list(.text), "Strings that need no translation. * is a wildcard."),
    Field("doNotTranslateKeys", .list(.text), "Keys whose choices need no translation. * is a wildcard."),
    Field("textKeys", .list(.text), "Custom plist entries of rows whose values are localized help text."),
    Field(
      "fallsBackPerText", .bool,
      "Set this if your code falls back to the development language for a missing translation."),
    Field(
      "devices", .list(.object(device)),
      "Devices to add to the site’s device picker, or capabilities to add to built-in ones."),
    Field("conditions", .map(.object(condition)), "Custom plist entries that decide which devices show a row."),
    Field("hiddenRows", .list(.object(rowPattern + hiddenRow)), "Rows that your code hides."),
    Field(
      "customStore", .bool,
      "Set this if the app saves its settings outside UserDefaults, where defaults write has no effect."),
  ]

  private static let link = [Field("opens", .textOrNull, "The page’s name, or null for none.", isRequired: true)]

  private static let device = [
    Field("id", .text, "A new identifier, or that of a built-in device to add to.", isRequired: true),
    Field("name", .text, "The name in the picker."),
    Field("basedOn", .text, "A device to start from."),
    Field("idiom", .choice(Variant.idiomsByDevice.values.sorted()), "The interface idiom."),
    Field("iOS", .text, "The system version, such as 17.4."),
    Field("capabilities", .map(.plainValue), "The device’s value for each capability."),
  ]

  private static let condition = [
    Field(
      "shows", .choice(["only", "except"]),
      "With only, devices that have one of the entry’s values show the row. With except, all others do.",
      isRequired: true),
    Field("capability", .text, "The device capability to compare with. Default: the plist entry’s name."),
  ]

  private static let hiddenRow = [
    Field("reason", .text, "What the site says beside the row."),
    Field("devices", .list(.text), "Patterns of the devices that hide it. Default: all."),
    Field("sometimes", .bool, "Set this if the app decides at run time. The site then shows the row, and marks it."),
  ]

  private static let severities = Field(
    "severities",
    .map(.choice(Diagnostic.Severity.words + ["off"]), names: LintRule.all.map(\.name)),
    "Changes the severity of a lint rule, or turns it off.")
}

extension Shape.Field {
  fileprivate init(_ option: OptionForm) {
    let shape: Shape =
      switch option.syntax {
      case .flag: .bool
      case .text, .path, .pathOrName: .text
      case .number(let range): .number(range)
      case .choice(let choices, _): .choice(choices)
      }
    self.init(option.configurationKey, option.isList ? .list(shape) : shape, option.description)
  }
}
