import Basics

/// A shell command, with as much of its structure as tells what it does to files.
indirect enum ShellCommand {
  /// A command that runs only if the one before it succeeded, or only if that failed.
  struct Link {
    let needsSuccess: Bool
    let command: ShellCommand
  }

  /// One `if` or `elif`.
  struct Branch {
    let condition: ShellCommand
    let body: ShellCommand
  }

  /// One part of a `case`.
  struct Arm {
    let patterns: [ShellWord]
    let body: ShellCommand
  }

  /// With the assignments that stand before it.
  case simple([ShellWord])
  /// Lines, or the parts of a pipeline.
  case sequence([ShellCommand])
  case chain(ShellCommand, [Link])
  case negation(ShellCommand)
  case branches([Branch], otherwise: ShellCommand)
  case selection(ShellWord, [Arm])
  /// A `for` over words has a variable. Any other loop has its condition at the start of its body.
  case loop(variable: String?, values: [ShellWord], body: ShellCommand)
  case function(name: String, body: ShellCommand)
  case subshell(ShellCommand)
  /// A command whose output goes into these files.
  case redirection(ShellCommand, into: [ShellWord])
  /// A command that gets a here-document as its input.
  case fed(ShellCommand, with: HereDocument)

  static var nothing: ShellCommand { .sequence([]) }
}

/// The lines after `<<END`. It is a class because its command is parsed before its text is reached.
final class HereDocument {
  let delimiter: String
  var text = Bytes()

  init(delimiter: String) {
    self.delimiter = delimiter
  }
}

/// One argument before it is expanded.
struct ShellWord {
  enum Part {
    case literal(String)
    /// `$NAME`, or `${NAME:-fallback}`.
    case variable(String, fallback: ShellWord?)
    /// `$(command)`.
    case output(ShellCommand)
    /// Arithmetic, or an expansion that edits its variable.
    case unknown
  }

  var parts: [Part] = []
  var hasQuotes = false
}

extension String {
  /// Stands in a script's values for any text that only a run could tell.
  static let unknownPart = "\u{1}"

  var isWhollyKnown: Bool { !has(ascii: "\u{1}") }

  var isShellName: Bool {
    !isEmpty && utf8.allSatisfy { byte in byte.isAlphanumeric || byte.is("_") }
  }
}
