import Basics
import SettingsSite
import SystemCalls
import Workspace

extension Command {
  static let initialize = Command(
    name: "init",
    summary: "Write a configuration and a skeleton of notes. Files that exist stay as they are.",
    configurationUse: .creates,
    options: [Options.notes],
    examples: [
      "prefdoc init",
      "prefdoc init App/Settings.bundle --app-name Tideline --app-id com.example.tideline",
    ],
    run: runInit)
}

private func runInit(_ invocation: Invocation) throws(Diagnostic) -> ExitStatus {
  let bundle = try invocation.bundle()
  let path = invocation.configuration.path
  let notesFolder = invocation[Options.notes] ?? path.folder.appending(path: "notes")
  // Only folders that exist have real paths, which the way from one to the other needs.
  try Disk.makeFolder(path.folder)
  try Disk.makeFolder(notesFolder)

  func fromConfiguration(_ target: String) -> String {
    guard let here = Disk.realPath(of: path.folder), let there = Disk.realPath(of: target) else { return target }
    return there.path(from: here).nonEmpty ?? "."
  }
  let configuration: JSON = [
    "formatVersion": Configuration.formatVersion,
    "input": fromConfiguration(invocation.input),
    "bundle": invocation[Options.bundle],
    "project": invocation[Options.project].map(fromConfiguration),
    "target": invocation[Options.target],
    "configuration": invocation[Options.buildConfiguration],
    "noCode": invocation[Options.noCode] ? true : nil,
    "appName": invocation[Options.appName],
    "appId": invocation[Options.appID],
    "developmentLanguage": bundle.languages[.development].tag,
    "rules": invocation[Options.rules]?.rawValue,
    "tables": invocation[Options.tables].map(fromConfiguration).nonEmpty,
    "notes": fromConfiguration(notesFolder),
    "build": ["output": "_site"] as JSON,
  ]

  var files = StarterFiles()
  files.add(configuration.withoutNulls.document, at: path)
  for note in try NotesSkeleton.files(for: bundle, with: try Templates()) {
    files.add(note.bytes, at: notesFolder.appending(path: note.path))
  }
  try invocation.write(files)
  return invocation.reportProblems(in: [bundle])
}
