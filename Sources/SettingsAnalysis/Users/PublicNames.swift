import Basics
import SettingsGraph

/// The names in the addresses of help. They come from titles, since keys and file names are not for users.
struct PublicNames {
  let slugs: PerPage<String>
  /// For each page, by the anchor that the team's site has. So a row has one name in every language's file.
  private let anchors: PerPage<[String: String]>

  private static let longestName = 60

  init(_ bundle: SettingsBundle) {
    var pageNames = DistinctNames()
    slugs = bundle.pages.mapIDs { page in
      guard page != bundle.pages.startIndex else { return pageNames.take("root") }
      let title = bundle.words(of: bundle.heading(of: page, in: .development), in: .development)
      return pageNames.take(title.map(Self.name) ?? "settings")
    }
    anchors = bundle.pages.mapValues { page in Self.anchors(on: page, of: bundle) }
  }

  func anchor(replacing teamsAnchor: String, on page: PageID) -> String {
    anchors[page][teamsAnchor] ?? ""
  }

  private static func anchors(on page: Page, of bundle: SettingsBundle) -> [String: String] {
    var rowNames = DistinctNames()
    var anchors: [String: String] = [:]
    let rows = (page.shownFiles.development + page.files).distinct().flatMap(bundle.rowIDs)
    for row in rows where anchors[bundle[row].anchor] == nil {
      let kind = bundle[row].cell == .group ? "section" : "setting"
      let title = bundle.words(of: bundle.publicTitle(of: row), in: .development)
      anchors[bundle[row].anchor] = rowNames.take(title.map { title in "\(kind)-\(name(of: title))" } ?? kind)
    }
    return anchors
  }

  /// Its Latin letters and its digits. Where it has other letters, a digest stands for those.
  private static func name(of title: String) -> String {
    // In capitals, ß is SS.
    let plain = title.uppercased().lowercased().withoutAccents
    let words = plain.utf8.split { byte in !byte.isAlphanumeric }
    let name = Bytes(words.joined(separator: "-".utf8)).prefix(longestName).text
    let losesLetters = name.isEmpty || plain.contains { character in character.isLetter && !character.isASCII }
    guard losesLetters else { return name }
    return [name.nonEmpty, title.hexDigest(length: 6)].compacted().joined(separator: "-")
  }
}
