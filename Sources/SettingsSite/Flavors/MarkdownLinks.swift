import Basics

/// Finds the links and images of a document that lead to other files of its site.
enum MarkdownLinks {
  /// `newAddress` gets each address without its anchor.
  static func replacing(in document: Bytes, with newAddress: (String) -> String) -> Bytes {
    let prose = MarkdownProse.blankingCode(in: document)
    var splices: [Splice] = []
    for offset in prose.indices {
      guard let start = startOfAddress(after: offset, in: prose) else { continue }
      let address = prose[start...].prefix { byte in !byte.isSpace && !byte.isOne(of: ")\"#") }
      let text = address.text
      guard !text.has(":"), text.ends(with: ".md", ".png", ".jpeg", ".gif") else { continue }
      splices.append(Splice(address.indices, with: Bytes(newAddress(text).utf8)))
    }
    return document.applying(splices)
  }

  private static func startOfAddress(after offset: Int, in prose: Bytes) -> Int? {
    if prose.has("](", at: offset) { return offset + "](".count }
    if prose.has("<img src=\"", at: offset) { return offset + "<img src=\"".count }
    return nil
  }
}
