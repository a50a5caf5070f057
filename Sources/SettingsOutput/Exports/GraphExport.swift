import Basics
import SettingsGraph
import SettingsLint
import SettingsWording

package struct GraphExport {
  private let bundle: SettingsBundle
  private let language: LanguageID

  package init(_ bundle: SettingsBundle, language: LanguageID = 0) { (self.bundle, self.language) = (bundle, language) }

  package var json: JSON {
    let app: JSON = [
      "name": bundle.app.displayName, "identifier": bundle.app.identifier, "version": bundle.app.version,
    ]
    return [
      "formatVersion": 1, "app": app,
      "languages": bundle.languages.map {
        ["tag": $0.tag, "folder": $0.folder, "name": $0.englishName, "direction": $0.direction] as JSON
      },
      "pages": bundle.pages.flatMap(\.files).map(page),
    ]
  }

  private func page(_ id: FileID) -> JSON {
    let file = bundle.files[id]
    let page = bundle.pages[file.page]
    return [
      "file": file.path, "path": page.path, "title": bundle.title(of: file.page, in: language), "isRoot": page.isRoot,
      "isLicense": page.isLicense, "rules": file.lookupRules.rawValue, "condition": file.condition?.words,
      "error": file.source.failure.map {
        ["line": $0.position?.line, "column": $0.position?.column, "message": $0.message] as JSON
      },
      "openedFrom": page.openedFrom.map { ["file": bundle.files[$0.file].path, "index": bundle[$0].index] as JSON },
      "rows": file.rows.map { row -> JSON in
        let evidence = row.link?.evidence ?? row.nestedRows.lazy.compactMap(\.link?.evidence).first
        return [
          "index": row.index, "line": row.position?.line, "cell": row.source.cellName.nonEmpty,
          "kind": row.cell.rawValue,
          "anchor": row.anchor,
          "key": row.key, "title": bundle.words(of: row.title, in: language), "conditions": row.conditions.map(\.words),
          "opens": row.openedPages.distinct().flatMap { bundle.pages[$0].files }.map { bundle.files[$0].path },
          "link": evidence.map { $0.isGuess ? "guessed" : $0.rawValue }, "linkRule": evidence?.rawValue,
        ]
      },
    ]
  }

  package var tree: String {
    var lines = ["\(bundle.app.displayName): \(counted(bundle.pages.count, "page"))"]
    var lastChildren: [PageID?: PageID] = [:]
    for (id, page) in zip(bundle.pages.indices, bundle.pages) {
      lastChildren[page.openingRow.map { bundle.files[$0.file].page }] = id
    }
    var stems: [String] = []
    for (id, page) in zip(bundle.pages.indices, bundle.pages) where !bundle.isFoldedAway(id) {
      let isLast = lastChildren[page.openingRow.map { bundle.files[$0.file].page }] == id
      stems = stems.prefix(page.depth) + [isLast ? "    " : "│   "]
      let files = page.files.map { bundle.files[$0].path }.listed(limit: 4)
      lines.append(
        stems.dropLast().suffix(16).joined() + (isLast ? "└── " : "├── ") + "\(title(of: id)) (\(files))"
          + remarks(on: id).map { ", " + $0 }.joined())
    }
    return lines.joined(separator: "\n") + "\n"
  }

  private func title(of page: PageID) -> String { bundle.title(of: page, in: language).excerpt() }

  private func remarks(on id: PageID) -> [String] {
    let page = bundle.pages[id]
    let rows = page.files.flatMap { bundle.files[$0].rows }
    let linked = rows.flatMap(\.openedPages).distinct()
    let others = linked.filter { bundle.pages[$0].openingRow.map { bundle.files[$0.file].page } != id }
    let absent = rows.compactMap { if case .missing(let name) = $0.link { name.quoted } else { nil } }.distinct()
    return [
      bundle.settingCount(of: page).nonZero.map { counted($0, "setting") },
      linked.count(where: bundle.isFoldedAway).nonZero.map { counted($0, "license page") },
      page.openingRow.flatMap { bundle[$0].link?.evidence?.isGuess == true ? "link guessed" : nil },
      page.isRoot || !page.openedFrom.isEmpty ? nil : "opened by no row",
      page.files.contains { bundle.files[$0].source.failure != nil } ? "cannot be read" : nil,
      others.isEmpty ? nil : "also opens \(others.map(title).listed(limit: 4))",
      absent.isEmpty ? nil : "lacks \(absent.listed(limit: 4))",
    ].compactMap { $0 }
  }

  /// A flowchart in which a guessed link is dotted.
  package var mermaid: String {
    let pages = bundle.pages.indices.filter { !bundle.isFoldedAway($0) }
    let nodes = pages.map { page in
      let label = title(of: page).unicodeScalars.map {
        $0.isASCII && !UInt8($0.value).isAlphanumeric && $0 != " " ? "#\($0.value);" : String($0)
      }
      return "  p\(page.offset)[\"\(label.joined())\"]"
    }
    let edges = pages.flatMap { page in
      bundle.pages[page].openedFrom.map {
        "  p\(bundle.files[$0.file].page.offset) \(bundle[$0].link?.evidence?.isGuess == true ? "-.->" : "-->") p\(page.offset)"
      }
    }
    return (["flowchart LR"] + nodes + edges.distinct()).joined(separator: "\n") + "\n"
  }
}
