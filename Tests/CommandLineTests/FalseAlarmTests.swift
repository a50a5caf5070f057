import Basics
import PropertyLists
import TestSupport
import Testing

/// An app that registers true for `lamp`, and reads it.
private func makeApp(_ root: PlistValue, script: String = "") throws -> Scratch {
  let target = ProjectFile.Target(
    "Kiln", sources: ["Main.swift"], resources: ["Settings.bundle"],
    settings: ["MARKETING_VERSION": "4.2", "GENERATE_INFOPLIST_FILE": "YES"], scripts: [script],
    configurations: ["Debug": [:], "Release": [:]])
  return try Scratch([
    "Kiln.xcodeproj/project.pbxproj": ProjectFile(target),
    "Settings.bundle/Root.plist": root,
    "Settings.bundle/en.lproj/Root.strings": #""lamp" = "Lamp";"#,
    "Main.swift": """
    func start() { UserDefaults.standard.register(defaults: ["lamp": true]) }
    func isOn() -> Bool { UserDefaults.standard.bool(forKey: "lamp") }
    """,
  ])
}

@Test(arguments: [true, false])
func aRowForAnotherPlatformMayDifferFromTheCode(otherRowAgrees: Bool) throws {
  let onPhone = toggle("lamp", default: .bool(otherRowAgrees)) + ["Platform": "iOS"]
  let scratch = try makeApp(page(onPhone, toggle("lamp", default: false) + ["Platform": "macOS"]))
  #expect(try scratch.run("prefdoc lint").output.has("default-differs") != otherRowAgrees)
  #expect(try scratch.succeed("prefdoc plan").has("Likely to fail") != otherRowAgrees)
  _ = try scratch.succeed("prefdoc build -o site")
  #expect(try #require(scratch.text("site/en/pages/root.html")).has("Not the default") != otherRowAgrees)
}

@Test(arguments: [
  ("node.kiln.cx", "node.kiln.pottery", false), ("server.row.title", "Near", true), ("Server", "SERVER_NEAR", true),
])
func aHostIsNoRawKey(title: String, choiceTitle: String, isReported: Bool) throws {
  let row = choice("server", 1) + ["Title": .string(title), "Titles": [.string(choiceTitle)]]
  #expect(try makeApp(page(row)).run("prefdoc lint").output.has("raw-key-shown") == isReported)
}

@Test func thePlaceholderOfAStampedRowIsNoDefault() throws {
  let version: PlistValue = ["Type": "PSTitleValueSpecifier", "Title": "Version", "Key": "v", "DefaultValue": "0.0"]
  let stamp = "plutil -replace PreferenceSpecifiers.1.DefaultValue -string 1 Settings.bundle/Root.plist"
  let scratch = try makeApp(page(toggle("lamp"), version), script: stamp)
  #expect(try scratch.succeed("prefdoc keys --columns key,default,fresh").has("| Set by the build | Does not apply |"))
  #expect(try scratch.succeed("prefdoc keys --format json").has(#""DefaultValue""#))
  let defaults = try scratch.run("prefdoc keys --format plist")
  #expect(defaults.output.has("lamp") && !defaults.output.has("<key>v</key>") && defaults.errors.isEmpty)
}

@Test func thePlanNamesTheBuildsThatHaveTheBundle() throws {
  let script = #"[ "$CONFIGURATION" = Debug ] || rm -r "$CODESIGNING_FOLDER_PATH/Settings.bundle""#
  let plan = try makeApp(page(toggle("lamp")), script: script).succeed("prefdoc plan")
  #expect(plan.has("these settings only in Debug") && plan.has("install the Debug build of 4.2"))
}
