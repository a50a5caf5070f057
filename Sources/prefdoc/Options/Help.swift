import Basics

/// What `--help` prints.
enum Help {
  private static let lineWidth = 100
  private static let gap = "  "

  private static let aboutInputs = """
    INPUT is a bundle folder, one page plist, an .app or .xcarchive, a project folder to search, an archive (.ipa, \
    .zip, .deb, tar), or REV:PATH in the current git repository (REV alone is this folder in that revision). It \
    defaults to the current folder.
    """

  static var overview: String {
    """
    prefdoc documents iOS settings bundles: mocked pages in every language, key tables, diffs and lint.

    Usage: prefdoc COMMAND [INPUT] [options]

    Commands:
    \(table(Program.commands.map { ($0.name, $0.summary) }))

    \(wrapped(aboutInputs))

    Start with: prefdoc build path/to/Settings.bundle
    More help:  prefdoc COMMAND --help
    """
  }

  static func text(for command: Command) -> String {
    let options = table(command.allOptions.map { ($0.synopsis, $0.description) })
    let examples = command.examples.map { gap + $0 }.joined(separator: "\n")
    let paragraphs =
      [command.summary, "Usage: \(command.usage)"]
      + command.arguments.compactMap(explanation)
      + ["Options:\n\(options)", "Examples:\n\(examples)"]
    return paragraphs.joined(separator: "\n\n") + "\n"
  }

  private static func explanation(of argument: Command.Argument) -> String? {
    if argument.isInput { return wrapped(aboutInputs) }
    guard !argument.choices.isEmpty else { return nil }
    return "\(argument.name) is \(argument.choices.listed("or"))."
  }

  private static func table(_ rows: [(name: String, text: String)]) -> String {
    let nameWidth = rows.map(\.name.count).max() ?? 0
    let lines = rows.map { name, text in
      let start = gap + name + String(repeating: " ", count: nameWidth - name.count) + gap
      return start + wrapped(text, indent: start.count)
    }
    return lines.joined(separator: "\n")
  }

  /// The first line is taken to be indented already.
  private static func wrapped(_ text: String, indent: Int = 0) -> String {
    var lines: [String] = []
    for word in text.split(on: " ") {
      if let last = lines.last, indent + last.count + word.count < lineWidth {
        lines[lines.count - 1] = last + " " + word
      } else {
        lines.append(word)
      }
    }
    return lines.joined(separator: "\n" + String(repeating: " ", count: indent))
  }
}
