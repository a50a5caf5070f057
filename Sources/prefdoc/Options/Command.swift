import Basics

/// A command with its arguments and options. Help, completions and the manual are made from this.
struct Command: Sendable {
  /// What stands on a command line without an option's name.
  struct Argument: Sendable {
    let name: String
    var isOptional = false
    /// The words that it can be. Empty for a path.
    var choices: [String] = []
    /// A sentence for the help. INPUT and an argument with choices are explained without one.
    var help: String?

    static let input = Argument(name: "INPUT", isOptional: true)

    var isInput: Bool { name == Self.input.name }
    var synopsis: String { isOptional ? "[\(name)]" : name }
  }

  /// What a command does with the configuration, besides taking its own section's options.
  enum ConfigurationUse: Sendable, Equatable {
    case reads
    /// Options that its own section lacks come from that of another command.
    case alsoReads(section: String)
    /// The file that `--config` names need not exist yet.
    case creates
  }

  let name: String
  let summary: String
  var arguments = [Argument.input]
  var readsBundles = true
  var readsImages = true
  var configurationUse = ConfigurationUse.reads
  /// Those besides the ones that commands have in common.
  var options: [any AnyOption] = []
  let examples: [String]
  let run: @Sendable (Invocation) throws(Diagnostic) -> ExitStatus

  var ownOptions: [OptionForm] { options.map(\.form) }

  var commonOptions: [OptionForm] {
    let common = readsBundles ? Options.reading + Options.general : Options.general
    return common.map(\.form)
  }

  var allOptions: [OptionForm] { ownOptions + commonOptions }

  /// The words that the first argument can be.
  var argumentChoices: [String] { arguments.first?.choices ?? [] }

  var usage: String {
    (["prefdoc", name] + arguments.map(\.synopsis) + ["[options]"]).joined(separator: " ")
  }
}
