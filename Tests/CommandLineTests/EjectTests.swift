import Basics
import TestSupport
import Testing

private let templatesManifest = "look/templates/.prefdoc-ejected"
private let themeManifest = "look/theme/.prefdoc-ejected"
private let buildWithLook = "prefdoc build --templates look/templates --theme look/theme"

/// A manifest's line for a file with this text.
private func entry(_ text: String, _ pathAndTheme: String) -> String {
  "\(text.hexDigest()) \(pathAndTheme)"
}

private func manifest(_ entries: String...) -> String {
  (["prefdoc ejected 1"] + entries).joined(separator: "\n") + "\n"
}

extension Scratch {
  /// What another release ejected: its files differ from today's, and its manifests have their digests.
  fileprivate static func withLookOfAnotherRelease(theme: String = "default") throws -> Scratch {
    try withBundle([
      "look/templates/html/cells/toggle.mustache": "OLD SWITCH\n",
      templatesManifest: manifest(entry("OLD SWITCH\n", "html/cells/toggle.mustache")),
      "look/theme/theme.css": ".old-theme {}\n",
      "look/theme/retired.js": "oldScript();\n",
      themeManifest: manifest(entry(".old-theme {}\n", "theme.css \(theme)"), entry("oldScript();\n", "retired.js")),
    ])
  }

  fileprivate func lines(of file: String) -> [String] {
    text(file)?.split(on: "\n") ?? []
  }

  fileprivate func file(_ name: String, has part: String) -> Bool {
    text(name)?.has(part) == true
  }
}

@Test(arguments: ["default", "ios18", "classic"])
func ejectRecordsEachFileThatItWrites(theme: String) throws {
  let scratch = try Scratch()
  try scratch.succeed("prefdoc eject look --theme \(theme)")
  for folder in ["look/templates", "look/theme"] {
    let paths = try scratch.succeed("cd \(folder) && find * -type f").split(on: "\n").sorted()
    let entries = try paths.map { path in
      let text = try #require(scratch.text(folder.appending(path: path)))
      return entry(text, path == "theme.css" ? "theme.css \(theme)" : path)
    }
    #expect(scratch.lines(of: folder + "/.prefdoc-ejected") == ["prefdoc ejected 1"] + entries)
  }
}

@Test(arguments: ["default", "ios18", "classic"])
func unchangedFilesOfAnotherReleaseKeepUp(theme: String) throws {
  let scratch = try Scratch.withLookOfAnotherRelease(theme: theme)
  try scratch.succeed("prefdoc build --theme \(theme) && \(buildWithLook) --check")
}

@Test func theTwoFoldersMayBeMovedApart() throws {
  let scratch = try Scratch.withLookOfAnotherRelease(theme: "classic")
  try scratch.succeed("mkdir docs && mv look/templates docs/markup && mv look/theme paint && rmdir look")
  try scratch.succeed("prefdoc build --theme classic && prefdoc build --templates docs/markup --theme paint --check")
}

@Test func aCheckoutWithWindowsLineEndsChangesNothing() throws {
  let scratch = try Scratch.withLookOfAnotherRelease(theme: "classic")
  for path in try scratch.succeed("find look -type f").split(on: "\n") {
    let text = try #require(scratch.text(path))
    try scratch.write(path, text.replacing("\n", with: "\r\n"))
  }
  try scratch.succeed("prefdoc build --theme classic && \(buildWithLook) --check")
}

@Test func changedFilesAreUsedAndTheManifestStaysOutOfTheSite() throws {
  let scratch = try Scratch.withLookOfAnotherRelease()
  try scratch.write("look/templates/html/cells/toggle.mustache", "MY SWITCH\n")
  try scratch.write("look/theme/theme.css", ".my-theme {}\n")
  try scratch.succeed(buildWithLook)
  #expect(scratch.file("_site/en/pages/root.html", has: "MY SWITCH"))
  #expect(scratch.file("_site/assets/site.css", has: ".my-theme {}"))
  #expect(try scratch.succeed("find _site -name '*ejected*'") == "")
}

@Test func noBuiltInPaletteLiesUnderAnOwnThemeFile() throws {
  let scratch = try Scratch.withBundle(["paint/theme.css": ":root { --paper: ivory; }"])
  try scratch.succeed("prefdoc build --theme paint")
  #expect(scratch.file("_site/assets/site.css", has: "--paper: ivory"))
  #expect(!scratch.file("_site/assets/site.css", has: "--ink:"))
}

@Test func aCopyOfAThemeThatIsNotBuiltInIsUsedAsItIs() throws {
  let scratch = try Scratch.withLookOfAnotherRelease(theme: "ios99")
  try scratch.succeed(buildWithLook)
  #expect(scratch.file("_site/assets/site.css", has: ".old-theme {}"))
}

@Test func aChangedTemplateMayIncludeOneThatIsNoLongerBuiltIn() throws {
  let scratch = try Scratch.withBundle([
    "own/markdown/key-table.mustache": "Mine, {{> retired}}",
    "own/markdown/retired.mustache": "and the old one\n",
    "own/.prefdoc-ejected": manifest(entry("and the old one\n", "markdown/retired.mustache")),
  ])
  let result = try scratch.run("prefdoc keys --templates own")
  #expect(result == ShellResult(status: 0, output: "Mine, and the old one\n", errors: ""))
}

@Test func ejectingAgainKeepsFilesAndTheirRecords() throws {
  let scratch = try Scratch.withLookOfAnotherRelease(theme: "classic")
  try scratch.write("look/theme/base.css", ".mine {}\n")
  try scratch.succeed("prefdoc eject look --theme ios18")

  #expect(scratch.text("look/theme/base.css") == ".mine {}\n")
  #expect(scratch.text("look/theme/theme.css") == ".old-theme {}\n")
  let recorded = scratch.lines(of: themeManifest)
  #expect(recorded.filter { line in line.has(" theme.css") } == [entry(".old-theme {}\n", "theme.css classic")])
  #expect(recorded.contains(entry("oldScript();\n", "retired.js")))
  #expect(!recorded.contains { line in line.hasSuffix(" base.css") })
  #expect(recorded.contains { line in line.hasSuffix(" mock.css") })
}

@Test func aFileThatIsEjectedAnewKeepsItsEarlierRecord() throws {
  let scratch = try Scratch.withLookOfAnotherRelease(theme: "classic")
  try scratch.succeed("mv look/theme/theme.css earlier.css && prefdoc eject look --theme ios18")
  try scratch.succeed("prefdoc build --theme ios18 && \(buildWithLook) --check")
  try scratch.succeed("mv earlier.css look/theme/theme.css")
  try scratch.succeed("prefdoc build --theme classic && \(buildWithLook) --check")
}

@Test func ejectWritesNoManifestWhereItWritesNoFile() throws {
  let scratch = try Scratch()
  try scratch.succeed("prefdoc eject look && rm \(themeManifest) && prefdoc eject look")
  #expect(scratch.text(themeManifest) == nil)
}

@Test(arguments: [("\u{FEFF}", "\n"), ("", " \n"), ("", "\n \n"), ("", "\r")])
func aManifestThatAnEditorHasSavedIsStillRead(start: String, lineEnd: String) throws {
  let scratch = try Scratch.withLookOfAnotherRelease()
  let clean = try #require(scratch.text(themeManifest))
  try scratch.write(themeManifest, start + clean.replacing("\n", with: lineEnd))
  try scratch.succeed("prefdoc build && \(buildWithLook) --check")
}

@Test(arguments: [
  ("My own notes\n", ":1: the first line is not “prefdoc ejected 1”."),
  ("", ":1: the first line is not “prefdoc ejected 1”."),
  (manifest("0123456789abcdef base.css", "<<<<<<< HEAD"), ":3: this line is not a checksum and a path."),
  (manifest("0123456789abcdef"), ":2: this line is not a checksum and a path."),
  ("prefdoc ejected 2\n", ": its format is version 2, so it needs a newer prefdoc"),
])
func aManifestThatCannotBeReadIsAnErrorAndIsKept(text: String, cause: String) throws {
  let scratch = try Scratch.withBundle([themeManifest: text])
  for command in ["prefdoc eject look", "prefdoc build --theme look/theme"] {
    let result = try scratch.run(command)
    #expect(result.status == 2)
    #expect(result.errors.hasPrefix("prefdoc: error: \(themeManifest)\(cause)"))
  }
  #expect(scratch.text(themeManifest) == text)
  #expect(try scratch.succeed("find look -type f") == themeManifest + "\n")
}

@Test(arguments: ["mkdir", "ln -s nowhere"])
func whatStandsInAManifestsPlaceAndIsNoFileIsAnError(makeIt: String) throws {
  let result = try Scratch().run("mkdir -p look/theme && \(makeIt) \(themeManifest) && prefdoc eject look")
  #expect(result.status == 2)
  #expect(result.errors.hasPrefix("prefdoc: error: \(themeManifest): is not a file."))
}
