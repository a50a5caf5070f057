import Basics
import Mustache
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

/// The first page of the site and of each language.
struct OverviewContext: DocumentContext {
  let viewpoint: Viewpoint

  static let template = "index"
  static let name = "Overview"
  static let variables = Variables<Self> {
    Variable("id") { $0.viewpoint.addresses.id(in: .overview) }
    Variable("pageCount", means: "How many pages there are, in words") { counted($0.pages.count, "page") }
    Variable("keyCount", means: "How many keys, in words") { counted($0.site.keys.count, "key") }
    Variable("languageCount", means: "How many languages, in words") { counted($0.site.languages.count, "language") }
    Variable("problemCount", means: "What lint finds, in words", \.site.findings.all.tally)
    Variable("note", means: "The note that opens the site") { $0.viewpoint.note(about: .index) }
    Variable("failures", means: "Files that cannot be read", \.site.bundle.failureContexts)
    Variable("valueFiles") { $0.site.deviceValues.fileNames.listed() }
    Variable("pages", means: "The pages in tree order, without licenses", \.pages)
    Variable("licenses", means: "The license pages", \.licenses)
    Variable("licenseCount", means: "How many those are, in words", \.licenseCount)
    Variable("graph") { PageGraphContext(viewpoint: $0.viewpoint) }
    Variable("coverage", means: "Each language’s progress", \.progress)
  }

  private var site: Site { viewpoint.site }
  private var entries: [PageEntryContext] {
    site.bundle.pages.indices.map { PageEntryContext(id: $0, viewpoint: viewpoint) }
  }
  private var pages: [PageEntryContext] { entries.filter { !$0.page.isLicense } }
  private var licenses: [PageEntryContext] { entries.filter(\.page.isLicense) }
  private var licenseCount: String? { licenses.count.nonZero.map { counted($0, "license page") } }
  private var progress: [ProgressContext] { site.languages.map { ProgressContext(site: site, language: $0) } }
}

/// A page in the overview's list.
struct PageEntryContext: TemplateContext {
  let id: PageID
  let viewpoint: Viewpoint

  private static let deepestIndent = 8

  static let name = "Page entry"
  static let variables = Variables<Self> {
    Variable("title", means: "The page’s title") { $0.viewpoint.title(of: $0.id) }
    Variable("href", means: "Its address") { $0.viewpoint.address(of: $0.id) }
    Variable("depth", means: "How far it is indented", \.depth)
    Variable("indent") { String(repeating: "  ", count: $0.depth) }
    Variable("file", means: "Its first file", \.firstFile)
    Variable("settings", means: "How many settings it has, in words") {
      counted($0.site.settingCounts[$0.id], "setting")
    }
    Variable("conditions", means: "What every route to it needs, in words", \.conditions)
    Variable("shownOn") { $0.site.availability.reachable[$0.id].pickerCode }
    Variable("isUnlinked", \.page.isUnlinked)
    Variable("isUnreadable") { $0.site.bundle.hasUnreadableFile($0.page) }
  }

  var page: Page { site.bundle.pages[id] }

  private var site: Site { viewpoint.site }
  private var depth: Int { page.isLicense ? 0 : min(page.depth, Self.deepestIndent) }
  private var firstFile: String { site.bundle.files[viewpoint.shownFiles(of: id)[0]].path }
  private var conditions: [String] { site.availability.inherited[id].map(\.words) }
}
