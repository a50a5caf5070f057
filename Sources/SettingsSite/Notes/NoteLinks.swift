import Basics
import SettingsAnalysis
import SettingsGraph

/// Finds what the links and images in notes lead to.
struct NoteLinks: Sendable {
  enum Target {
    case image(Image)
    case row(RowID)
    case page(PageID)
    case external(String)
  }

  private let bundle: SettingsBundle
  private let images: [String: Image]
  private let keys: [String: KeyEntry]
  /// What follows "no row" and "no page" in a warning.
  private let restriction: String

  private static let keyScheme = "key:"
  private static let pageScheme = "page:"

  init(_ notes: Notes, bundle: SettingsBundle, keys: [KeyEntry], audience: Audience) {
    self.bundle = bundle
    restriction = audience == .users ? " that users see" : ""
    images = notes.images
    self.keys = notes.files.isEmpty ? [:] : keys.keyed(by: \.id.key)
  }

  func target(of link: MarkdownDocument.Link, inNoteAt path: String) throws(Diagnostic) -> Target {
    if link.isImage { return .image(try image(at: link.address, inNoteAt: path)) }
    do {
      if let key = link.address.withoutPrefix(Self.keyScheme) { return .row(try row(storing: key.percentDecoded)) }
      if let name = link.address.withoutPrefix(Self.pageScheme) { return .page(try page(named: name.percentDecoded)) }
    } catch {
      throw Diagnostic("dead link: " + error.message, subject: error.subject)
    }
    guard let external = Addresses.external(link.address) else {
      let message = "dead link: \(link.address.quoted) starts with none of key:, page:, https:, http: and mailto:"
      throw Diagnostic(message, subject: [link.address])
    }
    return .external(external)
  }

  /// `<key:lamp>` would show its key. It becomes a link with the row's title, or with no words if there is no such row.
  func titlingAutolinks(in source: String, language: LanguageID) -> String {
    source.replacing(/<((?:key|page):[^\s<>]+)>/) { match in
      let address = String(match.1)
      let link = MarkdownDocument.Link(address: address, isImage: false, line: 0)
      let text: TextUse? =
        switch try? target(of: link, inNoteAt: "") {
        case .row(let row): bundle.publicTitle(of: row)
        case .page(let page): bundle.heading(of: page, in: language)
        case .image, .external, nil: nil
        }
      let title = (bundle.words(of: text, in: language) ?? "").replacing(/[[:punct:]]/) { mark in
        "&#\(mark.output.unicodeScalars.first?.value ?? 32);"
      }
      return "[\(title)](<\(address)>)"
    }
  }

  func isKey(_ text: String) -> Bool {
    keys[text] != nil
  }

  func row(storing key: String) throws(Diagnostic) -> RowID {
    guard let entry = keys[key] else {
      throw Diagnostic("no row\(restriction) stores \(key.quoted).", subject: [Self.keyScheme, key])
    }
    return bundle.firstRow(of: entry)
  }

  func page(named name: String) throws(Diagnostic) -> PageID {
    guard let page = bundle.page(named: name) else {
      throw Diagnostic("there is no page \(name.quoted)\(restriction).", subject: [Self.pageScheme, name])
    }
    return page
  }

  /// A sentence with the name that was probably meant, or nothing.
  func hint(for problem: Diagnostic) -> String {
    guard let name = problem.subject.last else { return "" }
    switch problem.subject.first {
    case Self.keyScheme: return didYouMean(name, among: keys.keys.sorted())
    case Self.pageScheme: return didYouMean(name, among: bundle.pages.map(\.name))
    default: return ""
    }
  }

  private func image(at address: String, inNoteAt notePath: String) throws(Diagnostic) -> Image {
    let path = notePath.folder.appending(path: address.percentDecoded).confined
    if let path, let image = images[path] { return image }
    let isURL = address.has(":")
    let tried = isURL ? address : path ?? address
    let message = "the notes folder has no PNG, JPEG or GIF at \(tried); the site loads nothing from elsewhere"
    throw Diagnostic(message, subject: [address])
  }
}
