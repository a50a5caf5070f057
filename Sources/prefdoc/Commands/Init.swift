import Basics
import SettingsSite
import SystemCalls
import Workspace

extension Command {
  static let initialize = Command(
    name: "init",
    summary: "Create prefdoc.json and starter files for your notes. Existing files are kept.",
    configurationUse: .creates,
    options: [Options.notes],
    examples: [
      "prefdoc init",
      "prefdoc init App/Settings.bundle --app-name Tideline --app-id com.example.tideline",
    ],
    run: runInit)
}

private func runInit(_ invocation: Invocation) throws(Diagnostic) -> ExitStatus {
  let loader = invocation.asksForScreens ? invocation.loader() : invocation.loader().readingScreens(.whereFound)
  let (project, isChosen) = try loader.loadShippedOrAll(invocation.input)
  invocation.console.report(project.warnings)
  let bundles = project.bundles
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
    "bundle": isChosen ? bundles[0].location.pathInInput : invocation[Options.bundle],
    "project": invocation[Options.project].map(fromConfiguration),
    "target": invocation[Options.target],
    "configuration": invocation[Options.buildConfiguration],
    "screens": bundles.contains(where: \.hasScreens) ? true : nil,
    "screen": invocation[Options.screen],
    "noCode": invocation[Options.noCode] ? true : nil,
    "appName": invocation[Options.appName],
    "appId": invocation[Options.appID],
    "developmentLanguage": bundles.map { $0.languages[.development].tag }.distinct().only,
    "rules": invocation[Options.rules]?.rawValue,
    "tables": invocation[Options.tables].map(fromConfiguration).nonEmpty,
    "notes": fromConfiguration(notesFolder),
    "build": ["output": "_site"] as JSON,
  ]

  var files = StarterFiles()
  files.add(configuration.withoutNulls.document, at: path)
  let templates = try Templates()
  // Of several bundles, each has its notes in a folder that is named like its site.
  for (bundle, folder) in zip(bundles, SiteCollection.folders(for: bundles)) {
    for note in try NotesSkeleton.files(for: bundle, with: templates) {
      files.add(note.bytes, at: notesFolder.appending(path: folder).appending(path: note.path))
    }
  }
  try invocation.write(files)
  return invocation.reportProblems(in: bundles)
}
