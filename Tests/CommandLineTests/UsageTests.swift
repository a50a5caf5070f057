import Basics
import SystemCalls
import TestSupport
import Testing

@Test(arguments: [
  ("biuld", "Did you mean build?"), ("keys --fromat=csv", "Did you mean --format?"),
  ("keys --format cvs", "Did you mean csv?"),
  ("keys --lang", "needs a value"), ("strings --lang fr", "The languages are en and de."), ("diff a", "NEW is missing"),
  ("keys Setings.bundle", "Did you mean Settings.bundle?"), ("strings --format xliff", "--lang"),
  ("build --theme clasic", "Did you mean classic?"),
  ("keys --device ipod", "The devices are iphone,"), ("build --notes gone", "gone: cannot be read"),
  ("keys --config gone.json", "gone.json"),
])
func wrongUsageExitsTwoAndSaysWhy(line: String, words: String) throws {
  let result = try Scratch.withBundle().run("prefdoc " + line)
  #expect(result.status == 2 && result.output.isEmpty && result.errors.has(words), "\(result)")
}

@Test(arguments: [
  ("{\n \"appNmae\": \"x\"}", "prefdoc.json:2:2: unknown key “appNmae”. Did you mean appName?"),
  ("{\"lint\": {\"severities\": {\"empty-kye\": \"off\"}}}", "Did you mean empty-key?"),
  ("{\"build\": {\"pseudo\": \"yes\"}}", "pseudo must be true or false"),
  ("{\"devices\": [{\"id\": \"x\", \"basedOn\": \"y\"}]}", "1:26: there is no device “y”"),
  ("{\"links\": [{\"title\": \"x\"}]}", "has opens"),
  (#"{"hiddenRows": [{"devices": ["ipda"]}]}"#, "1:18: no device matches “ipda”. Did you mean ipad?"),
  (#"{"formatVersion": 2, "new": 1}"#, "needs a newer prefdoc"), (#"{"port": 1}"#, "It belongs inside serve."),
])
func aWrongConfigurationIsAnErrorWithItsPlace(configuration: String, words: String) throws {
  let result = try Scratch.withBundle(["prefdoc.json": configuration]).run("prefdoc keys")
  #expect(result.status == 2 && result.errors.has(words), "\(result)")
}

@Test func optionsWinOverTheConfigurationWhosePathsStartBesideIt() throws {
  let configuration =
    #"{"formatVersion": 1, "input": "../Settings.bundle", "keys": {"lang": "de", "columns": ["title"]}, "build": {"output": "out", "pseudo": true}}"#
  let scratch = try Scratch.withBundle(["docs/c.json": utf16("\u{FEFF}" + configuration)])
  #expect(try scratch.run("prefdoc keys --config docs/c.json").output == "| Title |\n|---|\n| Titel |\n")
  #expect(try scratch.run("prefdoc keys --config=docs/c.json --lang=en").output.hasSuffix("| T |\n"))
  #expect(
    try scratch.run("prefdoc build --config docs/c.json --no-pseudo --format html -q; ls docs/out").output
      == "assets\ncompare\nde\nen\nindex.html\nproblems.html\n")
}

@Test func aConfiguredBundleDoesNotBindAnotherInput() throws {
  let scratch = try Scratch.withBundle([
    "prefdoc.json": #"{"bundle": "Settings.bundle"}"#, "tweak/Resources/Root.plist": pane(switchCell("other")),
  ])
  #expect(
    try ["keys", "keys tweak"].map { try scratch.run("prefdoc \($0) --columns key | tail -n 1").output } == [
      "| `k` |\n", "| `other` |\n",
    ])
}

@Test(arguments: [("Root.xml", "ends in .plist"), ("out", "such as App.ipa"), ("v1:App.ipa", "not read from git")])
func aRefusedInputGetsItsRealCause(input: String, words: String) throws {
  let result = try Scratch(["Root.xml": page(), "out/App.ipa": "PK"]).run("prefdoc keys " + input)
  #expect(result.status == 2 && result.errors.has(words), "\(result)")
}

@Test func configuredDevicesAndConditionsDecideWhatIsShown() throws {
  let scratch = try Scratch.withBundle([
    "Settings.bundle/Root.plist": page(toggle("all"), toggle("xr") + ["Platform": "xrOS"], toggle("debug")),
    "prefdoc.json": """
    {"conditions": {"Platform": {"shows": "only"}}, "hiddenRows": [{"key": "debug", "devices": "vision"}],
     "devices": [{"id": "iphone", "capabilities": {"Platform": "iOS"}}, {"id": "vision", "basedOn": "ipad", "capabilities": {"Platform": "xrOS"}}]}
    """,
  ])
  #expect(
    try ["iphone", "vision"].map {
      try scratch.run("prefdoc keys --columns key --device \($0) | tail -n +3 | tr -d '|` \n'").output
    } == ["alldebug", "allxr"])
}

@Test func aClosedPipeIsQuiet() throws {
  let scratch = try Scratch.withBundle([
    "Settings.bundle/Root.plist": page(toggle(String(repeating: "k", count: 200_000)))
  ])
  let result = try scratch.run("set -o pipefail; prefdoc keys | head -c 1")
  #expect(result == ShellResult(status: 0, output: "|", errors: ""))
}

@Test func completionsOfferCommandsOptionsAndValues() throws {
  let scratch = try Scratch()
  let bash =
    "source <(prefdoc completions bash); COMP_WORDS=(prefdoc keys); _prefdoc prefdoc p --format; echo $COMPREPLY; _prefdoc prefdoc --inj x; echo $COMPREPLY"
  #expect(try scratch.run(bash + "; _prefdoc prefdoc li prefdoc; echo $COMPREPLY").output == "plist\n--inject\nlint\n")
  #expect(
    try scratch.run("fish -c 'prefdoc completions fish | source; complete -C \"prefdoc lint --format sa\"' | cut -f1")
      .output == "sarif\n")
  #expect(
    try scratch.run(
      "zsh -fc 'autoload compinit; compinit -D -u; source <(prefdoc completions zsh); echo $_comps[prefdoc]'")
      == ShellResult(status: 0, output: "_prefdoc\n", errors: ""))
}

@Test(arguments: [
  ("commands", "commands.md"), ("rules", "rules.md"), ("variables", "template-variables.md"),
  ("schema", "prefdoc.schema.json"),
])
func generatedDocsAreCurrent(topic: String, file: String) throws {
  let isCurrent =
    try Scratch().run("prefdoc reference \(topic)").output == Disk.read(repository.appending(path: "docs/" + file)).text
  #expect(isCurrent, "docs/\(file) is stale: run make docs")
}

@Test(arguments: [
  ("keys --config c.json", "c.json:1:18: warning: this entry matches no row. Did you mean volume?"),
  ("keys --development-language fr", "no tables in the development language fr, only in en"),
  (
    "build --app-id com.example.app --values other.plist", "other.plist: warning: it is not named after com.example.app"
  ),
  ("build -o Settings.bundle/docs", "inside the bundle"),
])
func whatFitsNothingGetsAWarning(line: String, words: String) throws {
  let scratch = try Scratch([
    "Settings.bundle/Root.plist": page(toggle("volume", title: "RAW_KEY")),
    "Settings.bundle/en.lproj/Root.strings": "RAW_KEY = Volume;", "c.json": #"{"hiddenRows": [{"key": "volmue"}]}"#,
    "prefdoc.json": #"{"hiddenRows": [{"key": "vol*"}], "developmentLanguage": "en"}"#, "other.plist": "{}",
  ])
  let result = try scratch.run("prefdoc " + line)
  #expect(result.status == 0 && result.errors.has(words), "\(result)")
  #expect(try !scratch.run("prefdoc build --app-id other --values other.plist").errors.has("warning:"))
}

@Test func lintOfOnePageCallsNoStringUnused() throws {
  let scratch = try Scratch.withBundle(["Settings.bundle/More.plist": page(toggle("m"))])
  #expect(try !scratch.run("prefdoc lint Settings.bundle/More.plist").output.has("unused-string"))
  #expect(try scratch.run("rm Settings.bundle/Root.plist; prefdoc lint").output.has("unused-string"))
}

@Test func theFolderAboveAThemeIsNoTheme() throws {
  let result = try Scratch.withBundle().run("prefdoc eject look && prefdoc build --theme look")
  #expect(result.status == 2 && result.errors.has("use look/theme"))
}

@Test(arguments: ["\n", "\r\n", "\r"])
func aTemplateMayHaveAnyLineEnds(end: String) throws {
  let scratch = try Scratch.withBundle(["own/markdown/key-table.mustache": "{{#rows}}\(end)row\(end){{/rows}}\(end)"])
  #expect(try scratch.run("prefdoc keys --templates own").output == "row\n")
}
