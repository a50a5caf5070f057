import Basics
import TestSupport
import Testing

private func makeProject(_ project: ProjectFile) throws -> Scratch {
  try Scratch([
    "Kiln.xcodeproj/project.pbxproj": project,
    "One/Settings.bundle/Root.plist": page(toggle("one")),
    "Two/Settings.bundle/Root.plist": page(toggle("two")),
  ])
}

private let phoneAndTV = ProjectFile(
  .init("TV", resources: ["One/Settings.bundle"], settings: ["SDKROOT": "appletvos"]),
  .init("Phone", resources: ["Two/Settings.bundle"]))

@Test func aCommandTakesTheOneBundleThatTheAppShips() throws {
  let scratch = try makeProject(phoneAndTV)
  let result = try scratch.run("prefdoc keys --columns key")
  #expect(result.output.has("`two`") && !result.output.has("`one`"))
  #expect(result.errors.has("found 2 bundles; using Two/Settings.bundle, the only one that the iOS app includes"))
  #expect(try scratch.succeed("prefdoc keys --columns key --target TV").has("`one`"))
}

@Test func theConfigurationDecidesBetweenBundlesThatAScriptCopies() throws {
  let script = """
    if [ "$CONFIGURATION" = QA ]; then variant=One; else variant=Two; fi
    cp -R "$variant/Settings.bundle" "$CODESIGNING_FOLDER_PATH"
    """
  let scratch = try makeProject(
    ProjectFile(.init("Kiln", scripts: [script], configurations: ["QA": [:], "Release": [:]])))
  #expect(try scratch.succeed("prefdoc keys --columns key").has("`two`"))
  #expect(try scratch.succeed("prefdoc keys --columns key --configuration QA").has("`one`"))
}

@Test func initRecordsTheBundleThatTheAppShips() throws {
  let scratch = try makeProject(phoneAndTV)
  try scratch.succeed("prefdoc init")
  #expect(scratch.text("prefdoc.json")?.has(#""bundle": "Two/Settings.bundle""#) == true)
}

@Test func initTakesAllWhereTwoAppsShipOneEach() throws {
  let scratch = try makeProject(
    ProjectFile(.init("A", resources: ["One/Settings.bundle"]), .init("B", resources: ["Two/Settings.bundle"])))
  #expect(try scratch.run("prefdoc keys").status == 2)
  try scratch.succeed("prefdoc init")
  #expect(scratch.text("notes/one-settings.bundle/keys.md")?.has("one") == true)
  #expect(scratch.text("notes/two-settings.bundle/keys.md")?.has("two") == true)
  #expect(try !scratch.run("prefdoc build").errors.has("warning:"))
}
