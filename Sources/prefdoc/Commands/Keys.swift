import Basics
import SettingsAnalysis
import SettingsExports
import SettingsGraph
import SettingsReader
import Workspace

private enum Format: String, CaseIterable { case markdown, csv, json, plist }

private let format = Option(formatWithDefault: Format.markdown)
private let columns = Option(
  "columns", anyOf: KeysExport.Column.self,
  help: """
    The table’s columns, in order. note is your note on the key, fresh is the value that the app gets on a fresh \
    install, and code is where your code uses the key.
    """
)
private let sort = Option("sort", default: KeysExport.Order.page, help: "What to sort the keys by.")
private let domain = Option(
  "domain", .text("NAME"), help: "List only the keys in this UserDefaults suite. Use app for the standard one.")
private let device = Option(
  "device", .text("NAME"),
  help: """
    List only the rows that this device shows, such as iphone or ipad. Default: all rows, or iphone with --format \
    plist.
    """
)

extension Command {
  static let keys = Command(
    name: "keys",
    summary: "List the UserDefaults keys and their defaults, as a table or as a plist for register(defaults:).",
    readsImages: false,
    options: [
      format, Options.audience, Options.language, Options.interfaceLanguage, columns, sort, domain, device,
      Options.inject, Options.check, Options.codeKeys, Options.sourceURL, Options.notes, Options.ignoreKeys,
      Options.ignorePages, Options.templates,
      Options.outputFile, Options.force,
    ],
    examples: [
      "prefdoc keys Settings.bundle",
      "prefdoc keys --columns key,title,default --sort key --inject README.md",
      "prefdoc keys --columns key,default,fresh,code --code-keys",
      "prefdoc keys --audience users --lang de",
      "prefdoc keys --format plist -o Defaults.plist",
    ],
    run: runKeys)
}

private func runKeys(_ invocation: Invocation) throws(Diagnostic) -> ExitStatus {
  try invocation.refuseForUsers([columns, domain, Options.codeKeys])
  let chosenFormat = try invocation.chosenFormat(format, forUsersAmong: [.markdown, .csv, .json])
  let bundle = try invocation.bundle(code: codeReading(for: invocation))
  let status = invocation.reportProblems(in: [bundle])
  let result =
    switch invocation[Options.audience] {
    case .team: try keyTable(of: bundle, invocation)
    case .users: try supportTable(of: bundle, as: chosenFormat, invocation)
    }
  let isUpToDate = try invocation.deliver(
    result, format: chosenFormat.rawValue, into: .keyTable, isIncomplete: bundle.isIncomplete)
  return isUpToDate ? status : .failedCheck
}

/// A table without the code's columns has no use for the source.
private func codeReading(for invocation: Invocation) -> ReadingOptions.CodeReading {
  // The source tells which rows are meant for another build.
  if invocation.isForUsers { return .keysOfBundle }
  if invocation[format] == .plist { return .none }
  if invocation[Options.codeKeys] { return .allKeys }
  if invocation[format] == .json { return .namesOfAllKeys }
  return invocation[columns]?.contains(where: \.needsCode) == true ? .keysOfBundle : .none
}

private func supportTable(of bundle: SettingsBundle, as format: Format, _ invocation: Invocation) throws(Diagnostic)
  -> ExportedFile
{
  let table = SupportTable(
    try invocation.publicPart(of: bundle),
    language: try invocation.language(in: bundle),
    speaker: try invocation.speaker(in: bundle),
    notes: try invocation.notes(on: bundle),
    device: try invocation[device].map(invocation.configuration.devices.required(named:)),
    devices: invocation.configuration.devices,
    isSortedByTitle: invocation[sort] != .page)
  invocation.console.report(table.warnings)
  if format == .csv { return table.csv }
  if format == .json { return table.json }
  return try table.markdown(with: try invocation.templates())
}

private func keyTable(of bundle: SettingsBundle, _ invocation: Invocation) throws(Diagnostic) -> ExportedFile {
  let devices = invocation.configuration.devices
  let store = try invocation[domain].map(bundle.requiredStore)
  func table() throws(Diagnostic) -> KeysExport {
    let language = try invocation.language(in: bundle)
    let onlyDevice = try invocation[device].map(devices.required(named:))
    return KeysExport(
      KeySelection(bundle, store: store, device: onlyDevice, devices: devices),
      language: language,
      speaker: try invocation.speaker(in: bundle),
      order: invocation[sort],
      sourceLinks: try invocation.sourceLinks(),
      notes: try invocation.notes(on: bundle))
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
