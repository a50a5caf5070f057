import Basics
import SettingsGraph

/// Gathers files into pages, and works out which page each row opens.
struct Linker {
  let options: ReadingOptions
  /// For each controller class, the names in its source that may be plists.
  let loadedPlists: [String: [String]]

  func link(_ bundle: inout SettingsBundle) {
    let groups = bundle.files.indices.grouped { bundle.files[$0].variant.pageName }
    bundle.pages = groups.map { name, files in
      Page(name: name, files: files.sorted(on: { Self.tabOrder(bundle.files[$0].variant) }))
    }
    for (page, group) in groups.enumerated() {
      for file in group.members { bundle.files[file].page = page }
    }
    let names = PageNames(bundle.pages)
    bundle.updateRows { row, _ in
      if case .missing(let name) = row.link { row.link = Self.declaredLink(to: name, names) }
    }
    let settled = applyConfiguredLinks(&bundle)
    PreferenceLinks(names: names, loadedPlists: loadedPlists).link(&bundle, except: settled)
  }

  /// The one file and all that it leads to.
  func files(reachedFrom path: String, among files: [PageFile]) -> [PageFile] {
    var trial = SettingsBundle()
    trial.files = files
    link(&trial)
    guard let start = files.firstIndex(where: { $0.path == path }) else { return [] }
    let own = trial.files[start].page
    let reached = trial.files(reachedFrom: [start]) { trial.files[$0].page != own }
    return files.indices.filter(reached.contains).map { files[$0] }
  }

  private static func tabOrder(_ variant: Variant) -> Int {
    (variant.isInApp ? 10 : 0) + (variant.device == nil ? 0 : variant.device == "iphone" ? 1 : 2)
  }

  private static func declaredLink(to name: String, _ names: PageNames) -> Link {
    guard let path = name.confined else { return .outside(name) }
    let page =
      names.page(atPath: Variant(path: path + ".plist").pageName) ?? names.page(atPath: Variant(path: path).pageName)
    return page.map { .page($0, .declared) } ?? .missing(name)
  }

  private func applyConfiguredLinks(_ bundle: inout SettingsBundle) -> Set<RowPlace> {
    var settled = Set<RowPlace>()
    for (pattern, name) in options.links {
      for place in bundle.allRows
      where bundle[place].cell != .group && pattern.matches(bundle[place], in: bundle.files[place.file]) {
        settled.insert(place)
        guard let name else {
          if bundle[place].link?.page != nil { bundle.files[place.file].rows[place.row].link = nil }
          continue
        }
        bundle.files[place.file].rows[place.row].link =
          bundle.page(named: name).map { .page($0, .configured) } ?? .missing(name)
      }
    }
    return settled
  }
}
