import TestSupport
import Testing
import Workspace

@Test(arguments: [
  ("Settings.bundle/de.lproj/Root.strings", true),
  ("Settings.bundle/New.plist", true),
  ("Sources/App.swift", true),
  ("App.xcodeproj/project.pbxproj", true),
  ("notes/index.md", true),
  ("prefdoc.json", true),
  ("serve.log", false),
  ("Settings.bundle/serve.log", false),
  ("README.md", false),
  ("build/Info.plist", false),
])
func onlyWhatASiteDependsOnIsWatched(path: String, isWatched: Bool) throws {
  let scratch = try Scratch.withBundle()
  var request = SiteRequest(input: scratch.path)
  request.notesFolder = scratch["notes"]
  var watcher = Watcher(
    request, configurationPath: scratch["prefdoc.json"], bundleFolders: [scratch["Settings.bundle"]])

  try scratch.write(path, "changed")
  let looks = [watcher.hasChanged(), watcher.hasChanged()]
  #expect(looks == [isWatched, false])
}
