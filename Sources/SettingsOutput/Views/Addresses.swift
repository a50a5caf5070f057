import Basics
import SettingsGraph
import SettingsLint
import SettingsWording

package enum SiteFormat: String, Sendable, CaseIterable {
  case html, markdown

  var suffix: String { self == .html ? ".html" : ".md" }
  var index: String { self == .html ? "index.html" : "README.md" }
  var folder: String { self == .html ? "" : "markdown" }
  var imageFolder: String { self == .html ? "assets/images" : "images" }
}

/// Makes every link, as seen from one document.
struct Addresses {
  let format: SiteFormat
  /// The way up to the top of the format's folder.
  let siteRoot: String
  /// The way to the folder of the language that links stay in.
  let languageRoot: String
  /// In a single file, documents are sections and links are anchors.
  private(set) var isSingleFile = false

  /// From a document `depth` folders below a language's own.
  init(_ format: SiteFormat, belowLanguage depth: Int) {
    self.format = format
    languageRoot = String(repeating: "../", count: depth)
    siteRoot = languageRoot + "../"
  }

  /// From a document that belongs to no language, `depth` folders below the top.
  init(_ format: SiteFormat, belowTop depth: Int, linkingTo language: Language) {
    self.format = format
    siteRoot = String(repeating: "../", count: depth)
    languageRoot = siteRoot + language.tag + "/"
  }

  init(singleFileIn language: Language) {
    (format, siteRoot, languageRoot, isSingleFile) = (.html, "", language.tag + "/", true)
  }

  /// `name` is a path in a language's folder, without extension.
  func document(_ name: String, anchor: String? = nil) -> String {
    if isSingleFile { return "#" + id(anchor, in: name) }
    return languageRoot + (name == "index" ? format.index : name + format.suffix) + (anchor.map { "#" + $0 } ?? "")
  }

  func id(_ anchor: String?, in name: String) -> String {
    isSingleFile ? languageRoot + name + (anchor.map { "/" + $0 } ?? "") : anchor ?? "top"
  }

  func page(_ page: Page, anchor: String? = nil) -> String { document(page.documentName, anchor: anchor) }

  func row(_ place: RowID, in bundle: SettingsBundle, language: LanguageID) -> String {
    let (place, page) = (bundle.counterpart(of: place, in: language), bundle.page(of: place))
    return self.page(page, anchor: page.shownFiles[language].contains(place.file) ? bundle[place].anchor : nil)
  }

  func image(_ image: Image) -> String {
    isSingleFile
      ? "data:image/\(image.format.rawValue);base64,\(Base64.encode(image.bytes))"
      : "\(siteRoot)\(format.imageFolder)/\(image.fileName)"
  }

  /// The address if following it can run no script, made safe to stand in any link.
  static func external(_ address: String) -> String? {
    guard ["http://", "https://", "mailto:"].contains(where: address.lowercased().hasPrefix), address.count > 8 else {
      return nil
    }
    return address.utf8.map { byte in
      byte.isAlphanumeric || "-._~:/?#@!&+,;=%".utf8.contains(byte)
        ? [byte].text : "%" + String(byte, radix: 16, uppercase: true).zeroPadded(to: 2)
    }.joined()
  }
}

extension Page {
  var documentName: String { "pages/" + slug }
}
