import Basics

/// What `--help` prints.
enum Help {
  private static let lineWidth = 100
  private static let gap = "  "

  private static let aboutInputs = """
    INPUT is one of these. Default: the current folder.
      - a project folder, .xcodeproj or .xcworkspace, so that prefdoc can check your code too
      - a Settings.bundle, or one .plist page in it
      - an .app, .xcarchive, .ipa, .zip, .deb or tar archive
      - a git revision: v1.4 is the current folder at that tag, and v1.4:App/Settings.bundle is a path
        from the repository’s root
    """

  static var overview: String {
    """
    prefdoc documents and checks an iOS app’s Settings.bundle and SwiftUI settings screens.
    To start, run prefdoc build in your project folder.

    Usage: prefdoc COMMAND [INPUT] [options]

    Commands:
    \(table(Program.commands.map { ($0.name, $0.summary) }))

    \(aboutInputs)

    For a command’s options and examples, run prefdoc COMMAND --help.
    """
  }

  static func text(for command: Command) -> String {
    let optionLists = [
      list(of: command.ownOptions, under: "Options"),
      list(of: command.commonOptions, under: "Options shared with other commands"),
    ]
    let examples = command.examples.map { gap + $0 }.joined(separator: "\n")
    let paragraphs =
      [wrapped(command.summary), "Usage: \(command.usage)"]
      + command.arguments.compactMap(explanation)
      + optionLists.compacted()
      + ["Examples:\n\(examples)"]
    return paragraphs.joined(separator: "\n\n") + "\n"
  }

  private static func list(of options: [OptionForm], under heading: String) -> String? {
    guard !options.isEmpty else { return nil }
    return "\(heading):\n" + table(options.map { option in (option.synopsis, option.description) })
  }

  private static func explanation(of argument: Command.Argument) -> String? {
    if argument.isInput { return aboutInputs }
    if let help = argument.help { return wrapped(help) }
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
