import Basics
import PropertyLists
import TestSupport
import Testing

private let hostile = "\u{1B}[2J\u{9B}2J\u{7F}\n::error::x"

/// The text is a key, a title, a default, and the name of a damaged file.
private func scratchWithHostileTexts() throws -> Scratch {
  let text = #""\033[2J\U009B2J\177\n::error::x""#
  let rows = """
    {Type = PSTextFieldSpecifier; Title = \(text); Key = \(text); DefaultValue = \(text);},
    {Type = PSChildPaneSpecifier; Title = \(text); File = \(text);}
    """
  return try Scratch.withBundle([
    "Settings.bundle/Root.plist": "{StringsTable = Root; PreferenceSpecifiers = (\(rows));}",
    "Settings.bundle/\(hostile).plist": "{",
    "Settings.bundle/::error::x.plist": "{",
    "old/Root.plist": page(),
  ])
}

@Test(arguments: everyFormat + ["diff ../old .", "diff ../old . --format csv", "build -o ../site"])
func noControlCharacterIsPrinted(command: String) throws {
  let result = try scratchWithHostileTexts().run("cd Settings.bundle; prefdoc \(command)")
  let printed = result.output + result.errors
  #expect([1, 3].contains(result.status))
  #expect(printed.content.replacingControls { _ in "" } == printed.content)
}

@Test(arguments: ["graph", "keys", "strings", "lint", "lint --format github", "diff ../old .", "build -o ../site"])
func noLineIsAWorkflowCommandFromTheInput(command: String) throws {
  let result = try scratchWithHostileTexts().run("cd Settings.bundle; prefdoc \(command)")
  let lines = (result.output + result.errors).split(on: "\n")
  #expect(!lines.isEmpty)
  #expect(lines.filter { $0.trimmed.hasPrefix("::error::") } == [])
}

@Test func jsonAndPlistsKeepControlCharactersAsEscapes() throws {
  let scratch = try scratchWithHostileTexts()
  let keys = try JSON(parsing: try scratch.run("prefdoc keys Settings.bundle --format json").output.content, file: "")
  #expect(keys["keys"]?.elements.first?["key"]?.string == hostile)
  #expect(try scratch.run("prefdoc keys Settings.bundle --format plist").output.has("&#155;2J&#127;"))
}
