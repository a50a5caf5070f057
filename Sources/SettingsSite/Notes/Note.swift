import SettingsGraph

/// One of the author's notes: a whole file, or one key's section of `keys.md`.
package struct Note: Sendable, Equatable {
  package enum Subject: Hashable {
    case index
    case page(PageID)
    case key(String)
    /// Help has no keys, so there a note on a key is about each of its rows.
    case row(RowID)
  }

  /// Markdown.
  let source: String
  /// In the notes folder.
  let path: String
  package let plainText: String

  /// Outside a site, an image or a link to a row has no address, so only its text stays.
  var markdownToPaste: String {
    let document = MarkdownDocument(source)
    document.resolveLinks { link in link.isImage ? nil : Addresses.external(link.address) }
    return document.render(as: .markdown)
  }
}
