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
    Field("input", .text, "What to read when the command line names nothing."),
  ]

  private static let rowPattern = [
    Field("page", .text, "The name of the row’s page. In these patterns, * stands for any text."),
    Field("key", .text, "The row’s key."),
    Field("title", .text, "The row’s title as the plist has it."),
    Field("detail", .text, "The row’s controller class."),
  ]

  private static let facts = [
    Field(
      "links", .list(.object(rowPattern + link)), "Which page a row opens, where prefdoc cannot tell or guesses wrong."),
    Field("doNotTranslate", .list(.text), "Patterns of source texts that need no translation."),
    Field("doNotTranslateKeys", .list(.text), "Patterns of the keys of rows whose choices need no translation."),
    Field("textKeys", .list(.text), "Row keys of your own whose values are localized help texts."),
    Field("fallsBackPerText", .bool, "Your code shows the development language’s text where an entry is missing."),
    Field("devices", .list(.object(device)), "More devices for the picker, or more facts about built-in ones."),
    Field("conditions", .map(.object(condition)), "Row keys of your own that say where a row is shown."),
    Field("hiddenRows", .list(.object(rowPattern + hiddenRow)), "Rows that your code hides."),
    Field("customStore", .bool, "The app keeps its settings outside the user defaults, so no command can set them."),
  ]

  private static let link = [Field("opens", .textOrNull, "The page’s name, or null for none.", isRequired: true)]

  private static let device = [
    Field("id", .text, "A new identifier, or that of a built-in device to add to.", isRequired: true),
    Field("name", .text, "The name in the picker."),
    Field("basedOn", .text, "A device to start from."),
    Field("idiom", .choice(Variant.idiomsByDevice.values.sorted()), "The interface idiom."),
    Field("iOS", .text, "The system version, such as 17.4."),
    Field("capabilities", .map(.plainValue), "What the device answers for each capability."),
  ]

  private static let condition = [
    Field(
      "shows", .choice(["only", "except"]),
      "Whether the row shows only where the device has one of the key’s values, or everywhere else.", isRequired: true),
    Field("capability", .text, "The device capability to compare with. Default: the key’s own name."),
  ]

  private static let hiddenRow = [
    Field("reason", .text, "What the site says beside the row."),
    Field("devices", .list(.text), "Patterns of the devices that hide it. Default: all."),
    Field("sometimes", .bool, "Only the running app knows: the row stays, and is marked."),
  ]

  private static let severities = Field(
    "severities",
    .map(.choice(Diagnostic.Severity.words + ["off"]), names: LintRule.all.map(\.name)),
    "Another severity for a rule, or off.")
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
    self.init(option.configurationKey, option.isList ? .list(shape) : shape, option.help)
  }
}
