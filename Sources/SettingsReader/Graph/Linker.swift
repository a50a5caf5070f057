import Basics
import SettingsGraph

/// Works out which page each row opens: as it declares, as the configuration says, or else as can be inferred.
struct Linker: Sendable {
  let configuredLinks: [ReadingOptions.ConfiguredLink]
  /// For each controller class, the names in its source that may be plists.
  let plistsByClass: [String: [String]]

  func graph(of files: PerFile<FileDraft>) -> PageGraph {
    let unlinked = PageGraph(files)
    let names = PageNames(unlinked.pages)
    let declared = unlinked.resolvingNames { Self.declaredLink(to: $0, names: names) }

    let configuredLinks = configured(in: declared)
    let configured = declared.replacingLinks(configuredLinks)

    let inference = InferredLinks(graph: configured, names: names, plistsByClass: plistsByClass)
    return configured.replacingLinks(inference.links(except: Set(configuredLinks.keys)))
  }

  /// The one file and all that it leads to. The other variants of its own page are left out.
  func files(reachedFrom path: String, among files: PerFile<FileDraft>) -> PerFile<FileDraft> {
    guard let start = files.firstIndex(where: { $0.path == path }) else { return PerFile() }
    let graph = graph(of: files)
    let reached = graph.files(reachedFrom: [start]) { graph.pageOfFile[$0] != graph.pageOfFile[start] }
    return PerFile(files.indices.filter(reached.contains).map { files[$0] })
  }

  private static func declaredLink(to name: String, names: PageNames) -> LinkDraft {
    guard let path = name.confined else { return .settled(.outside(name)) }
    // The device adds the extension, but some rows have it already.
    let candidates = [path + ".plist", path].map { Variant(path: $0).pageName }
    guard let page = candidates.firstResult(of: names.page(atPath:)) else { return .named(name) }
    return .page(page, .declared)
  }

  /// Where several entries match a row, the last wins.
  private func configured(in graph: PageGraph) -> [RowID: LinkDraft?] {
    var links: [RowID: LinkDraft?] = [:]
    for entry in configuredLinks {
      let target = entry.page.map { name -> LinkDraft in
        guard let page = graph.pages.mapValues(\.name).index(ofPageNamed: name) else { return .named(name) }
        return .page(page, .configured)
      }
      for id in graph.allRows where graph[id].cell != .group && entry.rows.matches(graph[id], in: graph.files[id.file])
      {
        // A row that opens no page may still open an address, or a screen that code builds.
        let current = links[id] ?? graph[id].link
        let withoutPage = current?.page == nil ? current : nil
        links.updateValue(target ?? withoutPage, forKey: id)
      }
    }
    return links
  }
}
