import Basics
import SettingsGraph
import SettingsLint
import SettingsReader
import SystemCalls

/// prefdoc.json, checked against its shape. Without a file it is empty.
struct Configuration {
  static let usualPath = "prefdoc.json"
  static let formatVersion = 1

  let path: String
  /// The built-in ones, with what the file adds.
  let devices: [Device]
  private let root: JSON

  /// A file that is named must exist, unless it `mayBeAbsent`.
  init(path named: String?, mayBeAbsent: Bool = false) throws(Diagnostic) {
    path = named ?? Self.usualPath
    let isRequired = named != nil && !mayBeAbsent
    root = isRequired || Disk.exists(path) ? try Self.read(path) : [:]
    devices = try ConfiguredDevices(root, file: path).all
  }

  private static func read(_ path: String) throws(Diagnostic) -> JSON {
    let root = try JSON(parsing: try Disk.read(path), file: path)
    if let version = root["formatVersion"]?.number, version > Double(formatVersion) {
      throw Diagnostic("its formatVersion is \(version.plain), so it needs a newer prefdoc", file: path)
    }
    try Shape.configuration.check(root, name: "the configuration", at: Place(path, at: .start))
    return root
  }

  var input: String? { root["input"]?.string.map(pathOrName) }

  /// An option's values as a command line would give them, from the first of `sections` that has it.
  func texts(of option: OptionForm, in sections: [String]) -> [String] {
    let holders = option.scope == .shared ? [root] : sections.compactMap { root[$0] }
    guard let value = holders.firstResult(of: { $0[option.configurationKey] }) else { return [] }
    return switch option.syntax {
    case .flag: [String(value.bool == true)]
    case .number: Array(ifPresent: value.number?.plain)
    case .text, .choice: value.strings
    case .path: value.strings.map(path.folder.appending)
    case .pathOrName: value.strings.map(pathOrName)
    }
  }

  /// By rule name.
  var lintGrades: [String: Linter.Grade] {
    var grades: [String: Linter.Grade] = [:]
    for rule in root["lint"]?["severities"]?.members ?? [] {
      let severity = rule.value.string.flatMap(Diagnostic.Severity.init)
      grades[rule.name] = severity.map(Linter.Grade.severity) ?? .off
    }
    return grades
  }

  var linter: Linter { Linter(grades: lintGrades, devices: devices) }

  /// What only the configuration can say about a bundle.
  var readingOptions: ReadingOptions {
    var options = ReadingOptions()
    options.links = (root["links"]?.elements ?? []).map { entry in
      ReadingOptions.ConfiguredLink(pattern(in: entry), opens: entry["opens"]?.string)
    }
    options.untranslated = root["doNotTranslate"]?.strings ?? []
    options.keysWithUntranslatedChoices = root["doNotTranslateKeys"]?.strings ?? []
    options.textKeys = root["textKeys"]?.strings ?? []
    options.fallsBackPerText = root["fallsBackPerText"]?.bool == true
    options.conditionKeys = (root["conditions"]?.members ?? []).map(Self.conditionKey)
    options.hiddenRows = (root["hiddenRows"]?.elements ?? []).map(hiddenRows)
    options.hasCustomStore = root["customStore"]?.bool == true
    return options
  }

  /// Every entry that picks rows.
  var rowPatterns: [RowPattern] {
    let options = readingOptions
    return options.links.map(\.rows) + options.hiddenRows.map(\.rows)
  }

  private func pathOrName(_ text: String) -> String {
    let besideConfiguration = path.folder.appending(path: text)
    return Disk.exists(besideConfiguration) ? besideConfiguration : text
  }

  private static func conditionKey(_ member: JSON.Member) -> ReadingOptions.ConditionKey {
    ReadingOptions.ConditionKey(
      key: member.name,
      capability: member.value["capability"]?.string ?? member.name,
      isExcluded: member.value["shows"]?.string == "except")
  }

  private func hiddenRows(_ entry: JSON) -> ReadingOptions.HiddenRows {
    let onlyTheAppKnows = entry["sometimes"]?.bool == true
    let devices = entry["devices"]?.strings ?? ["*"]
    return ReadingOptions.HiddenRows(
      pattern(in: entry), reason: entry["reason"]?.string, devices: onlyTheAppKnows ? nil : devices)
  }

  private func pattern(in entry: JSON) -> RowPattern {
    RowPattern(
      page: entry["page"]?.string,
      key: entry["key"]?.string,
      title: entry["title"]?.string,
      detail: entry["detail"]?.string,
      at: Place(path, at: entry.members.first?.position))
  }
}
