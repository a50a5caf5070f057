import Basics

private let theme = Option(name: "theme", value: .choice(DesignFiles.themeNames), help: "The theme to copy.")

extension Command {
  static let eject = Command(
    name: "eject", summary: "Copy the built-in templates and a theme into a folder, as a start for your own.",
    arguments: ["DIR"], options: [theme],
    examples: ["prefdoc eject look", "prefdoc build --templates look/templates --theme look/theme"]
  ) { invocation in
    let folder = invocation.arguments.positional[0]
    let templates = DesignFiles.templates.map { (path: folder.appending(path: "templates/" + $0.key), bytes: $0.value) }
    let styles = DesignFiles.theme(named: invocation.choice(theme)).map {
      (path: folder.appending(path: "theme/" + $0.key), bytes: $0.value)
    }
    try invocation.writeNewFiles((templates + styles).sorted(on: \.path))
    return .done
  }
}
