import Basics
import SettingsGraph
import SettingsLint
import SettingsWording

/// One row of the table from which parsing, help, completions and the configuration's schema all come.
struct Option: Sendable {
  enum Value: Sendable {
    case none
    case text(String)
    /// In the configuration, a path starts at the configuration's folder.
    case path(String)
    /// A path if there is such a file, else something else, such as a revision or a theme's name.
    case pathOrName(String)
    case number(ClosedRange<Int>)
    case choice([String])
  }

  let name: String
  var short: Character?
  var value = Value.none
  /// Whether it takes several values, by repetition or, unless they are paths, with commas.
  var isList = false
  /// Whether it stands at the top of the configuration, rather than in its command's section.
  var isShared = false
  let help: String

  /// The name in the configuration.
  var key: String { name.split(on: "-").enumerated().map { $0 == 0 ? $1 : $1.capitalizedFirst }.joined() }
  var choices: [String] { if case .choice(let choices) = value { choices } else { [] } }

  var takesPath: Bool {
    switch value {
    case .path, .pathOrName: true
    default: false
    }
  }

  var placeholder: String? {
    switch value {
    case .none: nil
    case .text(let name), .path(let name), .pathOrName(let name): name
    case .number: "N"
    case .choice: isList ? "LIST" : name == "format" ? "FORMAT" : "NAME"
    }
  }

  var synopsis: String { (short.map { "-\($0), " } ?? "") + "--" + name + (placeholder.map { " " + $0 } ?? "") }
  var description: String { help + (choices.isEmpty ? "" : " \(isList ? "Any" : "One") of \(choices.listed("or")).") }
}

extension Option {
  static func format(_ choices: String...) -> Option {
    Option(name: "format", value: .choice(choices), help: "What to print; the first is the default.")
  }

  static let help = Option(name: "help", short: "h", help: "Show this help.")
  static let config = Option(
    name: "config", value: .path("FILE"), help: "The configuration. Default: prefdoc.json, if there is one.")
  static let quiet = Option(name: "quiet", short: "q", isShared: true, help: "Print only results and errors.")

  static let bundle = Option(
    name: "bundle", value: .text("PATH"), isShared: true, help: "Which bundle to take, where the input holds several.")
  static let rules = Option(
    name: "rules", value: .choice(LookupRules.allCases.map(\.rawValue)), isShared: true,
    help: "Whose way of finding tables applies; detected by default.")
  static let appName = Option(
    name: "app-name", value: .text("NAME"), isShared: true, help: "The app’s name, where the input does not give it.")
  static let appID = Option(
    name: "app-id", value: .text("ID"), isShared: true,
    help: "The app’s bundle identifier, for the commands that set a value.")
  static let developmentLanguage = Option(
    name: "development-language", value: .text("TAG"), isShared: true,
    help: "The language that the others are translated from. Default: what Info.plist says, else en.")
  static let tables = Option(
    name: "tables", value: .path("DIR"), isList: true, isShared: true,
    help: "Another bundle whose .lproj folders hold the tables.")
  static let reading = [bundle, rules, appName, appID, developmentLanguage, tables]

  static let notes = Option(name: "notes", value: .path("DIR"), isShared: true, help: "The folder of your notes.")
  static let templates = Option(
    name: "templates", value: .path("DIR"), isShared: true,
    help: "A folder of templates that replace the built-in ones of the same path.")
  static let language = Option(
    name: "lang", value: .text("TAG"), help: "The language of titles and labels. Default: the development language.")
  static let languages = Option(
    name: "lang", value: .text("TAGS"), isList: true, help: "Only these languages, such as de,ja.")
  static let outputFile = Option(
    name: "output", short: "o", value: .path("FILE"), help: "Write to this file; - is standard output, the default.")
  static let force = Option(name: "force", help: "Let -o replace a file that may hold someone’s work.")
}
