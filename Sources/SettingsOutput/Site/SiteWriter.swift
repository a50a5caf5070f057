import Basics
import Mustache
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

/// Lays a site out as files, and renders them on every core.
package struct SiteWriter: Sendable {
  private typealias Job = @Sendable () throws -> Void

  private let site: Site
  private let format: SiteFormat
  private let sink: any Sink
  private let folder: String

  private var bundle: SettingsBundle { site.bundle }
  private var templates: TemplateSet { format == .html ? site.design.html : site.design.markdown }

  /// `folder` is where the site stands in the output, when it is one of several.
  package static func write(_ site: Site, in folder: String = "", to sink: any Sink) throws {
    let writers = site.options.formats.map {
      SiteWriter(site: site, format: $0, sink: sink, folder: folder.appending(path: $0.folder))
    }
    // The long jobs come first, so that no core waits for one at the end.
    let jobs = writers.flatMap(\.wholeSiteJobs) + writers.flatMap(\.pageJobs)
    for result in jobs.parallelMap({ job in Result { try job() } }) { try result.get() }
  }

  /// The page that leads to each of several sites.
  package static func writeIndex(of sites: [(folder: String, site: Site)], to sink: any Sink) throws {
    guard let first = sites.first?.site else { return }
    let bundles = sites.map { folder, site -> Fields in
      [
        "folder": folder, "name": site.bundle.app.displayName, "path": site.bundle.pathInInput,
        "pageCount": counted(site.bundle.pages.count, "page"),
        "keyCount": counted(site.keys.count, "key"), "languageCount": counted(site.languages.count, "language"),
        "problemCount": site.findings.tally,
      ]
    }
    for format in first.options.formats {
      let templates = format == .html ? first.design.html : first.design.markdown
      try sink.put(
        format.folder.appending(path: format.index),
        try templates.render("bundles", ["bundles": bundles, "first": sites[0].folder] as Fields))
    }
  }

  private var wholeSiteJobs: [Job] {
    var jobs: [Job] = [
      {
        try inEachLanguage(
          "keys", layoutKey: hasSortedChoices ? { [$0.offset] } : nil
        ) { KeysView(site: site, words: $0, addresses: $1).fields }
      },
      { try writeComparison() },
      { try once("compare/" + format.index, template: "coverage") { _ in CoverageView(site: site).fields } },
      {
        try once(format.index, template: "index") {
          OverviewView(site: site, words: Words(site.home), addresses: $0).fields
        }
      },
      { try once("problems" + format.suffix, template: "problems") { ProblemsView(site: site, addresses: $0).fields } },
      { try inEachLanguage("index") { OverviewView(site: site, words: $0, addresses: $1).fields } },
      { try inEachLanguage("capabilities") { CapabilitiesView(site: site, words: $0, addresses: $1).fields } },
      { for image in site.images { try put("\(format.imageFolder)/\(image.fileName)", image.bytes) } },
    ]
    if site.history != nil {
      jobs.append {
        try inEachLanguage("changes", layoutKey: { [$0.offset] }) {
          HistoryView(site: site, language: $0.language, addresses: $1).fields
        }
      }
    }
    guard format == .html else { return jobs }
    let data = ScriptData(site: site)
    jobs.append {
      for (name, bytes) in site.design.otherFiles { try put("assets/" + name, bytes) }
      try put("assets/site.css", site.design.styles)
      try put("assets/site.js", site.design.script)
      try put("assets/data/rows.js", data.rows)
    }
    return jobs
      + (site.languages + [0]).distinct().map { language in
        {
          try put("assets/data/pages/\(bundle.languages[language].tag).js", data.pages(in: language))
          try put("assets/data/texts/\(bundle.languages[language].tag).js", data.texts(in: language))
        }
      }
  }

  private var pageJobs: [Job] {
    bundle.pages.indices.map { id in
      {
        let page = bundle.pages[id]
        try inEachLanguage(
          page.documentName, template: "page", layoutKey: PageView.layoutKey(of: page, in: bundle)
        ) {
          ["page": PageView(site: site, page: id, words: $0, addresses: $1).fields]
        }
      }
    }
  }

  private var hasSortedChoices: Bool { bundle.allRows.contains { bundle[$0].control.choices?.sortedOrder != nil } }

  private func writeComparison() throws {
    guard format == .html else {
      for language in site.languages where language > 0 {
        try once("compare/\(bundle.languages[language].tag).md", template: "compare") { _ in
          CoverageView(site: site).sideBySide(with: language)
        }
      }
      return
    }
    // Both kinds of document stand two folders deep, so a page's sheet serves for the whole bundle too.
    let addresses = Addresses(format, belowTop: 2, linkingTo: bundle.languages[site.home])
    let others = site.coverage.ranking.filter(site.languages.contains)
    let shared: Fields = [
      "development": Fields(bundle.languages[0]),
      "others": others.sorted(on: { bundle.languages[$0].englishName }).map { Fields(bundle.languages[$0]) },
      "opening": others.suffix(2).reversed().map { bundle.languages[$0].tag }.joined(separator: ","),
    ]
    var whole = Bytes()
    for (id, page) in zip(bundle.pages.indices, bundle.pages) {
      let sheet = try templates.render("sheet", SheetView(site: site, page: id, addresses: addresses).fields)
      if !page.isLicense { whole += sheet }
      try once("compare/" + page.path, template: "compare") {
        shared + [
          "sheets": sheet.text,
          "page": ["title": bundle.title(of: id, in: 0), "slug": page.slug, "href": $0.page(page)] as Fields,
        ]
      }
    }
    try once("compare/bundle/index.html", template: "compare") { _ in shared + ["sheets": whole.text] }
  }

  private func put(_ path: String, _ bytes: Bytes) throws { try sink.put(folder.appending(path: path), bytes) }

  /// A document that belongs to no language.
  private func once(_ path: String, template: String, content: (Addresses) -> Fields) throws {
    let addresses = Addresses(format, belowTop: path.split(on: "/").count - 1, linkingTo: bundle.languages[site.home])
    let frame = FrameView(site: site, words: Words(site.home), addresses: addresses).fields(document: nil)
    try put(path, try templates.render(template, frame + content(addresses)))
  }

  /// Renders a document once for all the languages that lay it out alike, and fills in each one's texts.
  private func inEachLanguage(
    _ name: String, template: String? = nil, layoutKey: ((LanguageID) -> [Int])? = nil,
    content: (Words, Addresses) -> Fields
  ) throws {
    let addresses = Addresses(format, belowLanguage: name.split(on: "/").count - 1)
    let fileName = name == "index" ? format.index : name + format.suffix
    let groups = site.languages.grouped { language in
      (layoutKey?(language) ?? bundle.pages.flatMap { $0.shownFiles[language].map(\.offset) }) + [
        site.notes.isOverridden(in: language) ? language.offset : -1
      ]
    }
    for (_, languages) in groups {
      let words = Words(languages[0], defers: true)
      let frame = FrameView(site: site, words: words, addresses: addresses).fields(document: name)
      let stencil = try templates.stencil(template ?? name, frame + content(words, addresses))
      for language in languages {
        try put("\(bundle.languages[language].tag)/\(fileName)", words.fill(stencil, in: language))
      }
    }
  }
}
