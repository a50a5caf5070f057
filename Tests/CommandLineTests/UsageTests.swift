import Basics
import SystemCalls
import TestSupport
import Testing

@Test(arguments: [
  ("biuld", "Did you mean build?"),
  ("keys --fromat=csv", "Did you mean --format?"),
  ("keys --format cvs", "Did you mean csv?"),
  ("keys --lang", "needs a value"),
  ("strings --lang zz", "Available languages: en and de."),
  ("diff a", "NEW is missing"),
  ("keys Setings.bundle", "Did you mean Settings.bundle?"),
  ("strings --format xliff", "--lang"),
  ("build --theme clasic", "Did you mean classic?"),
  ("keys --device ipod", "Available devices: iphone,"),
  ("build --notes gone", "gone: cannot be read"),
  ("keys --config gone.json", "gone.json"),
])
func wrongUsageExitsTwoAndSaysWhy(line: String, words: String) throws {
  let result = try Scratch.withBundle().run("prefdoc " + line)
  #expect(result.status == 2)
  #expect(result.output == "")
  #expect(result.errors.has(words))
}

@Test(arguments: [
  ("Root.xml", "ends in .plist"),
  ("out", "such as App.ipa"),
  ("v1:App.ipa", "cannot read an archive from a git revision"),
])
func aRefusedInputGetsItsRealCause(input: String, words: String) throws {
  let result = try Scratch(["Root.xml": page(), "out/App.ipa": "PK"]).run("prefdoc keys " + input)
  #expect(result.status == 2)
  #expect(result.errors.has(words))
}

/// Its own configuration fits it; `mistyped.json` does not.
private let bundleWithRawKey: Files = [
  "Settings.bundle/Root.plist": page(toggle("volume", title: "RAW_KEY")),
  "Settings.bundle/en.lproj/Root.strings": "RAW_KEY = Volume;",
  "prefdoc.json": #"{"hiddenRows": [{"key": "vol*"}], "developmentLanguage": "en"}"#,
  "mistyped.json": #"{"hiddenRows": [{"key": "volmue"}]}"#,
  "other.plist": "{}",
]

@Test(arguments: [
  ("keys --config mistyped.json", "mistyped.json:1:18: warning: this entry matches no row. Did you mean volume?"),
  ("keys --development-language fr", "no .strings files in the development language fr, only in en"),
  ("build --app-id my.app --values other.plist", "other.plist: warning: the file’s name does not match my.app"),
  ("build -o Settings.bundle/docs", "inside the bundle"),
])
func whatFitsNothingGetsAWarning(line: String, words: String) throws {
  let result = try Scratch(bundleWithRawKey).run("prefdoc " + line)
  #expect(result.status == 0)
  #expect(result.errors.has(words))
}

@Test func whatFitsGetsNoWarning() throws {
  let result = try Scratch(bundleWithRawKey).run("prefdoc build --app-name Other --app-id other --values other.plist")
  #expect(result.errors.hasPrefix("Built "))
}

@Test(arguments: [
  ("commands", "commands.md"),
  ("rules", "rules.md"),
  ("variables", "template-variables.md"),
  ("schema", "prefdoc.schema.json"),
])
func generatedDocsAreCurrent(topic: String, file: String) throws {
  let committed = try Disk.read(repository.appending(path: "docs/" + file)).text
  let isCurrent = try Scratch().succeed("prefdoc reference \(topic)") == committed
  #expect(isCurrent, "docs/\(file) is stale: run make docs")
}
