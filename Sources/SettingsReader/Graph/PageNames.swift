import Basics
import SettingsGraph

/// Finds pages by the names that rows use for them.
struct PageNames {
  private let exact: [String: PageID]
  private let lowercased: [String: PageID]
  private let short: [String: PageID]
  private let folded: [String: PageID]

  init(_ pages: [Page]) {
    func index(_ key: (String) -> String) -> [String: PageID] {
      Dictionary(pages.indices.map { (key(pages[$0].name), $0) }) { first, _ in first }
    }
    (exact, lowercased, short, folded) = (
      index { $0 }, index { $0.lowercased() }, index(\.fileName), index(\.fileName.folded)
    )
  }

  func page(atPath path: String) -> PageID? { exact[path] ?? lowercased[path.lowercased()] }

  /// With or without folder and extension.
  func page(named text: String) -> PageID? {
    let name = text.withoutSuffix(".plist") ?? text
    return exact[name] ?? short[name]
  }

  func page(resembling text: String) -> PageID? { text.folded.nonEmpty.flatMap { folded[$0] } }
}
