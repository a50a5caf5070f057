import Basics
import Inputs
import PropertyLists
import SettingsGraph
import SettingsReader
import SystemCalls
import TestSupport
import Testing

private func read(_ path: String, git: Git = Git()) throws -> SettingsBundle {
  try #require(try Input(path, git: git).readAll().only)
}

private let appInfo: PlistValue = [
  "CFBundleName": "Café", "CFBundleIdentifier": "com.example.cafe", "CFBundleDevelopmentRegion": "fr",
]

@Test(arguments: [
  "mv Payload input",
  "tar -czf input Payload",
  "python3 -m zipfile -c input Payload",
  "mv Payload build && tar -cf input build",
  "tar -cJf data.tar.xz Payload && echo 2.0 > debian-binary && ar rcS input debian-binary data.tar.xz",
])
func everyContainerGivesTheSameBundle(packing: String) throws {
  let scratch = try Scratch([
    "Payload/Café.app/Info.plist": appInfo,
    "Payload/Café.app/Settings.bundle/Root.plist": page(toggle("A")),
    "Payload/Café.app/Settings.bundle/._Root.plist": "junk",
    "Payload/Café.app/Settings.bundle/de.lproj/Root.strings": "A = Eins;",
  ])
  try #require(try scratch.shell("cd Payload/*/Settings.bundle && ln -s de.lproj lb.lproj").status == 0)
  try #require(try scratch.shell(packing).status == 0)

  let bundle = try read(scratch["input"])
  #expect(bundle.app.name == "Café")
  #expect(bundle.app.identifier == "com.example.cafe")
  #expect(!bundle.isIncomplete)
  #expect(bundle.languages.map(\.tag) == ["fr", "de", "lb"])
  #expect(try bundle.outcome("A", in: "lb") == "translated: Eins")
}

@Test func aProjectsBundlesAreToldFromItsOtherPlists() throws {
  let bundles = try readBundles([
    "App/Settings.bundle/Root.plist": page(),
    "App/Info.plist": ["CFBundleName": "$(PRODUCT_NAME)"] as PlistValue,
    "out/App.app/Settings.bundle/Root.plist": page(),
    "manifest.plist": ["items": [["assets": []]]] as PlistValue,
    "tweak/Resources/Root.plist": pane(switchCell("A_B")),
    "tweak/entry.plist": ["entry": ["label": "Tweak", "bundle": "T"]] as PlistValue,
    "layout/Library/Application Support/T.bundle/de.lproj/Localizable.strings": "A_B = Eins;",
    "layout/Library/PreferenceLoader/Preferences/One.plist": ["entry": switchCell("one")] as PlistValue,
  ])
  let paths = ["App/Settings.bundle", "layout/Library/PreferenceLoader/Preferences/One.plist", "tweak/Resources"]
  try #require(bundles.map(\.location.pathInInput) == paths)
  #expect(bundles.map(\.app.name) == [nil, "one", "Tweak"])
  #expect(try bundles[2].outcome("A_B", in: "de") == "translated: Eins")
}

@Test func podsAreSkippedOnlyOutsideABundle() throws {
  let scratch = try Scratch([
    "Pods/X/Settings.bundle/Root.plist": page(),
    "ios/Settings.bundle/Root.plist": page(),
    "ios/Settings.bundle/Pods/A.plist": page(),
  ])
  #expect(try read(scratch.path).inventory.paths == ["Pods/A.plist", "Root.plist"])
}

@Test func aSearchNamesDamagedPagesAndEntriesAndNoOtherPlists() throws {
  let bundles = try readBundles([
    "a/Resources/Main.plist": "{items = ({cell = PSSwitchCell",
    "b/Resources/Root.plist": pane(switchCell("k")),
    "b/entry.plist": "{entry = {bundle = B",
    "certificates/RootCA.plist": "<",
  ])
  #expect(bundles.map(\.location.folder) == ["a/Resources", "b/Resources"])
  #expect(bundles.flatMap(\.inventory.failures).map(\.place?.file) == ["a/Resources/Main.plist", "b/entry.plist"])
}

@Test(arguments: ["App/Info.plist", "App/Resources/Info.plist", "App/Supporting Files/App-Info.plist"])
func aProjectsInfoPlistIsFoundNearTheBundle(path: String) throws {
  let files: Files = ["App/Resources/Settings.bundle/Root.plist": page(), path: appInfo]
  #expect(try readBundles(files).map(\.app.name) == ["Café"])
}

@Test func onePlistBringsOnlyWhatItOpens() throws {
  let scratch = try Scratch([
    "Main.plist": page(child("Sub")), "Sub.plist": page(), "Other.plist": page(), "Broken.plist": "{",
  ])
  let bundle = try read(scratch["Main.plist"])
  #expect(bundle.pages.map(\.name) == ["Main", "Sub"])
  #expect(bundle.root == bundle.page(named: "Main"))
  #expect(!bundle.isIncomplete)
}

@Test func linksAreFollowedOnlyInsideTheInput() throws {
  let scratch = try Scratch(["Settings.bundle/Root.plist": page(child("Link")), "Secret.plist": page(toggle("secret"))])
  try scratch.shell("cd Settings.bundle; ln -s ../Secret.plist Link.plist; ln -s . loop; mkfifo Pipe.plist")
  let bundle = try read(scratch["Settings.bundle"])
  #expect(bundle.inventory.paths == ["Root.plist"])
  #expect(bundle.inventory.unfollowedLinks.map(\.place?.file) == ["Link.plist"])
  #expect(bundle.isIncomplete)
}

@Test func aLinkedBundleKeepsItsLinkedLanguages() throws {
  let scratch = try Scratch(["Shared/Root.plist": page(toggle("T")), "Tables/Root.strings": "T = Titel;"])
  try scratch.shell("mkdir App; ln -s ../Shared App/Settings.bundle; ln -s ../Tables Shared/de.lproj")
  let bundle = try #require(try Input(scratch.path).readAll().first { $0.location.folder == "App/Settings.bundle" })
  #expect(try bundle.outcome("T", in: "de") == "translated: Titel")
}

@Test func foldersThatLinkToEachOtherAreFollowedOnce() throws {
  let scratch = try Scratch(["Root.plist": page(), "a/A.txt": "", "b/B.txt": ""])
  try scratch.shell("ln -s ../b a/toB; ln -s ../a b/toA")
  #expect(try read(scratch.path).inventory.paths == ["Root.plist", "a/A.txt", "a/toB/B.txt", "b/B.txt", "b/toA/A.txt"])
}

@Test func anUnreadableFolderMakesItsBundleIncomplete() throws {
  let locked = TreeEntry("de.lproj", .unreadableFolder(cause: "Permission denied"))
  let tree = MemoryTree(["Root.plist": page()], otherEntries: [locked])
  let bundle = try #require(try Input(tree: tree, location: "", name: "Settings.bundle").readAll().only)
  #expect(bundle.inventory.failures.map(\.description) == ["de.lproj: the folder cannot be read: Permission denied"])
  #expect(bundle.isIncomplete)
}

/// Permissions do not bind root, but nobody can use a path that is too long.
@Test func aFolderOnDiskThatCannotBeEnteredIsNotTakenForEmpty() throws {
  let scratch = try Scratch(["Settings.bundle/Root.plist": page()])
  let name = String(repeating: "a", count: 250)
  try scratch.shell("cd Settings.bundle; for level in {1..20}; do mkdir \(name) && cd \(name); done")
  let bundle = try read(scratch["Settings.bundle"])
  try scratch.shell("rm -rf Settings.bundle")
  #expect(bundle.inventory.failures.map(\.message) == ["the folder cannot be read: File name too long"])
}

@Test func aBundlePastTheTotalLimitStillGivesItsSmallFiles() throws {
  let huge = (0..<40).map { TreeEntry("P\($0).plist", .file(size: Limits.fileBytes)) }
  let tree = MemoryTree(["Root.plist": page(toggle("kept"))], otherEntries: huge)
  let bundle = try #require(try Input(tree: tree, location: "", name: "Settings.bundle").readAll().only)
  #expect(bundle.inventory.failures.map(\.kind) == Array(repeating: .limit, count: 40))
  #expect(try bundle.row("kept").setting != nil)
}

@Test func revisionsAreReadThroughGit() throws {
  let scratch = try Scratch(["My App/Settings.bundle/Root.plist": page(toggle("old"))])
  try scratch.commit(tag: "v1")
  try scratch.shell("rm -r 'My App'")
  let bundle = try read("v1:My App/Settings.bundle", git: Git(in: scratch.path))
  #expect(bundle.allRows.map { bundle[$0].key } == ["old"])
}

@Test(arguments: [
  ("origin/main", "origin/main: there is no such file or folder. It is not a git revision either."),
  ("v2:App", "git knows no revision “v2”. Did you mean v1?"),
  ("v1:Gone", "the revision v1 has no folder or plist Gone. The path must be relative to the repository’s root."),
])
func whatARevisionLacksIsNamed(argument: String, message: String) throws {
  let scratch = try Scratch(["App/Root.plist": page()])
  try scratch.commit(tag: "v1")
  let error = #expect(throws: Diagnostic.self) { try Input(argument, git: Git(in: scratch.path)) }
  #expect(error?.description == message)
}

@Test func aRevisionFromBeforeTheCurrentFolderSaysSo() throws {
  let scratch = try Scratch(["App/Root.plist": page()])
  try scratch.commit(tag: "v1")
  try scratch.shell("mv App Lamp")
  let error = #expect(throws: Diagnostic.self) { try Input("v1", git: Git(in: scratch.path + "/Lamp")) }
  #expect(error?.description.has("the revision v1 does not have the current folder, Lamp") == true)
}
