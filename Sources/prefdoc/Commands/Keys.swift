import Basics
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsOutput
import SettingsWording
import SystemCalls

private let format = Option.format("markdown", "csv", "json", "plist")
private let columns = Option(
  name: "columns", value: .choice(KeysExport.Column.allCases.map(\.rawValue)), isList: true,
  help: "The table’s columns, in order.")
private let sort = Option(
  name: "sort", value: .choice(KeysExport.Order.allCases.map(\.rawValue)), help: "The order of the keys.")
private let domain = Option(
  name: "domain", value: .text("NAME"), help: "Only the keys of this domain; app is the app’s own.")
private let device = Option(
  name: "device", value: .text("NAME"),
  help: "Only the rows that this device shows. For a plist, the default is iphone.")
private let inject = Option(
  name: "inject", value: .path("FILE"),
  help: "Put the table between the prefdoc:begin and prefdoc:end comments of this file.")
private let check = Option(
  name: "check", help: "With --inject or -o: write nothing, show the difference, and exit 1 if there is one.")

extension Command {
  static let keys = Command(
    name: "keys", summary: "Print the keys and their defaults, as a table or as the defaults to register.",
    options: [
      format, .language, columns, sort, domain, device, inject, check, .notes, .templates, .outputFile, .force,
    ],
    examples: [
      "prefdoc keys Settings.bundle", "prefdoc keys --columns key,title,default --sort key --inject README.md",
      "prefdoc keys --format plist -o Defaults.plist",
    ]
  ) { invocation in
    let (bundle, terminal) = (try invocation.bundle(), invocation.terminal)
    let status = invocation.report(on: [bundle])
    let result =
      try invocation.choice(format) == "plist"
      ? registeredDefaults(of: bundle, invocation) : table(of: bundle, invocation)
    guard !invocation.isTyped(inject) || !invocation.isTyped(.outputFile) else {
      throw Diagnostic("--inject and -o both say where the table goes. Give one.")
    }
    let document = invocation.isTyped(.outputFile) ? nil : invocation.text(inject)
    guard let path = document ?? (invocation.flag(check) ? invocation.text(.outputFile) : nil) else {
      guard !invocation.flag(check) else {
        throw Diagnostic("--check needs a file to check: add --inject FILE or -o FILE")
      }
      try invocation.emit(result)
      return status
    }
    let isInjected = document != nil
    guard !isInjected || invocation.choice(format) == "markdown" else {
      throw Diagnostic("--inject writes Markdown, not \(invocation.choice(format))")
    }
    let old = try Disk.read(path)
    let new = isInjected ? try Injection.replacingMarkedPart(of: old, with: result, file: path) : result
    if old == new {
      terminal.say("\(path) is up to date.")
    } else if invocation.flag(check) {
      try terminal.print(Injection.difference(from: old, to: new))
      terminal.say(error: "\(path) is stale. Run this command without --check.")
      return .failedCheck
    } else {
      try Disk.replace(path, with: new)
      terminal.say("Updated \(path).")
    }
    return status
  }
}

private func table(of bundle: SettingsBundle, _ invocation: Invocation) throws -> Bytes {
  let export = KeysExport(
    bundle, language: try invocation.language(in: bundle),
    order: invocation.text(sort).flatMap(KeysExport.Order.init) ?? .page,
    store: try chosenStore(in: bundle, invocation),
    device: try invocation.text(device).map(invocation.configuration.device),
    devices: invocation.configuration.devices, notes: try invocation.notes(for: bundle))
  let chosen = invocation.list(columns).compactMap(KeysExport.Column.init).nonEmpty
  switch invocation.choice(format) {
  case "json": return export.json.document
  case "csv": return export.csv(columns: chosen ?? KeysExport.Column.allCases)
  default: return try export.markdown(columns: chosen ?? export.usualColumns, with: try invocation.design().templates)
  }
}

private func chosenStore(in bundle: SettingsBundle, _ invocation: Invocation) throws -> Store? {
  guard let name = invocation.text(domain) else { return nil }
  let stores = bundle.keyIndex.map(\.id.store).distinct()
  guard
    let store = stores.first(where: {
      $0.label(in: bundle.app) == name
        || $0.label(in: AppInfo(name: nil, identifier: nil, version: nil, icon: nil)) == name
    })
  else {
    throw Diagnostic(
      "no key is in the domain \(name.quoted). The domains are \(stores.map { $0.label(in: bundle.app) }.listed()).")
  }
  return store
}

private func registeredDefaults(of bundle: SettingsBundle, _ invocation: Invocation) throws -> Bytes {
  let device = try invocation.configuration.device(named: invocation.text(device) ?? "iphone")
  let defaults = RegisteredDefaults(bundle, device: device)
  let stores = try chosenStore(in: bundle, invocation).map { [$0] } ?? defaults.values.map(\.id.store).distinct()
  guard stores.count <= 1 else {
    throw Diagnostic(
      "the defaults belong to several domains. Choose one with --domain: \(stores.map { $0.label(in: bundle.app) }.listed("or"))."
    )
  }
  func place(_ row: RowID) -> String {
    Place(bundle.location.displayPath.appending(path: bundle.files[row.file].path), at: bundle[row].position)
      .description
  }
  for (earlier, later) in defaults.conflicts where bundle[later].store == stores.first {
    let (lost, kept) = (bundle[earlier].defaultValue?.literal ?? "", bundle[later].defaultValue?.literal ?? "")
    invocation.terminal.say(
      "\(place(later)): warning: the default \(kept) of \((bundle[later].key ?? "").quoted) overrides \(lost) at \(place(earlier))"
    )
  }
  if let keys = defaults.unreached.filter({ stores.isEmpty || $0.store == stores.first }).map(\.key).nonEmpty {
    invocation.terminal.say(
      "warning: with --device \(device.id), no row from the first page on has \(keys.listed("or", limit: 8)), so \(counted(keys.count, "default is", plural: "defaults are")) left out."
    )
  }
  let pairs = defaults.values.filter { $0.id.store == stores.first }.map { ($0.id.key, $0.value) }
  return Seal.added(to: PlistValue.dictionary(PlistDictionary(pairs: pairs.sorted(on: \.0))).xmlDocument())
}
