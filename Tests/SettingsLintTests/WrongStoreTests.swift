import Basics
import PropertyLists
import SettingsLint
import TestSupport
import Testing

private let standard = "UserDefaults.standard"
private let shared = #"UserDefaults(suiteName: "group.lamp")!"#

private func messages(for files: Files, key: String = "glow", group: String? = nil) throws -> [String] {
  var root = page(toggle(key, default: false))
  if let group { root = root + ["ApplicationGroupContainerIdentifier": .string(group)] }
  let bundle = try readProject(files.adding(["ios/Settings.bundle/Root.plist": root]))
  return Linter().findings(in: bundle).filter { $0.ruleName == "wrong-store" }.map(\.message)
}

private func reading(from stores: String..., beside statement: String = "") -> Files {
  let reads = stores.map { store in "show(\(store).bool(forKey: \"glow\"))" }
  return ["ios/Lamp.swift": "func run() {\n\(reads.joined(separator: "\n"))\n\(statement)\n}"]
}

@Test func aReadOutsideTheGroupMissesWhatSettingsWrites() throws {
  let expected = "Settings writes “glow” to the suite “group.lamp”, but the code reads it from the app’s own defaults"
  #expect(try messages(for: reading(from: standard), group: "group.lamp") == [expected])
  #expect(try messages(for: reading(from: shared), group: "group.other").count == 1)
  #expect(try messages(for: reading(from: shared), group: "group.lamp") == [])
}

@Test(arguments: [
  reading(from: shared, standard),
  reading(from: shared, "injected"),
  reading(from: shared).adding(["src/lamp.js": "const isOn = Settings.get('glow')"]),
  [
    "ios/Lamp.swift":
      "var store = \(shared)\nfunc use(_ other: UserDefaults) { store = other }\nlet isOn = store.bool(forKey: \"glow\")"
  ],
  reading(
    from: shared, beside: "func copy(_ key: String) { \(shared).set(\(standard).object(forKey: key), forKey: key) }"),
  reading(from: "UserDefaults(suiteName: groupName())!"),
  reading(from: shared, beside: #"Library.flag("glow")"#),
  reading(from: shared, beside: "for key in keys() { \(shared).set(\(standard).object(forKey: key), forKey: key) }"),
  reading(from: shared, beside: "\(shared).addSuite(named: appIdentifier)"),
])
func whatMayReadTheRightStoreKeepsTheRuleQuiet(files: Files) throws {
  #expect(try messages(for: files) == [])
}

private let dart = "Future<bool> lit() async => (await SharedPreferences.getInstance()).getBool( 'glow' ) ?? false;"

@Test func flutterReadsUnderItsPrefix() throws {
  #expect(try messages(for: ["lib/main.dart": dart]) == ["Settings writes “glow”, but the code reads “flutter.glow”"])
  #expect(try messages(for: ["lib/main.dart": dart], key: "flutter.glow") == [])
  #expect(try messages(for: ["lib/main.dart": dart, "lib/start.dart": "SharedPreferences.setPrefix('');"]) == [])
  #expect(try messages(for: ["lib/main.dart": dart + "channel.invokeMethod('read', 'glow');"]) == [])
  #expect(try messages(for: reading(from: standard).adding(["lib/main.dart": dart])) == [])
}

@Test func capacitorReadsUnderItsPrefix() throws {
  let script = "import { Preferences } from '@capacitor/preferences'\nawait Preferences.get({ key: \"glow\" })"
  let expected = "Settings writes “glow”, but the code reads “CapacitorStorage.glow”"
  #expect(try messages(for: ["src/lamp.ts": script]) == [expected])
  #expect(try messages(for: ["src/lamp.ts": script], key: "CapacitorStorage.glow") == [])
  #expect(try messages(for: ["src/lamp.ts": script + "\nPreferences.configure({ group: 'NativeStorage' })"]) == [])
}
