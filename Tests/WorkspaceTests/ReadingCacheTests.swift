import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsReader
import TestSupport
import Testing
import Workspace

/// Reads one project again and again, as `serve` does.
private struct Rereading {
  let scratch: Scratch
  private let cache = ReadingCache()

  init() throws {
    scratch = try Scratch([
      "App/Settings.bundle/Root.plist": page(toggle("lamp", title: "Title")),
      "App/Settings.bundle/de.lproj/Root.strings": #""Title" = "Lampe";"#,
      "App/Lamp.swift": #"struct Face { @AppStorage("lamp") var on = true }"#,
    ])
  }

  func read(_ change: (inout ReadingOptions) -> Void = { _ in }) throws -> SettingsBundle {
    var options = ReadingOptions()
    options.code = .keysOfBundle
    change(&options)
    return try ProjectLoader(options: options).keepingFiles(in: cache).load(scratch["App"]).bundles[0]
  }
}

extension SettingsBundle {
  fileprivate var title: LocalizedText { texts[TextID(0)] }

  fileprivate func title(in tag: String) throws -> String {
    title.words(in: try #require(language(tagged: tag)))
  }
}

@Test func aSavedPageKeepsTheTablesAndTheirTexts() throws {
  let project = try Rereading()
  let before = try project.read()
  try project.scratch.write("App/Settings.bundle/Root.plist", page(toggle("lamp", title: "Title"), toggle("fan")))
  let after = try project.read()
  #expect(after.allRows.count == 2)
  #expect(after.tables[TableID(0)] === before.tables[TableID(0)])
  #expect(after.title === before.title)
}

@Test func aSavedTableIsReadAgain() throws {
  let project = try Rereading()
  #expect(try project.read().title(in: "de") == "Lampe")
  try project.scratch.write("App/Settings.bundle/de.lproj/Root.strings", #""Title" = "Licht";"#)
  #expect(try project.read().title(in: "de") == "Licht")
}

@Test func otherOptionsResolveTheTextsAgain() throws {
  let project = try Rereading()
  #expect(try project.read().title.isTranslatable)
  #expect(try !project.read { options in options.untranslated = ["Title"] }.title.isTranslatable)
  #expect(try project.read { options in options.developmentLanguage = "de" }.title.original == "Lampe")
}

@Test func savedSourceIsReadAgain() throws {
  let project = try Rereading()
  func start() throws -> [String] {
    let bundle = try project.read()
    return BundleDiff(from: bundle, to: bundle).new.startingValues.values.map(\.literal)
  }
  #expect(try start() == ["true"])
  try project.scratch.write("App/Lamp.swift", #"struct Face { @AppStorage("lamp") var on = false }"#)
  #expect(try start() == ["false"])
}

@Test func aNewLanguageResolvesTheTextsAgain() throws {
  let project = try Rereading()
  _ = try project.read()
  try project.scratch.write("App/Settings.bundle/fr.lproj/Other.plist", "{}")
  #expect(try project.read().title(in: "fr") == "Title")
}

@Test func aFileIsAnotherPageOnceItsBundleStartsElsewhere() throws {
  let scratch = try Scratch([
    "App/Prefs/Resources/Root.plist": page(toggle("inner")), "App/Prefs/Extra.plist": page(toggle("extra")),
  ])
  let loader = ProjectLoader().keepingFiles(in: ReadingCache())
  func paths() throws -> [String] { try loader.load(scratch["App"]).bundles[0].files.map(\.path).sorted() }
  #expect(try paths() == ["Extra.plist", "Resources/Root.plist"])
  try scratch.succeed("rm App/Prefs/Extra.plist")
  #expect(try paths() == ["Root.plist"])
}
