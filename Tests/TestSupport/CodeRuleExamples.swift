import Basics
import PropertyLists

/// A project with a switch `lamp` that is on, and a second one that the code agrees with.
private func app(markedKey: String, source: String) -> Files {
  let lamp = "Type = PSToggleSwitchSpecifier; Title = Light; Key = lamp; DefaultValue = YES;"
  let known = "Type = PSToggleSwitchSpecifier; Title = Light; Key = known; DefaultValue = NO;"
  let marked = lamp.replacing("\(markedKey) = ", with: "\(markedKey) = ‸")
  return [
    "App/Settings.bundle/Root.plist": "{ PreferenceSpecifiers = (\n  { \(marked) },\n  { \(known) }\n); }",
    "App/Lamp.swift": "func run() {\n  let d = UserDefaults.standard; d.bool(forKey: \"known\")\n  \(source)\n}",
  ]
}

extension RuleExample {
  static let ofCode = [
    RuleExample("unread-key", app(markedKey: "Key", source: ""), says: "the code never reads “lamp”"),
    RuleExample(
      "unread-key", app(markedKey: "Key", source: #"d.bool(forKey: "lamps")"#),
      says: "the code never reads “lamp”, but has “lamps”"),
    RuleExample(
      "default-differs", app(markedKey: "DefaultValue", source: #"d.object(forKey: "lamp") ?? false"#),
      says: "“lamp” shows on, but the code starts with off"),
    RuleExample(
      "default-differs",
      app(markedKey: "DefaultValue", source: #"d.object(forKey: "lamp") ?? false; d.object(forKey: "lamp") ?? true"#),
      says: "“lamp” shows on, but the code starts with off in places"),
    RuleExample(
      "unregistered-default", app(markedKey: "DefaultValue", source: #"d.bool(forKey: "lamp")"#),
      says: "“lamp” shows on, but the code gets no value for it"),
    RuleExample(
      "bundle-not-shipped",
      ["App/Settings.bundle/Root.plist": page(), "App.xcodeproj/project.pbxproj": ProjectFile(.init("App"))],
      says: "no target or script of the project copies this bundle", at: Place("App/Settings.bundle")),
    RuleExample(
      "stale-version",
      [
        "App/Settings.bundle/Root.plist": """
        { PreferenceSpecifiers = (
          { Type = PSTitleValueSpecifier; Title = Version; Key = version; DefaultValue = ‸"1.0 (7)"; }
        ); }
        """,
        "App/Info.plist": "{ CFBundleName = Kiln; CFBundleShortVersionString = 4.2; }",
        "App/Main.swift": "",
      ],
      says: "“version” shows “1.0 (7)”, and the app’s version is 4.2"),
    RuleExample(
      "wrong-store", app(markedKey: "Key", source: #"UserDefaults(suiteName: "group.lamp")?.bool(forKey: "lamp")"#),
      says: "Settings writes “lamp” to the app’s own defaults, but the code reads it from the suite “group.lamp”"),
    RuleExample(
      "missing-language",
      [
        "App/Settings.bundle/Root.plist": page(),
        "App/Settings.bundle/de.lproj/Root.strings": "",
        "App/Settings.bundle/zh_CN.lproj/Root.strings": "",
        "App/zh-Hans.lproj/Main.strings": "",
        "App/Info.plist": "{}",
        "App/de-AT.lproj/Main.strings": "",
        "App/fr.lproj/Main.strings": "",
      ],
      says: "the app ships French, and the bundle does not", at: Place("App/Settings.bundle/fr.lproj")),
  ]
}
