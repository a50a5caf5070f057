import Basics
import Mustache
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording
import SystemCalls

extension Command {
  static let initialize = Command(
    name: "init", summary: "Write a configuration and a skeleton of notes. Files that exist stay as they are.",
    options: [.notes],
    examples: ["prefdoc init", "prefdoc init App/Settings.bundle --app-name Tideline --app-id com.example.tideline"]
  ) { invocation in
    let (bundle, templates) = (try invocation.bundle(), try DesignFiles.design().markdown)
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
      "developmentLanguage": bundle.languages[0].tag,
      "rules": invocation.text(.rules), "tables": invocation.list(.tables).map(fromConfiguration).nonEmpty,
      "notes": fromConfiguration(notes),
      "build": ["output": "_site"] as JSON,
    ]
    let keys = bundle.keyIndex.distinct(by: \.id.key).map { entry -> Fields in
      [
        "key": entry.id.key.excerpt(1000), "place": bundle.path(to: bundle.files[entry.rows[0].file].page, in: 0),
        "title": bundle.title(of: entry.rows[0], in: 0),
      ]
    }
    var files = [
      (path, JSON.object(configuration.members.filter { $0.value != .null }).document),
      (notes.appending(path: "index.md"), try templates.render("skeleton/index", [:] as Fields)),
      (notes.appending(path: "keys.md"), try templates.render("skeleton/keys", ["keys": keys] as Fields)),
    ]
    for page in bundle.pages where !page.isLicense {
      files.append(
        (
          notes.appending(path: "pages/\(page.name).md"),
          try templates.render("skeleton/page", ["name": page.name] as Fields)
        ))
    }
    try invocation.writeNewFiles(files)
    return invocation.report(on: [bundle])
  }
}
