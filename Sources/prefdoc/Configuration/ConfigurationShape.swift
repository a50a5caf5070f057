import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

extension Shape {
  static var configuration: Shape {
    let shared = Command.all.flatMap(\.allOptions).filter(\.isShared).distinct(by: \.name)
    let sections = Command.all.filter { !$0.options.isEmpty && $0.argumentChoices.isEmpty }.compactMap {
      command -> Field? in
      let fields =
        command.options.filter { !$0.isShared }.map(Field.init) + (command.name == "lint" ? [severities] : [])
      return fields.isEmpty ? nil : Field(command.name, .object(fields), "Options of prefdoc \(command.name).")
    }
    return .object(general + shared.map(Field.init) + facts + sections)
  }

  private static let general = [
    Field("$schema", .text, "Where editors find this schema."),
    Field("formatVersion", .number(1...1), "The version of the configuration’s format."),
    Field("input", .text, "What to read when the command line names nothing."),
  ]

  private static let rowPattern = [
    Field("page", .text, "The name of the row’s page. In these patterns, * stands for any text."),
    Field("key", .text, "The row’s key."), Field("title", .text, "The row’s title as the plist has it."),
    Field("detail", .text, "The row’s controller class."),
  ]

  private static let facts = [
    Field(
      "links",
      .list(
        .object(rowPattern + [Field("opens", .textOrNull, "The page’s name, or null for none.", isRequired: true)])),
      "Which page a row opens, where prefdoc cannot tell or guesses wrong."),
    Field("doNotTranslate", .list(.text), "Patterns of source texts that need no translation."),
    Field("devices", .list(.object(device)), "More devices for the picker, or more facts about built-in ones."),
    Field("conditions", .map(.object(condition)), "Row keys of your own that say where a row is shown."),
    Field("hiddenRows", .list(.object(rowPattern + hiddenRow)), "Rows that your code hides."),
  ]

  private static let device = [
    Field("id", .text, "A new identifier, or that of a built-in device to add to.", isRequired: true),
    Field("name", .text, "The name in the picker."), Field("basedOn", .text, "A device to start from."),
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
    .map(.choice(Diagnostic.Severity.allCases.map(\.rawValue) + ["off"]), names: LintRule.all.map(\.name)),
    "Another severity for a rule, or off.")
}

extension Shape.Field {
  fileprivate init(_ option: Option) {
    let shape: Shape =
      switch option.value {
      case .none: .bool
      case .text, .path, .pathOrName: .text
      case .number(let range): .number(range)
      case .choice(let choices): .choice(choices)
      }
    self.init(option.key, option.isList ? .list(shape) : shape, option.help)
  }
}
