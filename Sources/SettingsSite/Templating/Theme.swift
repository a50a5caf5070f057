import Basics
import Phrasing

/// A theme's files, joined as a site needs them.
package struct Theme: Sendable {
  let styles: Bytes
  /// Whatever else the theme has, such as fonts and images, by path.
  let otherFiles: [String: Bytes]
  /// The entries whose names stand in quotation marks in a script.
  let entriesOfScript: [Entry]
  /// The entries whose variables a style sheet uses.
  let entriesOfStyles: [Entry]
  private let scripts: [String: Bytes]

  private let use: Use
  private let allFiles: [String: Bytes]

  /// What a theme is loaded for. Each use leaves out the scripts and style sheets that only the others need.
  package enum Use: Sendable, CaseIterable {
    case teamSite, help, pictures

    /// How the names of the files start that only this use has.
    private var ownPrefixes: [String] {
      switch self {
      case .teamSite:
        [
          "base-exports.", "base-storage.", "base-values.", "cell-details.", "combination", "csv-file.", "keys.",
          "plan", "reference.",
          "remarks",
          "review", "row-details.", "tray.",
        ]
      case .help: ["help."]
      case .pictures: ["picture."]
      }
    }

    fileprivate func needs(_ path: String) -> Bool {
      guard path.ends(with: ".css", ".js") else { return true }
      // Nobody operates a picture.
      if self == .pictures, path.ends(with: ".js") {
        return ["base.js", "cell-controls.js", "picture.js"].contains(path)
      }
      let others = Use.allCases.filter { use in use != self }
      return !others.flatMap(\.ownPrefixes).contains(where: path.hasPrefix)
    }
  }

  /// `allFiles` are by path, such as `mock.css`.
  package init(files allFiles: [String: Bytes], for use: Use = .teamSite) {
    let files = allFiles.filter { path, _ in use.needs(path) }
    self.use = use
    self.allFiles = allFiles
    styles = Self.joined(files.filter { $0.key.ends(with: ".css") })
    scripts = files.filter { $0.key.ends(with: ".js") }
    otherFiles = files.filter { !$0.key.ends(with: ".css", ".js") }

    let quotedTexts = Set(Self.joined(scripts).split { byte in byte.isOne(of: "\"'`") }.map(\.text))
    entriesOfScript = Entry.all.filter { entry in quotedTexts.contains(entry.name) }
    let arguments = Set(styles.split { byte in byte.isOne(of: "(), ") }.map(\.text))
    entriesOfStyles = Entry.all.filter { entry in arguments.contains(Self.variable(of: entry)) }
  }

  var forPictures: Theme { Theme(files: allFiles, for: .pictures) }

  static func variable(of entry: Entry) -> String {
    "--words-" + entry.name.split(on: ".").joined(separator: "-")
  }

  /// Controls answer at once, so these two pieces of data cannot be loaded on demand as the rest is.
  func script(withWords words: Bytes) -> Bytes {
    var data = ["base-tables.js": words]
    if use == .teamSite { data["base-spellings.js"] = ValueSpellings.script }
    return Self.joined(scripts.merging(data) { _, ours in ours })
  }

  /// The others build on base, and theme overrides them.
  private static func joined(_ files: [String: Bytes]) -> Bytes {
    let themeLast = files.sorted(on: \.key).movingToFront { path, _ in path.stem != "theme" }
    let ordered = themeLast.movingToFront { path, _ in path.stem == "base" }
    return ordered.flatMap { _, bytes in DecodedText(bytes).utf8 + "\n".utf8 }
  }
}
