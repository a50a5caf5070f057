import Basics
import PropertyLists
import TestSupport
import Testing

@Test func exitCodesTellDamageFromFindings() throws {
  let scratch = try Scratch.withBundle(["Settings.bundle/fr.lproj/Root.strings": "T = x"])
  let lines = ["build", "keys", "strings", "graph", "diff . .", "lint"].map { "prefdoc \($0) >/dev/null; echo $?" }
    .joined(separator: "; ")
  #expect(try scratch.run(lines).output == "0\n0\n0\n0\n0\n1\n")
  try scratch.write("Settings.bundle/Bad.plist", "{\n!")
  let result = try scratch.run(lines)
  #expect(result.output == "3\n3\n3\n3\n3\n1\n" && result.errors.has("Settings.bundle/Bad.plist:2:1: error: "))
}

@Test func checkFindsAStaleSiteAndBuildsAreReproducible() throws {
  let scratch = try Scratch.withBundle()
  #expect(
    try scratch.run("prefdoc build && prefdoc build --check && prefdoc build \"$PWD\" -o again && diff -r _site again")
      .status == 0)
  try scratch.write("Settings.bundle/de.lproj/Root.strings", "T = Neu;")
  #expect(try scratch.run("prefdoc build --check").status == 1)
  #expect(try scratch.run("diff -r _site again").status == 0)
}

@Test func aFailedWriteLeavesTheSiteAsItWas() throws {
  let scratch = try Scratch.withBundle()
  try scratch.run("prefdoc build && cp -r _site before")
  let result = try scratch.run("ulimit -f 4; prefdoc build --app-name Other")
  #expect(result.status == 2 && result.errors.has("cannot be written"))
  #expect(try scratch.run("diff -r _site before && prefdoc build --app-name Other").status == 0)
}

@Test func injectUpdatesAndCheckShowsTheDifference() throws {
  let scratch = try Scratch.withBundle(["README.md": "<!-- prefdoc:begin -->\nold\n<!-- prefdoc:end -->"])
  let check = try scratch.run("prefdoc keys --columns key --inject README.md --check")
  #expect(check.status == 1 && check.output == "- old\n+ | Key |\n+ |---|\n+ | `k` |\n")
  #expect(
    try scratch.run(
      "chmod 640 README.md; prefdoc keys --inject README.md && prefdoc keys --inject README.md --check && ls -l README.md"
    ).output.hasPrefix("-rw-r-----"))
}

@Test func defaultsThatTheDeviceNeverReachesAreNamed() throws {
  let scratch = try Scratch(["Settings.bundle/Root~ipad.plist": page(toggle("wide"))])
  #expect(try scratch.run("prefdoc keys --format plist").errors.has("has wide, so 1 default is left out"))
  #expect(try scratch.run("prefdoc keys --format plist --device ipad").errors.isEmpty)
}

@Test func defaultsOfSeveralDomainsNeedAChoice() throws {
  let scratch = try Scratch.withBundle([
    "Settings.bundle/Root.plist": page(toggle("k"), child("A")),
    "Settings.bundle/A.plist": page(slider("s")) + ["ApplicationGroupContainerIdentifier": "group.x"],
  ])
  #expect(try scratch.run("prefdoc keys --format plist").errors.has("--domain: app or group.x"))
  #expect(
    try PropertyList.parse(scratch.run("prefdoc keys --format plist --domain group.x").output.content, file: "").value
      == ["s": 0]
  )
}

@Test func severalBundlesMakeOneSiteAndOtherCommandsAsk() throws {
  let scratch = try Scratch.withBundle([
    "prefs/Resources/Root.plist": pane(switchCell("tweak")), "notes/prefs-resources/index.md": "Only the tweak’s.",
  ])
  #expect(try scratch.run("prefdoc keys").errors.hasSuffix("--bundle PATH:\n  Settings.bundle\n  prefs/Resources"))
  #expect(try scratch.run("prefdoc keys --bundle prefs/Resources").output.has("`tweak`"))
  #expect(
    try scratch.run("prefdoc build --notes notes; grep -l 'Only the' _site/*/index.html").output
      == "_site/prefs-resources/index.html\n")
}

@Test func renewingABaselineKeepsItsFindings() throws {
  let scratch = try Scratch.withBundle([
    "Settings.bundle/Root.plist": page(["Key": "untyped"]), "prefdoc.json": #"{"lint": {"baseline": "known.json"}}"#,
  ])
  let renew = "prefdoc lint --format json --fail-on never -o known.json"
  #expect(try scratch.run("\(renew) && \(renew) && prefdoc lint").status == 0)
}

@Test func initOverwritesNothingAndItsSkeletonBuildsCleanly() throws {
  let scratch = try Scratch.withBundle(["notes/index.md": "Mine."])
  #expect(try scratch.run("prefdoc init").status == 0 && scratch.text("notes/index.md") == "Mine.")
  #expect(scratch.text("notes/keys.md")?.has("## `k`") == true)
  let build = try scratch.run("prefdoc build")
  #expect(build.status == 0 && !build.errors.has("warning") && scratch.text("_site/index.html")?.has("Mine.") == true)
}

@Test func ejectedFilesOverrideOneByOne() throws {
  let scratch = try Scratch.withBundle([
    "own/html/cells/toggle.mustache": "MY SWITCH\r\n", "paint/extra.css": ".mine {}",
  ])
  #expect(
    try scratch.run(
      "prefdoc eject look && prefdoc build && prefdoc build --templates look/templates --theme look/theme --check"
    ).status == 0)
  try scratch.run("prefdoc build --templates own --theme paint")
  #expect(
    scratch.text("_site/en/pages/root.html")?.has("MY SWITCH") == true
      && scratch.text("_site/assets/site.css")?.has(".mine {}") == true)
  try scratch.write("own/html/row.mustache", "\n{{#open}}")
  #expect(
    try scratch.run("prefdoc build --templates own").errors.has("own/html/row.mustache:2:1: open is never closed"))
}

@Test func releaseNotesSayWhatBecameOfChoices() throws {
  let scratch = try Scratch([
    "old/Root.plist": page(choice("less", 1, 2), choice("swapped", 1, 2)),
    "new/Root.plist": page(choice("less", 1), choice("swapped", 1, 2) + ["Values": [2, 1]]),
  ])
  let notes = try scratch.run("prefdoc diff old new").output
  #expect(notes.has("| Offered Choice 2 (`2`) | No longer offered |"))
  #expect(notes.has("| Choice 1 (`1`), Choice 2 (`2`) | Choice 2 (`1`), Choice 1 (`2`) |"))
}
