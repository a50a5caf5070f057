import Basics
import MustacheEngine
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// The document that shows one page of settings.
struct PageDocumentContext: DocumentContext {
  let viewpoint: Viewpoint
  let page: PageID

  static let template = "page"
  static let name = "Page document"
  static let variables = Variables<Self> {
    Variable("page", means: "The page", \.pageContext)
  }

  private var pageContext: PageContext { PageContext(id: page, viewpoint: viewpoint) }
}

/// One page of settings: its place in the graph, and a mocked screen for each variant.
struct PageContext: TemplateContext {
  let id: PageID
  let viewpoint: Viewpoint

  /// Every page of a bundle may open the same one. The limit keeps that page's size from growing with their number.
  private static let mostOpenersShown = 8

  static let name = "Page"
  static let variables = Variables<Self> {
    Variable("id", \.elementID)
    Variable("title", means: "Its translated title", \.title)
    Variable("qualifier", means: "What tells it from other pages with that title", \.qualifier)
    Variable("settings", means: "How many settings it has, in words, if any", \.settingCount)
    Variable("name", means: "Its plist’s or view’s name", \.page.name)
    Variable("slug", means: "Its name in addresses", \.page.slug)
    Variable("breadcrumbs", means: "The pages on the way here", \.breadcrumbs)
    Variable("back", means: "The last of them", \.parentLink)
    Variable("openedFrom", means: "Up to eight pages that open this one", \.openerLinks)
    Variable("moreOpeners", means: "How many more do", \.omittedOpenerCount)
    // Only templates that were ejected from earlier versions use this.
    Variable("isOpened") { !$0.openers.isEmpty }
    Variable("hasSeveralOpeners") { $0.openers.count > 1 }
    Variable("isUnlinked", means: "Whether no row opens it", \.page.isUnlinked)
    Variable("isLicense", means: "Whether it only holds licenses", \.page.isLicense)
    Variable("conditions", means: "What every route here needs, in words", \.conditions)
    Variable("pageNote", means: "The note on the page", \.note)
    Variable("picture", means: "In Markdown, with `--pictures`, the page as the device shows it", \.picture)
    Variable("keyNotes", \.keyNotes)
    Variable("hasKeyNotes") { !$0.keyNotes.isEmpty }
    Variable("choiceLists", means: "Its long lists of choices, each once", \.choiceLists)
    Variable("hasVariants", means: "Whether it has device or in-app files") { $0.files.count > 1 }
    Variable("variantCount", \.files.count)
    Variable("screens", means: "One for each of its files", \.screens)
  }

  private var bundle: SettingsBundle { viewpoint.bundle }
  private var page: Page { bundle.pages[id] }

  // MARK: Its heading

  private var elementID: String { viewpoint.addresses.id(in: .page(page)) }
  private var title: Phrase { viewpoint.title(of: id) }
  private var qualifier: Phrase? { viewpoint.qualifier(of: id) }
  private var settingCount: Phrase? { viewpoint.site.settingCounts[id].nonZero.map(Words.count.settings) }

  // MARK: The ways to it

  private var conditions: [Phrase] { viewpoint.words(for: viewpoint.site.availability.inherited[id]) }
  private var parentLink: PageLinkContext? { bundle.parent(of: id).map(link) }

  private var breadcrumbs: [PageLinkContext] {
    let route = bundle.route(to: id)
    var links = route.pages.dropLast().map(link)
    if route.isShortened { links[0].isBeforeGap = true }
    return links
  }

  private func link(to page: PageID) -> PageLinkContext {
    PageLinkContext(title: viewpoint.title(of: page), href: viewpoint.address(of: page))
  }

  /// The rows that open this page in the document's language. Of several on one page, only the first counts.
  private var openers: [RowID] {
    let shownRows = viewpoint.languages.shared { language in
      page.openedFrom.filter { row in bundle.shows(row.file, in: language) }
    }
    return shownRows.distinct(by: bundle.pageID)
  }

  /// Each has the title of the opening page, and leads to the opening row.
  private var openerLinks: [PageLinkContext] {
    openers.prefix(Self.mostOpenersShown).enumerated().map { position, row in
      let openingPage = bundle.pageID(of: row)
      return PageLinkContext(
        title: viewpoint.title(of: openingPage), href: viewpoint.address(of: row), isLater: position > 0)
    }
  }

  private var omittedOpenerCount: Int? { openers.count(beyond: Self.mostOpenersShown) }

  // MARK: Its contents

  /// The page's files that the document's language shows.
  private var files: [FileID] { viewpoint.shownFiles(of: id) }

  private var screens: [ScreenContext] {
    files.map { file in ScreenContext(id: file, viewpoint: viewpoint.drawing) }
  }

  private var choiceLists: [ChoiceListContext] {
    let allRows = files.flatMap(bundle.rowIDs)
    let rowsByList = allRows.grouped { row in bundle[row].longListAnchor }
    return rowsByList.compactMap { anchor, rows in
      guard let anchor else { return nil }
      return ChoiceListContext(anchor: anchor, rows: rows, viewpoint: viewpoint)
    }
  }

  private var picture: PictureLinkContext? {
    guard let pictures = viewpoint.site.pictures, viewpoint.addresses.format == .markdown else { return nil }
    let width = viewpoint.languages.shared { language in pictures[language][id]?.device.widthOfPictures }
    return width.map { width in
      PictureLinkContext(address: viewpoint.addresses.languageRoot + page.pathOfPicture, width: width)
    }
  }

  private var note: NoteContext? { viewpoint.note(about: .page(id)) }

  /// The notes on the keys that the page's rows store.
  private var keyNotes: [KeyNoteContext] {
    let rows = files.flatMap { file in bundle.files[file].rows }
    let keys = rows.compactMap(\.setting?.wholeKey?.key).distinct()
    return keys.compactMap { key in
      guard let note = viewpoint.note(about: .key(key)) else { return nil }
      return KeyNoteContext(key: key, note: note)
    }
  }
}

/// A link to another page of settings.
struct PageLinkContext: TemplateContext {
  let title: Phrase
  let href: String
  /// Whether another link comes before it, so that a template must write a separator.
  var isLater = false
  /// In breadcrumbs: whether pages are left out after this one.
  var isBeforeGap = false

  static let name = "Page link"
  static let variables = Variables<Self> {
    Variable("title", means: "The page’s title", \.title)
    Variable("href", means: "Its address", \.href)
    Variable("isLater", \.isLater)
    Variable("isBeforeGap", \.isBeforeGap)
  }
}

/// A note together with the key that it is about.
struct KeyNoteContext: TemplateContext {
  let key: String
  let note: NoteContext

  static let name = "Note on a key"
  static let variables = Variables<Self> {
    Including(\.note)
    Variable("key", \.key)
  }
}
