import Basics
import PropertyLists
import SettingsGraph
import Workspace

/// The built-in devices, as a configuration extends them and adds to them.
struct ConfiguredDevices {
  private(set) var all = Device.builtIn
  private let file: String

  /// `root` has been checked against its shape.
  init(_ root: JSON, file: String) throws(Diagnostic) {
    self.file = file
    for entry in root["devices"]?.elements ?? [] { try add(entry) }
    for entry in root["hiddenRows"]?.elements ?? [] { try checkDevicePatterns(in: entry) }
  }

  private mutating func add(_ entry: JSON) throws(Diagnostic) {
    let id = entry["id"]?.string ?? ""
    guard id != "all" else { throw error("the identifier all is the picker’s own", at: "id", in: entry) }
    let index = all.firstIndex { $0.id == id }
    let namesake = index.map { all[$0] }
    let model = try model(of: entry)
    let base = model ?? namesake

    var capabilities = base?.capabilities ?? [:]
    for member in entry["capabilities"]?.members ?? [] { capabilities[member.name] = Self.plistValue(member.value) }
    // A device that is based on another does not take its name.
    let inheritedName = model == nil ? namesake?.name : nil
    let device = Device(
      id: id,
      name: entry["name"]?.string ?? inheritedName ?? id,
      idiom: entry["idiom"]?.string ?? base?.idiom ?? "Phone",
      system: try system(of: entry) ?? base?.system,
      capabilities: capabilities)

    if let index {
      all[index] = device
    } else {
      all.append(device)
    }
  }

  /// The device that the entry is based on.
  private func model(of entry: JSON) throws(Diagnostic) -> Device? {
    do {
      return try entry["basedOn"]?.string.map(all.required(named:))
    } catch let unknown {
      throw error(unknown.description, at: "basedOn", in: entry)
    }
  }

  private func system(of entry: JSON) throws(Diagnostic) -> SystemVersion? {
    guard let text = entry["iOS"]?.string else { return nil }
    guard let version = SystemVersion(text: text) else {
      throw error("iOS must be a version such as 17.4", at: "iOS", in: entry)
    }
    return version
  }

  private func checkDevicePatterns(in entry: JSON) throws(Diagnostic) {
    let ids = all.map(\.id)
    for pattern in entry["devices"]?.strings ?? [] where !ids.contains(where: { $0.matches(glob: pattern) }) {
      throw error("no device matches \(pattern.quoted).\(didYouMean(pattern, among: ids))", at: "devices", in: entry)
    }
  }

  private func error(_ message: String, at key: String, in entry: JSON) -> Diagnostic {
    Diagnostic(message, file: file, at: entry.members.first { $0.name == key }?.position)
  }

  private static func plistValue(_ value: JSON) -> PlistValue {
    if let flag = value.bool { return .bool(flag) }
    if let number = value.number { return .real(number) }
    if let text = value.string { return .string(text) }
    return .array(value.elements.map { PlistNode(plistValue($0)) })
  }
}
