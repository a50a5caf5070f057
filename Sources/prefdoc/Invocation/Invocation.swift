import Basics
import SettingsReader
import SystemCalls

/// What a command was asked to do: its command line, over the configuration.
struct Invocation {
  let command: Command
  let arguments: Arguments
  let configuration: Configuration

  init(_ command: Command, _ arguments: Arguments) throws(Diagnostic) {
    self.command = command
    self.arguments = arguments
    let path = arguments.texts(of: Options.config.form)?.last
    configuration = try Configuration(path: path, mayBeAbsent: command.configurationUse == .creates)
  }

  /// What is typed, else what is configured, else the option's default.
  subscript<Value>(option: Option<Value>) -> Value {
    option.value(arguments.texts(of: option.form) ?? configuredTexts(of: option.form))
  }

  /// Whether the command line gives the option, rather than the configuration.
  func isTyped(_ option: some AnyOption) -> Bool {
    arguments.texts(of: option.form) != nil
  }

  /// The first argument, for a command in which it is one of a type's cases.
  func argument<Case: Choice>(as type: Case.Type) throws(Diagnostic) -> Case {
    guard let chosen = arguments.positional.first.flatMap(Case.init) else {
      throw Diagnostic("Usage: \(command.usage)")
    }
    return chosen
  }

  var console: Console { Console(isQuiet: self[Options.quiet]) }

  var input: String { typedInput ?? configuration.input?.inputFolder ?? "." }

  /// Nil also for a command that takes no one input.
  var typedInput: String? {
    guard let position = command.arguments.firstIndex(where: \.isInput) else { return nil }
    return arguments.positional[safe: position]?.inputFolder
  }

  /// Whether the command line names an input that has nothing to do with the configured one.
  var hasAnotherInput: Bool {
    guard let typed = typedInput, let configured = configuration.input else { return false }
    let typedFolder = (Disk.realPath(of: typed) ?? typed) + "/"
    let configuredFolder = (Disk.realPath(of: configured) ?? configured) + "/"
    return !typedFolder.hasPrefix(configuredFolder) && !configuredFolder.hasPrefix(typedFolder)
  }

  private var sections: [String] {
    guard case .alsoReads(let other) = command.configurationUse else { return [command.name] }
    return [command.name, other]
  }

  private func configuredTexts(of option: OptionForm) -> [String] {
    let counts =
      switch option.scope {
      case .shared, .command: true
      case .commandLine: false
      case .format: !isTyped(Options.inject)
      case .destination: !hasAnotherInput && !hasAnotherFormat && !hasAnotherAudience
      }
    return counts ? configuration.texts(of: option, in: sections) : []
  }

  /// Whether the command line names another audience than the one that the configuration's files are for.
  var hasAnotherAudience: Bool {
    let configured = Options.audience.value(configuration.texts(of: Options.audience.form, in: sections))
    return self[Options.audience] != configured
  }

  private var hasAnotherFormat: Bool {
    guard let format = command.ownOptions.first(where: { $0.scope == .format }) else { return false }
    guard let typed = arguments.texts(of: format)?.last else { return false }
    let configured = configuration.texts(of: format, in: sections).last ?? format.choices.first
    return typed != configured
  }
}
