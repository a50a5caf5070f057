import Basics
import TestSupport
import Testing

@Test(arguments: [
  ("{\n \"appNmae\": \"x\"}", "prefdoc.json:2:2: unknown entry “appNmae”. Did you mean appName?"),
  (#"{"lint": {"severities": {"empty-kye": "off"}}}"#, "Did you mean empty-key?"),
  (#"{"build": {"pseudo": "yes"}}"#, "pseudo must be true or false"),
  (#"{"serve": {"port": 1.5}}"#, "port must be a whole number from 0 to 65535"),
  (#"{"appName": "a", "appName": "b"}"#, "1:18: appName appears twice"),
  (#"{"devices": [{"id": "x", "basedOn": "y"}]}"#, "1:26: there is no device “y”"),
  (#"{"links": [{"title": "x"}]}"#, "has opens"),
  (#"{"hiddenRows": [{"devices": ["ipda"]}]}"#, "1:18: no device matches “ipda”. Did you mean ipad?"),
  (#"{"formatVersion": 2, "new": 1}"#, "needs a newer prefdoc"),
  (#"{"port": 1}"#, "It belongs inside serve."),
])
func aWrongConfigurationIsAnErrorWithItsPlace(configuration: String, words: String) throws {
  let result = try Scratch.withBundle(["prefdoc.json": configuration]).run("prefdoc keys")
  #expect(result.status == 2)
  #expect(result.errors.has(words))
}

@Test func optionsWinOverTheConfigurationWhosePathsStartBesideIt() throws {
  let configuration = """
    {
      "formatVersion": 1,
      "input": "../Settings.bundle",
      "keys": {"lang": "de", "columns": ["title"]},
      "build": {"output": "out", "pseudo": true}
    }
    """
  let scratch = try Scratch.withBundle(["docs/c.json": utf16("\u{FEFF}" + configuration)])
  #expect(try scratch.succeed("prefdoc keys --config docs/c.json") == "| Titel |\n|---|\n| Titel |\n")
  #expect(try scratch.succeed("prefdoc keys --config=docs/c.json --lang=en").hasSuffix("| T |\n"))

  try scratch.succeed("prefdoc build --config docs/c.json --no-pseudo --format html")
  #expect(try scratch.succeed("ls docs/out") == "assets\ncompare\nde\nen\nindex.html\nplan.html\nproblems.html\n")
}

@Test func aConfiguredBundleDoesNotBindAnotherInput() throws {
  let scratch = try Scratch.withBundle([
    "prefdoc.json": #"{"bundle": "Settings.bundle"}"#,
    "tweak/Resources/Root.plist": pane(switchCell("other")),
  ])
  #expect(try scratch.succeed("prefdoc keys --columns key").hasSuffix("| `k` |\n"))
  #expect(try scratch.succeed("prefdoc keys tweak --columns key").hasSuffix("| `other` |\n"))
}

@Test func aConfiguredFileIsForTheConfiguredInputAndFormat() throws {
  let scratch = try Scratch.withBundle([
    "prefdoc.json": #"{"input": "Settings.bundle", "keys": {"format": "plist", "output": "Defaults.plist"}}"#,
    "Other/Root.plist": page(toggle("other")),
    "README.md": "<!-- prefdoc:begin --><!-- prefdoc:end -->",
  ])
  #expect(try scratch.succeed("prefdoc keys Other").has("<key>other</key>"))
  #expect(try scratch.succeed("prefdoc keys --format markdown").has("| `k` |"))
  #expect(try scratch.succeed("prefdoc keys --inject README.md && cat README.md").has("| `k` |"))
  #expect(scratch.text("Defaults.plist") == nil)
  #expect(try scratch.succeed("prefdoc keys ./Settings.bundle/ && cat Defaults.plist").has("<key>k</key>"))
}

@Test(arguments: [("iphone", ["all", "debug"]), ("vision", ["all", "xr"])])
func configuredDevicesAndConditionsDecideWhatIsShown(device: String, keys: [String]) throws {
  let configuration = """
    {
      "conditions": {"Platform": {"shows": "only"}},
      "hiddenRows": [{"key": "debug", "devices": "vision"}],
      "devices": [
        {"id": "iphone", "capabilities": {"Platform": "iOS"}},
        {"id": "vision", "basedOn": "ipad", "capabilities": {"Platform": "xrOS"}}
      ]
    }
    """
  let scratch = try Scratch.withBundle([
    "Settings.bundle/Root.plist": page(toggle("all"), toggle("xr") + ["Platform": "xrOS"], toggle("debug")),
    "prefdoc.json": configuration,
  ])
  let table = try scratch.succeed("prefdoc keys --columns key --device \(device)")
  #expect(Array(table.split(on: "\n").dropFirst(2)) == keys.map { "| `\($0)` |" })
}
