import Basics
import MustacheEngine
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsReports
import SettingsWording

/// The document that opens help, and each language's part of it.
struct HelpOverviewContext: DocumentContext {
  let viewpoint: Viewpoint

  static let template = "users/index"
  static let name = "Overview of help"
  static let variables = Variables<Self> {
    Variable("id") { $0.viewpoint.addresses.id(in: .overview) }
    Variable("heading", means: "The app’s name, and that these are its settings", \.heading)
    Variable("note", means: "The public note that opens the site") { $0.viewpoint.note(about: .index) }
    Variable("pages", means: "The pages in tree order, with one for all licenses", \.pages)
  }

  private var heading: Phrase {
    let bundle = viewpoint.bundle
    return viewpoint.languages.phrase { language in bundle.app.headingOfHelp(in: bundle.languages[language]) }
  }

  private var pages: [HelpPageEntryContext] {
    viewpoint.bundle.drawnPages.map { page in HelpPageEntryContext(id: page, viewpoint: viewpoint) }
  }
}

/// A page in help's overview, with links to its settings.
struct HelpPageEntryContext: TemplateContext {
  let id: PageID
  let viewpoint: Viewpoint

  static let name = "Page entry in help"
  static let variables = Variables<Self> {
    Variable("title", means: "The page’s title") { $0.viewpoint.distinctTitle(of: $0.id) }
    Variable("href", means: "Its address") { $0.viewpoint.address(of: $0.id) }
    Variable("tapPath", means: "What to tap to get there", \.tapPath)
    Variable("settings", means: "Its settings that have titles", \.settings)
    Variable("hasSettings") { !$0.settings.isEmpty }
  }

  private var files: [FileID] { viewpoint.shownFiles(of: id) }
  private var tapPath: Phrase { viewpoint.tapPath(to: files[0]) }

  private var settings: [PageLinkContext] {
    let bundle = viewpoint.bundle
    let rows = files.flatMap(bundle.rowIDs).filter { row in
      let help = SettingHelp(row, in: bundle)
      return help.isSetting && help.hasTitle
    }
    let oneForEachTitle = rows.distinct { row in bundle.words(of: bundle.publicTitle(of: row), in: .development) }
    return oneForEachTitle.enumerated().map { position, row in
      PageLinkContext(
        title: SettingHelp(row, in: bundle).title, href: viewpoint.address(of: row), isLater: position > 0)
    }
  }
}

/// The document that explains one page of settings to users.
struct HelpPageContext: DocumentContext {
  let viewpoint: Viewpoint
  let page: PageID

  static let template = "users/page"
  static let name = "Page of help"
  static let variables = Variables<Self> {
    Variable("page", means: "The page. It has no keys, stored values or file names.", \.pageContext)
  }

  private var pageContext: PageContext { PageContext(id: page, viewpoint: viewpoint) }
}

/// The document that tells users what each release has changed.
struct HelpNewsContext: DocumentContext {
  let viewpoint: Viewpoint

  static let template = "users/changes"
  static let name = "News in help"
  static let variables = Variables<Self> {
    Variable("id") { $0.viewpoint.addresses.id(in: .changes) }
    Variable("releases", means: "The releases with news, the newest first", \.releases)
  }

  private var releases: [UserNewsContext] {
    (viewpoint.site.help?.releases ?? []).map { entry in
      let news = UserNews(entry.changes, languages: viewpoint.bundle.languages)
      return UserNewsContext(
        news, release: entry.heading, headingLevel: 2, linkingFrom: entry.isCurrent ? viewpoint : nil)
    }
  }
}

/// The page that leads to each of several apps' help.
struct HelpListContext: StandaloneContext {
  let list: BundleListContext

  static let template = "users/bundles"
  static let formats = SiteFormat.allCases
  static let name = "List of help"
  static let variables = Variables<Self> {
    Including(\.list)
  }
}

/// All of help as one HTML document.
struct HelpFileContext: DocumentContext {
  let file: SingleFileContext

  static let template = "users/single"
  static let formats = [SiteFormat.html]
  static let name = "Help in a single file"
  static let variables = Variables<Self> {
    Including(\.file)
  }
}
