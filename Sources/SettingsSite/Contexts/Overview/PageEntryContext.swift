import Basics
import MustacheEngine
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// A page in the overview's list.
struct PageEntryContext: TemplateContext {
  let id: PageID
  let viewpoint: Viewpoint

  private static let deepestIndent = 8

  static let name = "Page entry"
  static let variables = Variables<Self> {
    Variable("title", means: "The page’s title", \.title)
    Variable("qualifier", means: "What tells it from other pages with that title", \.qualifier)
    Variable("href", means: "Its address", \.address)
    Variable("count", means: "How many settings it has, if any", \.settingCount.nonZero)
    Variable("depth", means: "How far it is indented", \.indentLevel)
    Variable("indent", \.markdownIndent)
    Variable("file", means: "Its first file", \.firstFile.path)
    Variable("settings", means: "How many settings it has, in words", \.settingCountInWords)
    Variable("conditions", means: "What every route to it needs, in words", \.conditions)
    Variable("shownOn", \.answers.pickerCode)
    Variable("isUnlinked", \.page.isUnlinked)
    Variable("isUnreadable", \.hasUnreadableFile)
  }

  private var site: Site { viewpoint.site }
  var page: Page { site.bundle.pages[id] }

  private var title: Phrase { viewpoint.title(of: id) }
  private var qualifier: Phrase? { viewpoint.qualifier(of: id) }
  private var address: String { viewpoint.address(of: id) }
  private var settingCount: Int { site.settingCounts[id] }
  private var settingCountInWords: Phrase { Words.count.settings(count: settingCount) }
  private var conditions: [Phrase] { viewpoint.words(for: site.availability.inherited[id]) }
  private var hasUnreadableFile: Bool { site.bundle.hasUnreadableFile(page) }

  /// For each device of the picker, whether it can get to the page.
  private var answers: [Answer] { site.availability.reachable[id] }

  private var firstFile: PageFile {
    let shownFiles = viewpoint.shownFiles(of: id)
    return site.bundle.files[shownFiles[0]]
  }

  /// Licenses have a flat list of their own.
  private var indentLevel: Int {
    if page.isLicense { return 0 }
    return min(page.depth, Self.deepestIndent)
  }

  /// The spaces that nest the entry in a Markdown list. MkDocs needs four for each level.
  private var markdownIndent: String { String(repeating: "    ", count: indentLevel) }
}
