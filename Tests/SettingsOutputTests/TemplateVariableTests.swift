import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsReader
import SettingsWording
import SystemCalls
import TestSupport
import Testing

@testable import Mustache
@testable import SettingsOutput

/// What `path` names in `values`, looking into every item of a list.
private func values(at path: String, in values: [TemplateValue]) -> [TemplateValue] {
  func members(_ name: String, of value: TemplateValue) -> [TemplateValue] {
    switch value {
    case .fields(let fields): fields[Name(name)].map { [$0] } ?? []
    case .list(let items): items.flatMap { members(name, of: $0) }
    default: []
    }
  }
  return path.split(on: ".").reduce(values) { found, name in found.flatMap { members(name, of: $0) } }
}

private func showcase(_ path: String) throws -> SettingsBundle {
  let input = try Input(repository.appending(path: "site/" + path))
  return try input.read(try #require(try input.findBundles().first))
}

/// By the manual's headings.
private func contexts(of site: Site) -> [String: [TemplateValue]] {
  let (words, addresses) = (Words(0), Addresses(.html, belowLanguage: 0))
  let pages = site.bundle.pages.indices.map {
    PageView(site: site, page: $0, words: words, addresses: addresses).fields.templateValue
  }
  let history = HistoryView(site: site, language: 0, addresses: addresses).fields
  let documents = [
    "Every document": FrameView(site: site, words: words, addresses: addresses).fields(document: "index"),
    "The overview": OverviewView(site: site, words: words, addresses: addresses).fields,
    "The key index": KeysView(site: site, words: words, addresses: addresses).fields,
    "Capabilities": CapabilitiesView(site: site, words: words, addresses: addresses).fields,
    "Coverage": CoverageView(site: site).fields, "Problems": ProblemsView(site: site, addresses: addresses).fields,
  ]
  return documents.mapValues { [$0.templateValue] }.merging([
    "A page": pages, "A row": values(at: "screens.sections.rows", in: pages),
    "Changes": values(at: "releases", in: [history.templateValue]),
  ]) { $1 }
}

@Test func templatesGetEveryVariableThatTheManualPromises() throws {
  let bundle = try showcase("current/Tideline")
  let site = Site(
    bundle, design: try builtInDesign(),
    notes: try Notes(folder: repository.appending(path: "site/notes/tideline-settings.bundle")),
    history: History(releases: [Release(name: "1.0", bundle: try showcase("1.0/Tideline"))], current: bundle))
  let contexts = contexts(of: site)
  var (heading, checked) = ("", Set<String>())
  for line in try Disk.read(repository.appending(path: "docs/template-variables.md")).text.split(on: "\n") {
    heading = line.withoutPrefix("## ") ?? heading
    guard line.hasPrefix("| `") else { continue }
    checked.insert(heading)
    for name in line.split(on: "|")[0].split(on: ",").map({ $0.filter { $0 != "`" }.trimmed }) {
      #expect(!values(at: name, in: contexts[heading] ?? []).isEmpty, "\(heading): \(name)")
    }
  }
  #expect(checked == Set(contexts.keys))
}
