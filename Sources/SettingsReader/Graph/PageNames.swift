import Basics

/// Finds pages by the names that rows use for them.
struct PageNames {
  private let byPath: [String: PageDraftID]
  private let byLowercasedPath: [String: PageDraftID]
  private let byFileName: [String: PageDraftID]
  private let byFoldedFileName: [String: PageDraftID]

  init(_ pages: PerPageDraft<PageDraft>) {
    byPath = pages.indices.keyed { pages[$0].name }
    byLowercasedPath = pages.indices.keyed { pages[$0].name.lowercased() }
    byFileName = pages.indices.keyed { pages[$0].name.fileName }
    byFoldedFileName = pages.indices.keyed { pages[$0].name.fileName.folded }
  }

  /// In any letter case, as in the simulator.
  func page(atPath path: String) -> PageDraftID? {
    byPath[path] ?? byLowercasedPath[path.lowercased()]
  }

  /// With or without folder and extension.
  func page(named text: String) -> PageDraftID? {
    let name = text.droppingSuffix(".plist")
    return byPath[name] ?? byFileName[name]
  }

  /// Whatever the case, spaces and punctuation.
  func page(resembling text: String) -> PageDraftID? {
    guard let folded = text.folded.nonEmpty else { return nil }
    return byFoldedFileName[folded]
  }
}
