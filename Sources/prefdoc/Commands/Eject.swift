import Basics
import Workspace

private let theme = Option("theme", default: BuiltInTheme.default, help: "The theme to copy.")

extension Command {
  static let eject = Command(
    name: "eject",
    summary: "Copy the built-in templates and a theme into a folder, so that you can customize them.",
    arguments: [Argument(name: "DIR", help: "DIR is the folder to copy them into.")],
    readsBundles: false,
    options: [theme],
    examples: [
      "prefdoc eject look",
      "prefdoc build --templates look/templates --theme look/theme",
    ],
    run: runEject)
}

private func runEject(_ invocation: Invocation) throws(Diagnostic) -> ExitStatus {
  let folder = invocation.arguments.positional[0]
  let ejection = try Ejection(of: invocation[theme], into: folder)
  try ejection.writeManifests()
  try invocation.write(ejection.files)
  return .done
}
