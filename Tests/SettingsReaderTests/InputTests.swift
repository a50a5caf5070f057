import Basics
import PropertyLists
import SettingsGraph
import SettingsReader
import SystemCalls
import TestSupport
import Testing

private func read(_ path: String, git: Git = Git()) throws -> [SettingsBundle] {
  let input = try Input(path, git: git)
  return try input.findBundles().map { try input.read($0) }
}

private var app: Files {
  [
    "Payload/Café.app/Info.plist": [
      "CFBundleName": "Café", "CFBundleIdentifier": "com.example.cafe", "CFBundleDevelopmentRegion": "fr",
    ] as PlistValue,
    "Payload/Café.app/Settings.bundle/Root.plist": page(toggle("A")),
    "Payload/Café.app/Settings.bundle/._Root.plist": "junk",
    "Payload/Café.app/Settings.bundle/de.lproj/Root.strings": "A = Eins;",
  ]
}

@Test(arguments: [
  "mv Payload input", "tar -czf input Payload", "python3 -m zipfile -c input Payload",
  "mv Payload build && tar -cf input build",
  "tar -cJf data.tar.xz Payload && echo 2.0 > debian-binary && ar rcS input debian-binary data.tar.xz",
])
func everyContainerGivesTheSameBundle(packing: String) throws {
  let scratch = try Scratch(app)
  #expect(try scratch.shell("cd Payload/*/Settings.bundle && ln -s de.lproj lb.lproj").status == 0)
  #expect(try scratch.shell(packing).status == 0)
  let bundle = try #require(try read(scratch["input"]).first)
  #expect((bundle.app.name, bundle.app.identifier, bundle.isIncomplete) == ("Café", "com.example.cafe", false))
  #expect(bundle.languages.map(\.tag) == ["fr", "de", "lb"])
  #expect(try bundle.outcome("A", in: "lb") == "translated: Eins")
}

@Test func aProjectIsSearchedPastItsClutter() throws {
  let bundles = try readBundles([
    "App/Settings.bundle/Root.plist": page(), "App/Info.plist": ["CFBundleName": "$(PRODUCT_NAME)"] as PlistValue,
    "out/App.app/Settings.bundle/Root.plist": page(), "manifest.plist": ["items": [["assets": []]]] as PlistValue,
    "tweak/Resources/Root.plist": pane(switchCell("A_B")),
    "tweak/entry.plist": ["entry": ["label": "Tweak", "bundle": "T"]] as PlistValue,
    "layout/Library/Application Support/T.bundle/de.lproj/Localizable.strings": "A_B = Eins;",
    "layout/Library/PreferenceLoader/Preferences/One.plist": ["entry": switchCell("one")] as PlistValue,
  ])
  #expect(
    bundles.map { "\($0.pathInInput) \($0.app.name)" } == [
      "App/Settings.bundle Settings", "layout/Library/PreferenceLoader/Preferences/One.plist one",
      "tweak/Resources Tweak",
    ])
  #expect(try bundles[2].outcome("A_B", in: "de") == "translated: Eins")

  let scratch = try Scratch([
    "Pods/X/Settings.bundle/Root.plist": page(), "ios/Settings.bundle/Root.plist": page(),
    "ios/Settings.bundle/Pods/A.plist": page(),
  ])
  #expect(try read(scratch.path).map(\.fileNames) == [["Pods/A.plist", "Root.plist"]])
}

@Test func aSearchNamesDamagedPagesAndEntriesAndNoOtherPlists() throws {
  let bundles = try readBundles([
    "a/Resources/Main.plist": "{items = ({cell = PSSwitchCell", "b/Resources/Root.plist": pane(switchCell("k")),
    "b/entry.plist": "{entry = {bundle = B", "certificates/RootCA.plist": "<",
  ])
  #expect(
    bundles.map { [$0.pathInInput] + $0.failures.map(\.path) } == [
      ["a/Resources", "Main.plist"], ["b/Resources", "../entry.plist"],
    ])
}

@Test(arguments: ["App/Info.plist", "App/Resources/Info.plist", "App/Supporting Files/App-Info.plist"])
func aProjectsInfoPlistIsFoundNearTheBundle(path: String) throws {
  let files: Files = ["App/Resources/Settings.bundle/Root.plist": page(), path: ["CFBundleName": "Near"] as PlistValue]
  #expect(try readBundles(files).map(\.app.name) == ["Near"])
}

@Test func onePlistBringsOnlyWhatItOpens() throws {
  let scratch = try Scratch([
    "Main.plist": page(child("Sub")), "Sub.plist": page(), "Other.plist": page(), "Broken.plist": "{",
  ])
  let bundle = try #require(try read(scratch["Main.plist"]).first)
  #expect(bundle.pages.map(\.name) == ["Main", "Sub"] && bundle.pages[0].isRoot && !bundle.isIncomplete)
}

@Test func linksAreFollowedOnlyInsideTheInput() throws {
  let scratch = try Scratch(["Settings.bundle/Root.plist": page(child("Link")), "Secret.plist": page(toggle("secret"))])
  try scratch.shell("cd Settings.bundle; ln -s ../Secret.plist Link.plist; ln -s . loop; mkfifo Pipe.plist")
  let bundle = try #require(try read(scratch["Settings.bundle"]).first)
  #expect(bundle.fileNames == ["Root.plist"] && bundle.unfollowedLinks == ["Link.plist"] && bundle.isIncomplete)
}

@Test func aBundlePastTheTotalLimitStillGivesItsSmallFiles() throws {
  struct Swollen: FileTree {
    var entries: [TreeEntry] {
      [TreeEntry("Root.plist", .file(size: 500))] + (0..<40).map { TreeEntry("P\($0).plist", .file(size: 32 << 20)) }
    }
    func prepare(_ paths: [String]) {}
    func read(_ path: String) -> Bytes { page(toggle("kept")).content }
  }
  let input = Input(tree: Swollen(), location: "", name: "Settings.bundle")
  let bundle = try input.read(try input.findBundles()[0])
  #expect(bundle.failures.count == 40 && bundle.failures.allSatisfy { $0.error.kind == .limit })
  #expect(try bundle.row("kept").setting != nil)
}

@Test func revisionsAreReadThroughGit() throws {
  let scratch = try Scratch(["My App/Settings.bundle/Root.plist": page(toggle("old"))])
  try scratch.shell(
    "git init -q && git add . && git -c user.name=T -c user.email=t@example.com commit -qm One && git tag v1 && rm -r My*"
  )
  let git = Git(in: scratch.path)
  #expect(try read("v1:My App/Settings.bundle", git: git).first?.row("old").key == "old")
  #expect(throws: Diagnostic("git knows no revision “v2”. Did you mean v1?")) { try read("v2:My App", git: git) }
  #expect(
    #expect(throws: Diagnostic.self) { try read("v1:Gone", git: git) }?.description.has("has no folder or plist Gone")
      == true)
}
