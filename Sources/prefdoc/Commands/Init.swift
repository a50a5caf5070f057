import Basics
import Mustache
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsOutput
import SettingsWording
import SystemCalls

extension Command {
  static let initialize = Command(
    name: "init", summary: "Write a configuration and a skeleton of notes. Files that exist stay as they are.",
    options: [.notes],
    examples: ["prefdoc init", "prefdoc init App/Settings.bundle --app-name Tideline --app-id com.example.tideline"]
  ) { invocation in
    let (bundle, templates) = (try invocation.bundle(), try DesignFiles.design().templates)
    let path = invocation.configuration.path
    let notes = invocation.text(.notes) ?? path.folder.appending(path: "notes")
    try Disk.makeFolder(path.folder)
    try Disk.makeFolder(notes)
    func fromConfiguration(_ target: String) -> String {
      guard let here = Disk.realPath(of: path.folder), let there = Disk.realPath(of: target) else { return target }
      return there.path(from: here).nonEmpty ?? "."
    }
    let configuration: JSON = [
      "formatVersion": 1, "input": fromConfiguration(invocation.input), "bundle": invocation.text(.bundle),
      "appName": invocation.text(.appName), "appId": invocation.text(.appID),
      "developmentLanguage": bundle.languages[.development].tag,
      "rules": invocation.text(.rules), "tables": invocation.list(.tables).map(fromConfiguration).nonEmpty,
      "notes": fromConfiguration(notes),
      "build": ["output": "_site"] as JSON,
    ]
    let skeleton = try NotesSkeleton.files(for: bundle, with: templates)
    let files =
      [(path, configuration.withoutNulls.document)] + skeleton.map { (notes.appending(path: $0.path), $0.bytes) }
    try invocation.writeNewFiles(files)
    return invocation.report(on: [bundle])
  }
}
