import Basics
import BuiltInFiles
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsOutput
import SettingsWording
import TestSupport
import Testing

func builtInDesign() throws -> Design {
  func files(_ folder: String) -> [String: Design.File] {
    BuiltInFiles.files(in: folder).mapValues { Design.File($0, origin: folder) }
  }
  return try Design(templates: files("Templates"), theme: files("Themes/shared"))
}

private func render(_ site: Site) throws -> [String: String] {
  let sink = MemorySink()
  try SiteWriter.write(site, to: sink)
  return sink.files.mapValues(\.text)
}

private func render(_ files: Files) throws -> [String: String] {
  try render(Site(try readBundle(files), design: try builtInDesign()))
}

@Test func everyCellHasAPartialInEachFormat() {
  let templates = BuiltInFiles.files(in: "Templates")
  #expect(
    Cell.allCases.flatMap { ["html/cells/\($0.rawValue).mustache", "markdown/cells/\($0.rawValue).mustache"] }.filter {
      templates[$0] == nil
    } == [])
}

@Test func eachLanguageGetsItsOwnTextsAndDirection() throws {
  let site = try render([
    "Root.plist": page(toggle("k", title: "T")), "ar.lproj/Root.strings": "T = \"نص\";",
    "de.lproj/Root.strings": "T = \"<Text>\";",
  ])
  #expect(site["ar/pages/root.html"]?.has("lang=\"ar\" dir=\"rtl\"") == true && site["ar/keys.html"]?.has("نص") == true)
  #expect(
    site["de/pages/root.html"]?.has("&lt;Text&gt;") == true
      && site["markdown/de/pages/root.md"]?.has("\\<Text\\> `(on ●)`") == true)
  #expect(site["de/pages/root.html"]?.has("href=\"../../ar/pages/root.html\"") == true)
}

@Test func noDefaultEmptyAndFalseAreThreeThings() throws {
  let keys = try #require(
    try render(["Root.plist": page(field("a"), field("b") + ["DefaultValue": ""], toggle("c", default: false))])[
      "markdown/en/keys.md"])
  #expect(
    keys.split(on: "\n").filter { $0.hasPrefix("| <a") }.map { $0.split(on: "|")[4].trimmed } == [
      "No default", "Empty `\"\"`", "Off `false`",
    ])
}

@Test func textFromABundleStaysText() throws {
  let text = "\"'></script><img src=x>\u{1}{{x}}"
  let files: Files = [
    "Root.plist":
      "{ PreferenceSpecifiers = ({ Type = IASKOpenURLSpecifier; Title = T; File = \"javascript:alert(1)\"; }, { Type = PSTextFieldSpecifier; Title = \(PlistValue.string(text).literal.replacing("\\u0001", with: "\\001")); Key = \"<img src=x>\"; }); }"
  ]
  let site = Site(try readBundle(files), design: try builtInDesign())
  let documents =
    try render(site).filter { $0.key.ends(with: ".html") || $0.key.has("/data/") }.map(\.value) + [
      try site.singleFile().text
    ]
  #expect(documents.contains { $0.has("&lt;img src=x&gt;") })
  #expect(!documents.contains { $0.has("<img src=x") || $0.has("href=\"javascript") || $0.has("\u{1}") })
}

@Test func aPageDoesNotGrowWithTheNumberOfPages() throws {
  func size(ofLastAmong count: Int) throws -> Int {
    let chain = (0..<count).map {
      ("P\($0).plist", page(child("P\(($0 + 1) % count)"), child("Hub")) as any FileContent)
    }
    let site = try render(
      Dictionary(uniqueKeysWithValues: chain + [("Root.plist", page(child("P0"))), ("Hub.plist", page())]))
    return try #require(site["en/pages/p\(count - 1).html"]).utf8.count + #require(site["en/pages/hub.html"]).utf8.count
  }
  #expect(try size(ofLastAmong: 90) - size(ofLastAmong: 20) < 50)
}

@Test func notesAreLinkedOverriddenAndChecked() throws {
  let notes = Notes(
    location: "notes",
    files: [
      "index.md":
        "See [it](key:__k__), [there](page:root) and\n[nothing](key:__x__). <script>x</script> [run](javascript:x) ![far](https://example.com/a.png)",
      "keys.md": "## __k__\r\n\r\nIn *English*.\r\n\r\n```\r\n## no heading\r\n```\r\n## gone\r\n",
      "de/keys.md": "## `__k__`\nAuf Deutsch.", "pages/Rot.md": "x",
    ])
  let site = Site(
    try readBundle(["Root.plist": page(toggle("__k__")), "de.lproj/Root.strings": ""]), design: try builtInDesign(),
    notes: notes)
  let files = try render(site)
  #expect(
    files["index.html"]?.has(
      "<a href=\"en/pages/root.html#key-__k__\">it</a>, <a href=\"en/pages/root.html\">there</a> and\nnothing. &lt;script&gt;x&lt;/script&gt; run far"
    ) == true)
  #expect(files["markdown/de/README.md"]?.has("[there](pages/root.md)") == true)
  #expect(
    files["en/keys.html"]?.has("<em>English</em>") == true && files["de/pages/root.html"]?.has("Auf Deutsch.") == true)
  #expect(
    site.notes.warnings.map { $0.split(on: " ")[0] } == [
      "notes/index.md:2:", "notes/index.md:2:", "notes/index.md:2:", "notes/keys.md:8:", "notes/pages/Rot.md:",
    ])
}

@Test func deviceValuesAreDrawnAndSecretsWithheld() throws {
  let bundle = try readBundle([
    "Root.plist": page(toggle("t"), field("name"), field("pin") + ["IsSecure": true]),
    "Root~ipad.plist": page(field("pin")),
  ])
  let stored: PlistValue = ["t": false, "name": "Visible", "pin": "hunter2", "token": "hunter2"]
  let site = Site(
    bundle, design: try builtInDesign(), values: [.init(name: "app.plist", values: try #require(stored.dictionary))])
  let files = try render(site)
  #expect(try !(Array(files.values) + [site.singleFile().text]).contains { $0.has("hunter2") })
  #expect(
    files["en/pages/root.html"].map {
      $0.has("value=\"Visible\"") && $0.has("Not the default") && !$0.has(" checked")
    } == true)
  #expect(files["markdown/en/keys.md"]?.has("| `token` | String |") == true)
}

@Test func aDamagedPageIsMarkedInTheSite() throws {
  let site = try render(["Root.plist": page(child("Bad")), "Bad.plist": "{\n a = ; }"])
  #expect(
    ["index.html", "en/pages/bad.html", "markdown/en/pages/bad.md", "problems.html"].allSatisfy {
      site[$0]?.has("Bad.plist:2:6") == true
    })
}
