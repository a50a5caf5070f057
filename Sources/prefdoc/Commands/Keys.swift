import Basics
import SettingsGraph
import SettingsOutput
import SettingsReader
import SystemCalls
import Workspace

private enum Format: String, CaseIterable { case markdown, csv, json, plist }

private let format = Option(formatWithDefault: Format.markdown)
private let columns = Option("columns", anyOf: KeysExport.Column.self, help: "The table’s columns, in order.")
private let sort = Option("sort", default: KeysExport.Order.page, help: "The order of the keys.")
private let domain = Option("domain", .text("NAME"), help: "Only the keys of this domain; app is the app’s own.")
private let device = Option(
  "device", .text("NAME"), help: "Only the rows that this device shows. For a plist, the default is iphone.")
private let check = Option(
  flag: "check", help: "With --inject or -o: write nothing, show the difference, and exit 1 if there is one.")

extension Command {
  static let keys = Command(
    name: "keys",
    summary: "Print the keys and their defaults, as a table or as the defaults to register.",
    options: [
      format, Options.language, columns, sort, domain, device, Options.inject, check, Options.codeKeys,
      Options.sourceURL, Options.notes, Options.templates,
      Options.outputFile, Options.force,
    ],
    examples: [
      "prefdoc keys Settings.bundle",
      "prefdoc keys --columns key,title,default --sort key --inject README.md",
      "prefdoc keys --columns key,default,fresh,code --code-keys",
      "prefdoc keys --format plist -o Defaults.plist",
    ],
    run: runKeys)
}

private func runKeys(_ invocation: Invocation) throws(Diagnostic) -> ExitStatus {
  let bundle = try invocation.bundle(code: codeReading(for: invocation))
  let status = invocation.reportProblems(in: [bundle])
  let result = try result(for: bundle, invocation)
  let document = try documentToInjectInto(invocation)
  guard document != nil || invocation[check] else {
    try invocation.emit(result, isIncomplete: bundle.isIncomplete)
    return status
  }
  guard let path = document ?? invocation.outputPath else {
    throw Diagnostic("--check needs a file to check: add --inject FILE or -o FILE")
  }

  let console = invocation.console
  let old = try Disk.read(path)
  let new = document == nil ? result.bytes : try Injection.replacingMarkedPart(of: old, with: result.bytes, file: path)
  if old == new {
    console.say("\(path) is up to date.")
  } else if bundle.isIncomplete {
    console.report([OutputFile.keptBecauseIncomplete(path)])
  } else if invocation[check] {
    try console.print(lineDifference(from: old, to: new))
    console.complain("\(path) is stale. Run this command without --check.")
    return .failedCheck
  } else {
    try Disk.rewrite(path, with: new)
    console.say("Updated \(path).")
  }
  return status
}

/// A table without the code's columns has no use for the source.
private func codeReading(for invocation: Invocation) -> ReadingOptions.CodeReading {
  if invocation[format] == .plist { return .none }
  if invocation[format] == .json || invocation[Options.codeKeys] { return .allKeys }
  return invocation[columns]?.contains(where: \.needsCode) == true ? .keysOfBundle : .none
}

/// A typed `-o` wins over a configured `--inject`.
private func documentToInjectInto(_ invocation: Invocation) throws(Diagnostic) -> String? {
  if invocation.isTyped(Options.outputFile) {
    guard invocation.isTyped(Options.inject) else { return nil }
    throw Diagnostic("--inject and -o both say where the table goes", fix: "Give one.")
  }
  guard let path = invocation[Options.inject] else { return nil }
  guard invocation[format] == .markdown else {
    throw Diagnostic("--inject writes Markdown, not \(invocation[format].rawValue)")
  }
  return path
}

private func result(for bundle: SettingsBundle, _ invocation: Invocation) throws(Diagnostic) -> ExportedFile {
  let devices = invocation.configuration.devices
  let store = try invocation[domain].map(bundle.requiredStore)
  func table() throws(Diagnostic) -> KeysExport {
    let notes = try invocation[Options.notes].map(Notes.init(folder:)) ?? Notes()
    return KeysExport(
      bundle,
      language: try invocation.language(in: bundle),
      order: invocation[sort],
      store: store,
      device: try invocation[device].map(devices.required(named:)),
      devices: devices,
      sourceLinks: try invocation.sourceLinks(),
      notes: notes.serving(bundle.location.siteFolder, among: []))
  }

  switch invocation[format] {
  case .markdown:
    let table = try table()
    return try table.markdown(columns: invocation[columns] ?? table.usualColumns, with: try invocation.templates())
  case .csv:
    let table = try table()
    return table.csv(columns: invocation[columns] ?? table.csvColumns)
  case .json:
    return try table().json
  case .plist:
    let defaults = try DefaultsExport(
      bundle, device: try devices.required(named: invocation[device] ?? "iphone"), store: store)
    invocation.console.report(defaults.warnings)
    return defaults.plist
  }
}
