import MustacheEngine
import Phrasing
import SettingsGraph
import SettingsWording

/// Where a document is rendered from: which site, in which languages, and at which address.
final class Viewpoint {
  let site: Site
  /// The site's own, unless rows of an earlier release are being drawn.
  let bundle: SettingsBundle
  let languages: LanguageGroup
  let addresses: Addresses
  /// Whether the script will swap other languages into what is drawn.
  private let isForReview: Bool

  init(
    _ site: Site, bundle: SettingsBundle? = nil, languages: LanguageGroup, addresses: Addresses,
    isForReview: Bool = false
  ) {
    self.site = site
    self.bundle = bundle ?? site.bundle
    self.languages = languages
    self.addresses = addresses
    self.isForReview = isForReview
  }

  /// The same for what a mock shows. In help, sentences have words where the device has an identifier.
  var drawing: Viewpoint {
    guard let help = site.help, addresses.format == .html else { return self }
    return Viewpoint(site, bundle: help.drawnBundle, languages: languages, addresses: addresses)
  }

  /// The number by which the script swaps in another language. Nil where it swaps nothing.
  func slot(of use: TextUse) -> Int? {
    isForReview ? site.textNumbers[use.id] : nil
  }

  func words(of use: TextUse) -> TemplateText {
    let text = bundle[use]
    return languages.text { language in text.words(in: language) }
  }

  func words(for conditions: [Condition]) -> [Phrase] {
    conditions.map(site.analysis.rowNames.words).distinct()
  }

  /// What to tap to get to the file's page.
  func tapPath(to file: FileID) -> Phrase {
    // Every row shows the path, so it is worked out once for each language.
    let paths = bundle.languages.mapIDs { language in
      site.speakers[language].prepared(path: site.tapPaths.path(to: file, in: language))
    }
    return languages.phrase { language in paths[language] }
  }

  func title(of page: PageID) -> Phrase {
    languages.phrase { [bundle] language in bundle.title(of: page, in: language) }
  }

  func title(of row: RowID) -> Phrase {
    languages.phrase { [bundle] language in bundle.title(of: row, in: language) }
  }

  /// With what tells the page from others of its title.
  func distinctTitle(of page: PageID) -> Phrase {
    languages.phrase { [site] language in site.tapPaths.distinctTitle(of: page, in: language) }
  }

  /// Nil for a page whose title is its own.
  func qualifier(of page: PageID) -> Phrase? {
    guard site.tapPaths.hasNamesake(page) else { return nil }
    return languages.phrase { [site] language in site.tapPaths.qualifier(of: page, in: language) ?? .verbatim("") }
  }

  /// In a single file, an image that rows repeat stands once in the styles, which find it by this address.
  func address(of image: Image) -> String {
    guard addresses.isSingleFile, site.repeatedImages[image.digest] != nil else { return addresses.image(image) }
    let emptyPixel = "data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw=="
    return "\(emptyPixel)#\(image.digest)"
  }

  func address(of page: PageID) -> String {
    addresses.document(.page(bundle.pages[page]))
  }

  /// The row on its page, or the page alone where the language's own file lacks the row.
  func address(of row: RowID) -> String {
    let isInEveryLanguage = bundle.files[row.file].variant.languageFolder == nil
    let anchor: String? = isInEveryLanguage ? bundle[row].anchor : languages.shared { self.anchor(of: row, in: $0) }
    return addresses.document(.page(bundle.page(of: row)), anchor: anchor)
  }

  private func anchor(of row: RowID, in language: LanguageID) -> String? {
    let counterpart = bundle.counterpart(of: row, in: language)
    return bundle.shows(counterpart.file, in: language) ? bundle[counterpart].anchor : nil
  }

  func shownFiles(of page: PageID) -> [FileID] {
    languages.shared { bundle.pages[page].shownFiles[$0] }
  }
}
