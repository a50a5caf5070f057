import Basics

enum Help {
  static var overview: String {
    """
    prefdoc documents iOS settings bundles: mocked pages in every language, key tables, diffs and lint.

    Usage: prefdoc COMMAND [INPUT] [options]

    Commands:
    \(table(Command.all.map { ($0.name, $0.summary) }))

    \(wrapped(inputs))

    Start with: prefdoc build path/to/Settings.bundle
    More help:  prefdoc COMMAND --help
    """
  }

  private static let inputs = """
    INPUT is a bundle folder, one page plist, an .app or .xcarchive, a project folder to search, an archive (.ipa, \
    .zip, .deb, tar), or REV:PATH in the current git repository (REV alone is this folder in that revision). It defaults to the current folder.
    """

  static func text(for command: Command) -> String {
    let choices =
      command.argumentChoices.isEmpty ? "" : "\(command.arguments[0]) is \(command.argumentChoices.listed("or")).\n\n"
    return """
      \(command.summary)

      Usage: \(command.usage)

      \(command.arguments == ["[INPUT]"] ? wrapped(inputs) + "\n\n" : choices)Options:
      \(table(command.allOptions.map { ($0.synopsis, $0.description) }))

      Examples:
      \(command.examples.map { "  " + $0 }.joined(separator: "\n"))

      """
  }

  private static func table(_ rows: [(name: String, text: String)]) -> String {
    let width = (rows.map(\.name.count).max() ?? 0) + 4
    return rows.map {
      "  " + $0.name + String(repeating: " ", count: width - 2 - $0.name.count) + wrapped($0.text, indent: width)
    }.joined(separator: "\n")
  }

  private static func wrapped(_ text: String, indent: Int = 0) -> String {
    var lines: [String] = []
    for word in text.split(on: " ") {
      if let last = lines.last, indent + last.count + word.count < 100 {
        lines[lines.count - 1] += " " + word
      } else {
        lines.append(word)
      }
    }
    return lines.joined(separator: "\n" + String(repeating: " ", count: indent))
  }
}
