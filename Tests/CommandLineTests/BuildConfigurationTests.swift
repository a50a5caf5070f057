import Basics
import PropertyLists
import TestSupport
import Testing

private func project(with names: [String]) -> ProjectFile {
  let identifiers = names.map { name -> (String, PlistValue) in
    (name, ["PRODUCT_BUNDLE_IDENTIFIER": .string("com.example." + name.lowercased())])
  }
  let target = ProjectFile.Target(
    "Lamp", resources: ["Settings.bundle"], settings: ["GENERATE_INFOPLIST_FILE": "YES"],
    configurations: .dictionary(PlistDictionary(pairs: identifiers)))
  return ProjectFile(target)
}

private func makeProject(with names: [String] = ["Debug", "Beta", "Release"]) throws -> Scratch {
  try Scratch([
    "Lamp.xcodeproj/project.pbxproj": project(with: names), "Settings.bundle/Root.plist": page(toggle("glow")),
  ])
}

@Test func aBuildConfigurationCanBeTypedOrConfigured() throws {
  let scratch = try makeProject()
  #expect(try scratch.succeed("prefdoc graph --format json").has(#""configuration": "Release""#))
  try scratch.succeed("prefdoc init --configuration Beta")
  #expect(try scratch.succeed("prefdoc graph --format json").has("com.example.beta"))
  #expect(try scratch.succeed("prefdoc graph --format json --configuration Debug").has("com.example.debug"))
}

@Test func anEarlierReleaseMayLackTheBuildConfiguration() throws {
  let scratch = try makeProject(with: ["Release"])
  try scratch.commit(tag: "v1")
  try scratch.write("Lamp.xcodeproj/project.pbxproj", project(with: ["Beta", "Release"]))
  try scratch.write("Settings.bundle/Root.plist", page(toggle("glow"), toggle("dim", title: "Dim")))
  #expect(try scratch.succeed("prefdoc diff v1 . --configuration Beta").has("Dim"))
  #expect(try scratch.succeed("prefdoc changelog --configuration Beta").has("Dim"))
}

@Test(arguments: ["com.example.debug", "com.example.release"])
func aSimulatorCommandWritesToTheBuildThatIsInstalled(installed: String) throws {
  let scratch = try makeProject()
  try scratch.succeed("prefdoc build -o site")
  let script = try #require(scratch.text("site/assets/data/settings.js"))
  let object = script.drop { $0 != "]" }.drop { $0 != "{" }.trimmed.droppingSuffix(";")
  let data = try JSON(parsing: Bytes(object.utf8), file: "settings.js")
  let command = try #require(data["domains"]?[""]?["write"]?.string)

  let simulator = #"xcrun() { if [ "$2" = spawn ]; then echo "$6"; else [ "$4" = \#(installed) ] && echo /app; fi; }"#
  #expect(try scratch.succeed("\(simulator)\n\(command)").trimmed == "/app/Library/Preferences/\(installed)")
}
