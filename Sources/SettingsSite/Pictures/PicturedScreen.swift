import Basics
import SettingsAnalysis
import SettingsGraph

/// One page as one device shows it in one language, on a fresh install.
package struct PicturedScreen: Sendable {
  private let site: Site
  let file: FileID
  private let languageID: LanguageID
  private let device: Device
  /// Empty unless the site is one of several.
  private let siteFolder: String
  /// By path, the styles, script and images of the site.
  private let assets: [String: Bytes]

  init(
    _ subject: PictureChoice.Subject, in language: LanguageID, of site: Site, siteFolder: String,
    assets: [String: Bytes]
  ) {
    self.site = site
    self.assets = assets
    file = subject.file
    device = subject.device
    self.siteFolder = siteFolder
    languageID = language
  }

  /// With the texts that the device shows.
  var bundle: SettingsBundle { site.help?.drawnBundle ?? site.bundle }
  var pageID: PageID { bundle.files[file].page }
  private var page: Page { bundle.pages[pageID] }

  package var language: Language { bundle.languages[languageID] }
  /// In points.
  package var width: Int { device.widthOfPictures }
  /// Its file's path. Help has none, so there it is the page's name in addresses.
  package var pageName: String { bundle.files[file].path.nonEmpty ?? page.slug }

  /// In the folder of `prefdoc pictures`.
  package var path: String { siteFolder.appending(path: "\(language.tag)/\(page.slug).png") }

  /// In a site, as GitHub has it.
  var pathInMarkdown: String {
    let languageFolder = siteFolder.appending(path: SiteFormat.markdown.folder).appending(path: language.tag)
    return languageFolder.appending(path: page.pathOfPicture)
  }

  /// The rows from top to bottom. Where a header is hidden, its rows join the section above.
  var sections: [[RowID]] {
    var sections: [[RowID]] = []
    for row in bundle.rowIDs(in: file) where isShown(row) {
      if sections.isEmpty || bundle[row].cell.opensSection { sections.append([]) }
      sections[sections.count - 1].append(row)
    }
    return sections
  }

  /// A row that only the running app knows about is drawn.
  private func isShown(_ id: RowID) -> Bool {
    let row = bundle[id]
    guard device.answer(row.conditions) != .no, !site.analysis.rowsOfOtherBuilds.contains(row) else { return false }
    return row.conditions.allSatisfy { condition in
      bundle.mayHold(condition, of: id, whileFixing: { awaited in bundle[awaited].defaultOrigin.isKnown })
    }
  }

  /// Whether a switch or a slider is drawn at its low end for want of a known default.
  package var hasUnknownPositions: Bool { sections.joined().contains { row in bundle[row].hasUnknownPosition } }

  // MARK: What a browser needs

  /// Where the document stands among the site's styles and images.
  package var documentPath: String { language.tag.appending(path: page.path) }

  package func document() throws(Diagnostic) -> Bytes {
    let addresses = Addresses(from: .page(page), format: .html)
    let viewpoint = Viewpoint(site, bundle: bundle, languages: LanguageGroup(only: languageID), addresses: addresses)
    let frame = FrameContext(viewpoint: viewpoint, document: .page(page))
    let values = [frame.templateValue, PictureContext(screen: self, viewpoint: viewpoint).templateValue]
    return try site.templates[.html].sharedRendering(of: PictureContext.template, with: values).filled(
      by: site.speakers[languageID])
  }

  /// A style sheet, script or image that the document asks for.
  package func asset(at path: String) -> Bytes? {
    assets[path]
  }

  /// A text that the picture may show.
  package struct Text {
    /// The `data-texts-of` of the elements that it would stand in: its row's anchor, or nothing for the bar.
    package let owner: String
    package let table: String?
    package let source: String
    package let shown: String
  }

  /// Among them are those that a closed list hides. Of two that read the same, the one that is drawn first comes first.
  package var texts: [Text] {
    func text(_ use: TextUse, of owner: String) -> Text {
      Text(owner: owner, table: bundle[use].table, source: bundle[use].source, shown: bundle[use].words(in: languageID))
    }
    let headings = [bundle.parent(of: pageID), pageID].compacted().compactMap { page in
      bundle.heading(of: page, in: languageID)
    }
    let ofRows = sections.joined().flatMap { id in
      let row = bundle[id]
      let chosen = row.choiceIndex(of: row.defaultValue)
      let uses = row.allTexts.filter { use in !use.isMacOnly }.movingToFront { use in
        use.role == .title || use.choiceIndex == chosen
      }
      return uses.map { use in text(use, of: row.anchor) }
    }
    return headings.map { use in text(use, of: "") } + ofRows
  }
}

extension Page {
  /// In a language's folder of Markdown.
  var pathOfPicture: String { "pictures/\(slug).png" }
}
