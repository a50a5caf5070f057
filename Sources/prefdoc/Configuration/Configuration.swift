import Basics
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsReader
import SettingsWording
import SystemCalls

/// prefdoc.json, checked against its shape. Without a file it is empty.
struct Configuration {
  static let usualPath = "prefdoc.json"

  let path: String
  private let root: JSON
  private(set) var devices = Device.builtIn

  init(path named: String?, mayBeAbsent: Bool = false) throws(Diagnostic) {
    path = named ?? Self.usualPath
    guard (named != nil && !mayBeAbsent) || Disk.status(of: path) != nil else {
      root = [:]
      return
    }
    root = try JSON(parsing: try Disk.read(path), file: path)
    if let version = root["formatVersion"]?.number, version > 1 {
      throw Diagnostic("its formatVersion is \(version.plain), so it needs a newer prefdoc", file: path)
    }
    try Shape.configuration.check(root, name: "the configuration", at: SourcePosition(line: 1, column: 1), file: path)
    for entry in root["devices"]?.elements ?? [] { try addDevice(entry) }
    for member in (root["hiddenRows"]?.elements ?? []).flatMap(\.members) where member.name == "devices" {
      for name in member.value.strings where !devices.contains(where: { $0.id.matches(glob: name) }) {
        let hint = didYouMean(name, among: devices.map(\.id))
        throw Diagnostic("no device matches \(name.quoted).\(hint)", file: path, at: member.position)
      }
    }
  }

  var input: String? { root["input"]?.string.map(pathOrName) }

  /// An option's values from the first of `sections` that has it.
  func values(of option: Option, in sections: [String]) -> [String] {
    guard let value = option.isShared ? root[option.key] : sections.lazy.compactMap({ root[$0]?[option.key] }).first
    else { return [] }
    let texts = value.bool.map { [String($0)] } ?? value.number.map { [$0.plain] } ?? value.strings
    switch option.value {
    case .path: return texts.map(path.folder.appending)
    case .pathOrName: return texts.map(pathOrName)
    default: return texts
    }
  }

  private func pathOrName(_ text: String) -> String {
    let beside = path.folder.appending(path: text)
    return Disk.status(of: beside) == nil ? text : beside
  }

  /// Nil switches a rule off.
  var grades: [String: Linter.Grade] {
    Dictionary(
      (root["lint"]?["severities"]?.members ?? []).map {
        ($0.name, Diagnostic.Severity(rawValue: $0.value.string ?? "").map(Linter.Grade.severity) ?? .off)
      }
    ) { $1 }
  }

  /// What only the configuration can say about a bundle.
  var readingOptions: ReadingOptions {
    var options = ReadingOptions()
    options.links = (root["links"]?.elements ?? []).map { .init(Self.pattern($0), opens: $0["opens"]?.string) }
    options.untranslated = root["doNotTranslate"]?.strings ?? []
    options.conditionKeys = (root["conditions"]?.members ?? []).map {
      .init(
        key: $0.name, capability: $0.value["capability"]?.string ?? $0.name,
        isExcluded: $0.value["shows"]?.string == "except")
    }
    options.hiddenRows = (root["hiddenRows"]?.elements ?? []).map { entry in
      let devices = entry["sometimes"]?.bool == true ? nil : entry["devices"]?.strings ?? ["*"]
      return .init(Self.pattern(entry), reason: entry["reason"]?.string, devices: devices)
    }
    return options
  }

  /// The entries that pick rows, and where each stands.
  var rowPatterns: [(RowPattern, SourcePosition?)] {
    ["links", "hiddenRows"].flatMap { root[$0]?.elements ?? [] }.map { (Self.pattern($0), $0.members.first?.position) }
  }

  private static func pattern(_ entry: JSON) -> RowPattern {
    .init(
      page: entry["page"]?.string, key: entry["key"]?.string, title: entry["title"]?.string,
      detail: entry["detail"]?.string)
  }

  func device(named id: String) throws(Diagnostic) -> Device {
    guard let device = devices.first(where: { $0.id == id }) else {
      throw Diagnostic("there is no device \(id.quoted). The devices are \(devices.map(\.id).listed()).")
    }
    return device
  }

  private mutating func addDevice(_ entry: JSON) throws(Diagnostic) {
    func failure(_ cause: String, at key: String) -> Diagnostic {
      Diagnostic(cause, file: path, at: entry.members.first { $0.name == key }?.position)
    }
    let id = entry["id"]?.string ?? ""
    guard id != "all" else { throw failure("the identifier all is the picker’s own", at: "id") }
    let existing = devices.firstIndex { $0.id == id }
    var base = existing.map { devices[$0] }
    let name = entry["name"]?.string ?? (entry["basedOn"] == nil ? base?.name : nil) ?? id
    if let other = entry["basedOn"]?.string {
      do { base = try self.device(named: other) } catch { throw failure(error.description, at: "basedOn") }
    }
    var system = base?.system
    if let text = entry["iOS"]?.string {
      system = SystemVersion(text: text)
      guard system != nil else { throw failure("iOS must be a version such as 17.4", at: "iOS") }
    }
    var capabilities = base?.capabilities ?? [:]
    for member in entry["capabilities"]?.members ?? [] { capabilities[member.name] = Self.plistValue(member.value) }
    let idiom = entry["idiom"]?.string ?? base?.idiom ?? "Phone"
    let device = Device(id: id, name: name, idiom: idiom, system: system, capabilities: capabilities)
    if let existing { devices[existing] = device } else { devices.append(device) }
  }

  private static func plistValue(_ value: JSON) -> PlistValue {
    value.bool.map(PlistValue.bool) ?? value.number.map(PlistValue.real) ?? value.string.map(PlistValue.string)
      ?? .array(value.elements.map { PlistNode(plistValue($0)) })
  }
}
