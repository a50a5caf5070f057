import Basics
import PropertyLists
import SystemCalls
import TestSupport
import Testing

extension Scratch {
  /// Builds help, and gives the names and contents of all its files as one text.
  fileprivate func help(_ options: String = "") throws -> String {
    try succeed("prefdoc build --audience users --app-name Kiln -o help \(options)")
    return try shell("find help -type f; find help -type f ! -name '*.png' -exec cat {} +").output
  }
}

private func link(_ title: String, to file: String) -> PlistValue {
  child(file) + ["Title": .string(title)]
}

@Test func helpHasNoKeyValueFileNameOrIdentifier() throws {
  let list = choice("hush_rack", "hush_top", "hush_low") + ["Title": "RACK_TITLE", "Titles": ["Top", "Low"]]
  let scratch = try Scratch([
    "Settings.bundle/Root.plist": page(
      toggle("hush_lamp", title: "Lamp") + ["TrueValue": "hush_on", "FalseValue": "hush_off", "hush_own": "hush_data"],
      field("hush_code") + ["Title": "Code", "IsSecure": true, "DefaultValue": "hush_default"],
      [
        "Type": "PSSliderSpecifier", "Key": "hush_heat", "MinimumValue": 7310, "MaximumValue": 7330,
        "DefaultValue": 7315,
      ],
      ["Type": "IASKCustomViewSpecifier", "Key": "hush_view", "Title": "Dial", "IASKCellImage": "hush_icon"],
      choice("hush_untitled", "hush_one", "hush_two") + ["Title": "Fan", "Titles": ["One"]],
      link("Baking", to: "HushBaking")),
    "Settings.bundle/HushBaking.plist": page(list),
    "Settings.bundle/HushUnlinked.plist": page(toggle("k", title: "hush server")),
    "Settings.bundle/en.lproj/Root.strings": "/* hush comment */ RACK_TITLE = Rack; hush_spare = hush;",
    "notes/keys.md": "## hush_lamp\n\nhush account",
    "notes/public/keys.md": "## hush_lamp\n\nLights the [rack](key:hush_rack), <key:hush_rack> and <key:hush_gone>.",
  ])
  for form in ["", "--single-file"] {
    let everything = try scratch.help("--app-id com.hush.kiln --notes notes " + form)
    #expect(everything.has("Lights the") && everything.has("Slider at 25%") && everything.has("Top, Low"))
    for secret in ["hush", "Hush", ".plist", "RACK_TITLE", "7315", "defaults write", "Specifier"] {
      #expect(!everything.has(secret), "\(secret)")
    }
  }
}

@Test func ignoredKeysAndPagesGoWithAllThatOnlyServesThem() throws {
  let scratch = try Scratch([
    "Settings.bundle/Root.plist": page(
      toggle("lamp", title: "Lamp"), link("Hush tools", to: "Tools"), link("Hush logs", to: "Logs"),
      group("Hush header") + ["FooterText": "Hush footer"], toggle("debug_a", title: "Hush switch")),
    "Settings.bundle/Tools.plist": page(toggle("t", title: "Hush tool"), link("Hush deeper", to: "Deeper")),
    "Settings.bundle/Deeper.plist": page(toggle("d", title: "Hush depth")),
    "Settings.bundle/Logs.plist": page(group("Hush group"), toggle("debug_b", title: "Hush level")),
    "notes/public/keys.md": "## debug_a\n\nHush note ![](shot.png)",
    "notes/public/shot.png": try Disk.read(repository.appending(path: "site/current/Tideline/Icon-Settings@3x.png")),
  ])
  let everything = try scratch.help("--ignore-keys 'debug_*' --ignore-pages Tools --notes notes")
  #expect(everything.has("Lamp") && !everything.lowercased().has("hush") && !everything.has(".png"))
}

@Test func aPageStaysWhileAnotherRowOpensIt() throws {
  let scratch = try Scratch([
    "Settings.bundle/Root.plist": page(child("Tools"), child("Oven")),
    "Settings.bundle/Tools.plist": page(child("Fan")),
    "Settings.bundle/Oven.plist": page(child("Fan")),
    "Settings.bundle/Fan.plist": page(toggle("speed", title: "Speed")),
  ])
  _ = try scratch.help("--ignore-pages Tools")
  #expect(scratch.text("help/markdown/en/pages/fan.md")?.has("**Settings › Apps › Kiln › Oven › Fan**") == true)
}

@Test func aRowThatWaitsForAnIgnoredSwitchFollowsItsDefault() throws {
  let rows = """
    Toggle("Hush mode", isOn: $debug)
    if debug { Toggle("Hush log", isOn: $lamp) }
    if !debug { Toggle("Lamp", isOn: $lamp) }
    if debug || log { Toggle("Dimmer", isOn: $dimmer) }
    #if DEBUG
    Toggle("Hush build", isOn: $lamp)
    #endif
    """
  let properties = ["debug", "log", "lamp", "dimmer"].map { key in "@AppStorage(\"\(key)\") var \(key) = false" }
  let scratch = try Scratch(["Settings.swift": screen(rows, declaring: properties.joined(separator: "\n"))])
  let everything = try scratch.help("--ignore-keys debug,log")
  #expect(everything.has("**Dimmer** · *Not always shown*"))
  #expect(everything.has("**Lamp**<br/>Default: Off") && !everything.has("Hush") && !everything.has("SettingsView"))
}

@Test func aBundleThatOnlyDebugShipsIsNotForUsers() throws {
  let builds: PlistValue = ["Debug": [:], "Release": ["EXCLUDED_SOURCE_FILE_NAMES": "Settings.bundle"]]
  let scratch = try Scratch.withBundle([
    "Kiln.xcodeproj/project.pbxproj": ProjectFile(.init("Kiln", resources: ["Settings.bundle"], configurations: builds))
  ])
  for configuration in ["{}", #"{"configuration": "Debug"}"#] {
    try scratch.write("prefdoc.json", configuration)
    let result = try scratch.run("prefdoc build --audience users")
    #expect(
      result.status == 2
        && result.errors.has(
          "users see no settings here: the app includes it only in these build configurations: Debug")
    )
  }
  #expect(scratch.text("_help/index.html") == nil)
}

/// An app with a settings screen. Only the second target has the bundle.
private func kiln(app: String = "Kiln", targetWithBundle: String) throws -> Scratch {
  let project = ProjectFile(
    .init(app, sources: ["Settings.swift"]),
    .init(targetWithBundle, sources: ["Settings.swift"], resources: ["Settings.bundle"]))
  return try Scratch([
    "Kiln.xcodeproj/project.pbxproj": project,
    "Settings.bundle/Root.plist": page(toggle("server", title: "Hush server")),
    "Settings.swift": screen(#"Toggle("Lamp", isOn: $lamp)"#, declaring: #"@AppStorage("lamp") var lamp = false"#),
  ])
}

@Test(arguments: ["Kiln Debug", "KilnDev", "Kiln-QA"])
func aBundleThatOnlyATargetForInsidersShipsIsNotForUsers(target: String) throws {
  let scratch = try kiln(targetWithBundle: target)
  for command in ["build", "build --screens", "keys"] {
    let result = try scratch.run("prefdoc \(command) --audience users")
    #expect(result.status == 2 && result.errors.has("internal builds: \(target).") && result.errors.has("--target"))
  }
  let help = try scratch.help("--target Kiln --screens")
  #expect(help.has("Lamp") && !help.has("Hush"))
}

@Test func aTargetForInsidersHasHelpIfItIsNamedOrNoAppIsForEveryone() throws {
  #expect(try kiln(targetWithBundle: "KilnBeta").help("--target KilnBeta").has("Hush server"))
  #expect(try kiln(app: "KilnDemo", targetWithBundle: "KilnBeta").help().has("Hush server"))
  #expect(try kiln(targetWithBundle: "KilnPro").help().has("Hush server"))
}

@Test(arguments: [
  ("--target KilnBeta", "Hush proxy"), ("--target Kiln --screens", nil),
])
func anEarlierReleaseIsForTheSameUsers(options: String, news: String?) throws {
  let scratch = try kiln(targetWithBundle: "KilnBeta")
  try scratch.write("Settings.bundle/Root.plist", page(toggle("proxy", title: "Hush proxy")))
  let earlier = try kiln(targetWithBundle: "KilnBeta")
  let notes = try scratch.succeed("prefdoc diff \(earlier.path) . --audience users --format text \(options)")
  if let news {
    #expect(notes.has(news) && notes.has("No longer available\n- Hush server"))
  } else {
    #expect(notes == "")
  }
}

@Test func theMockShowsAnIdentifierAndTheProseDoesNot() throws {
  let scratch = try Scratch([
    "Settings.bundle/Root.plist": page(link("OVEN_TITLE", to: "Oven")),
    "Settings.bundle/Oven.plist": page(toggle("lamp", title: "LAMP_TITLE")),
    "Settings.bundle/en.lproj/Root.strings": "OVEN_TITLE = Oven; LAMP_TITLE = Lamp;",
    "Settings.bundle/de.lproj/Root.strings": "Other = Anderes;",
  ])
  _ = try scratch.help()
  let html = try #require(scratch.text("help/de/pages/oven.html"))
  #expect(
    html.has(#"<span class="words label">LAMP_TITLE</span>"#) && html.has("<b class=\"name\"><bdi>Lamp</bdi></b>"))
  #expect(html.has("<b>OVEN_TITLE</b>") && html.has("Einstellungen › Apps › Kiln › Oven"))
  #expect(scratch.text("help/markdown/de/pages/oven.md")?.has("_TITLE") == false)
}

@Test func severalBundlesHaveFoldersWithoutTheirPaths() throws {
  let scratch = try Scratch([
    "hush-a/Settings.bundle/Root.plist": page(toggle("a")),
    "hush-b/Settings.bundle/Root.plist": page(toggle("b")),
    "notes/public/hush-b-settings.bundle/index.md": "About b.",
  ])
  let everything = try scratch.help("--notes notes")
  #expect(everything.has("About b.") && everything.has("help/kiln/index.html") && !everything.has("hush"))
}

@Test func theTeamsSitePassesOverPublicNotes() throws {
  let scratch = try Scratch.withBundle(["notes/public/index.md": "For everyone."])
  #expect(try !scratch.run("prefdoc build --notes notes").errors.has("not used"))
}

@Test func oneAudienceNeverTakesTheOthersConfiguredPlace() throws {
  let configuration = #"{"build": {"audience": "users", "output": "www"}, "keys": {"inject": "README.md"}}"#
  let readme = "<!-- prefdoc:begin -->\n<!-- prefdoc:end -->\n"
  let scratch = try Scratch.withBundle(["prefdoc.json": configuration, "README.md": readme])
  #expect(try scratch.run("prefdoc build --audience team").status == 2)
  #expect(try scratch.succeed("prefdoc keys --audience users").has("| Setting |"))
  #expect(scratch.text("www/index.html") == nil && scratch.text("README.md") == readme)
}

@Test(arguments: [
  "build --code-keys", "build --configuration Debug", "build --values a.plist", "keys --columns key",
  "keys --format plist", "diff . . --format json",
])
func anOptionOfTheTeamIsRefusedForUsers(line: String) throws {
  let result = try Scratch.withBundle().run("prefdoc \(line) --audience users")
  #expect(result.status == 2 && result.errors.has("cannot be used with --audience users"))
}

@Test func theSupportTableSaysWhereASettingIsAndWhatItDoes() throws {
  let scratch = try Scratch([
    "Settings.bundle/Root.plist": page(
      group("Light") + ["FooterText": "The lamp gets hot."], toggle("k1", title: "Lamp"),
      toggle("k2", title: "Beep", default: false) + onlyOnPad, group("Heat") + ["FooterText": "Mind the door."],
      toggle("k3", title: "Fan"), choice("k4", 1, 2) + ["Title": "Rack"]),
    "notes/public/keys.md": "## k3\n\nSpreads the *heat*.",
  ])
  let table = """
    | Setting | Where to find it | Default | Choices | Description |
    |---|---|---|---|---|
    | Lamp | Settings › Apps › Kiln › Light | On |  | The lamp gets hot. |
    | Beep | Settings › Apps › Kiln › Light (iPad only) | Off |  |  |
    | Fan | Settings › Apps › Kiln › Heat | On |  | Spreads the heat. |
    | Rack | Settings › Apps › Kiln › Heat | Choice 1 | Choice 1, Choice 2 | Mind the door. |

    """
  let line = "prefdoc keys --audience users --app-name Kiln --notes notes"
  #expect(try scratch.succeed(line) == table)
  #expect(
    try scratch.succeed(line + " --format csv").has(
      "Rack,Settings › Apps › Kiln › Heat,Choice 1,\"Choice 1; Choice 2\""))
  let json = try JSON(parsing: Bytes(try scratch.succeed(line + " --format json --device iphone").utf8), file: "")
  #expect(json["settings"]?.elements.map { setting in setting["setting"]?.string } == ["Lamp", "Fan", "Rack"])
}

@Test func eachAudienceHasAFolderOfItsOwn() throws {
  let scratch = try Scratch.withBundle()
  try scratch.succeed("prefdoc build --audience users && prefdoc build")
  #expect(scratch.text("_help/index.html") != nil && scratch.text("_help/plan.html") == nil)
}

@Test func helpAtTheLatestTagMarksWhatThatReleaseBrought() throws {
  let scratch = try Scratch(["Settings.bundle/Root.plist": page(toggle("Lamp"))])
  try scratch.commit(tag: "v1.0")
  try scratch.write("Settings.bundle/Root.plist", page(toggle("Lamp"), toggle("Fan")))
  try scratch.commit(tag: "v1.1")
  let everything = try scratch.help("--tags 'v*'")
  #expect(everything.has("**Fan** · *New*") && everything.has("[Fan (Settings › Kiln)](pages/root.md#setting-fan)"))
}

@Test(arguments: [("Größe", "grosse"), ("Crème brûlée", "creme-brulee"), ("Audio & Video", "audio-video")])
func addressesComeFromTitles(title: String, name: String) throws {
  let scratch = try Scratch([
    "Settings.bundle/Root.plist": page(link(title, to: "A")), "Settings.bundle/A.plist": page(toggle("k")),
  ])
  #expect(try scratch.help().has("help/en/pages/\(name).html"))
}

@Test func helpClaimsNoMoreThanIsKnownOfAScreen() throws {
  let rows = """
    Section("API Access") { TextField("Bearer a1b2", text: $token) }
    Section {
      Picker("Rewind", selection: $rewind) {
        Text("Chapter").tag(0)
        ForEach(Player.intervals, id: \\.self) { seconds in Text(format(seconds)).tag(seconds) }
      }
      Toggle("Boost", isOn: $player.boosts)
    }
    """
  let properties =
    #"@AppStorage("token") var token = ""; @AppStorage("rewind") var rewind = 0; @Bindable var player: Player"#
  let everything = try Scratch(["Settings.swift": screen(rows, declaring: properties)]).help()
  #expect(everything.has("**API Access**") && !everything.has("**Bearer"))
  #expect(everything.has("Choices: Chapter, …") && everything.has("is only an example"))
}

@Test func aLanguageWithoutWordsOfPrefdocsGetsANote() throws {
  let scratch = try Scratch.withBundle(["Settings.bundle/pl.lproj/Root.strings": "T = Tytuł;"])
  #expect(
    try scratch.run("prefdoc keys --audience users --lang pl").errors.has("labels are not translated into Polish"))
  #expect(try !scratch.run("prefdoc keys --audience users --lang de").errors.has("not translated"))
}
