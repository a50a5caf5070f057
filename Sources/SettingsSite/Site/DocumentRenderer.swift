import Basics
import MustacheEngine
import SettingsGraph

/// Renders any one of a site's documents, in one format.
struct DocumentRenderer: Sendable {
  let site: Site
  let format: SiteFormat
  /// Empty unless the site is one of several.
  let siteFolder: String

  func path(of document: SharedDocument) -> String {
    formatFolder.appending(path: document.path(in: format, of: site))
  }

  func path(of document: LocalizedDocument, in language: LanguageID) -> String {
    let languageFolder = formatFolder.appending(path: site.bundle.languages[language].tag)
    return languageFolder.appending(path: document.fileName(in: format))
  }

  /// Renders once for all the languages that lay the document out alike, and fills in each one's texts.
  func writeInEveryLanguage(_ document: LocalizedDocument, to sink: any Sink) throws(Diagnostic) {
    try forEachGroup { group throws(Diagnostic) in
      try rendering(of: document, for: group)
    } use: { rendering, languages throws(Diagnostic) in
      for language in languages { try sink.put(path(of: document, in: language), finished(rendering, in: language)) }
    }
  }

  /// Renders for all of the site's languages, and then again for those that have left the group, until none is left.
  private func forEachGroup<Output: Rendering>(
    render: (LanguageGroup) throws(Diagnostic) -> Output,
    use: (Output, _ languages: [LanguageID]) throws(Diagnostic) -> Void
  ) throws(Diagnostic) {
    var remaining = site.languages
    while let first = remaining.first {
      let group = LanguageGroup(first, and: remaining.dropFirst())
      let rendering = try render(group)
      let served = group.servedLanguages(after: rendering)
      try use(rendering, served)
      remaining.removeAll(where: served.contains)
    }
  }

  /// The cases of the HTML plans and each language's texts for them, which come of one rendering.
  func writePlanData(to sink: any Sink) throws(Diagnostic) {
    let data = try planData()
    try sink.put(path(of: .planCases), data.cases)
    for (language, texts) in data.texts { try sink.put(path(of: .planTexts(language)), texts) }
  }

  func render(_ document: LocalizedDocument, in language: LanguageID) throws(Diagnostic) -> Bytes {
    finished(try rendering(of: document, for: LanguageGroup(only: language)), in: language)
  }

  func render(_ document: SharedDocument) throws(Diagnostic) -> Bytes {
    let addresses = site.addresses(from: document, format: format)
    let viewpoint = Viewpoint(site, languages: LanguageGroup(only: site.homeLanguage), addresses: addresses)
    func render(_ context: some DocumentContext, as counterpart: LocalizedDocument = .overview) throws(Diagnostic)
      -> Bytes
    {
      finished(try rendering(of: context, from: viewpoint, as: counterpart), in: site.homeLanguage)
    }

    switch document {
    case .home: return try render(LocalizedDocument.overview.context(from: viewpoint))
    case .problems: return try render(ProblemsContext(viewpoint: viewpoint))
    case .plan: return try render(PlanContext(viewpoint: viewpoint), as: .plan)
    case .coverage: return try render(CoverageContext(site: site))
    case .review(let page):
      return try render(ReviewContext(viewpoint: viewpoint, page: page, sheets: try sheets(of: page)))
    case .sideBySide(let language): return try render(SideBySideContext(site: site, language: language))
    case .image(let image): return image.bytes
    case .styles: return site.styles
    case .script: return site.script
    case .themeFile(let path): return site.theme.otherFiles[path] ?? []
    case .data(let data): return data.script(for: site)
    case .planCases: return try site.plans.data(planData).cases
    case .planTexts(let language): return try site.plans.data(planData).texts[language] ?? []
    case .tray(let language): return try trayScript(in: language)
    }
  }

  private var formatFolder: String { siteFolder.appending(path: format.folder) }

  private func finished(_ rendering: SharedRendering, in language: LanguageID) -> Bytes {
    format.finished(rendering.filled(by: site.speakers[language]))
  }

  private func trayScript(in language: LanguageID) throws(Diagnostic) -> Bytes {
    let addresses = Addresses(from: .overview, format: format)
    let viewpoint = Viewpoint(site, languages: LanguageGroup(only: language), addresses: addresses)
    let frame = FrameContext(viewpoint: viewpoint, document: .overview)
    let tray = finished(
      try site.templates[format].sharedRendering(of: "tray", with: [frame.templateValue]), in: language)
    return Bytes(#"document.currentScript.insertAdjacentHTML("beforebegin", "#.utf8) + tray.text.json.compact
      + ");\n".utf8
  }

  private func planData() throws(Diagnostic) -> PlanData {
    var data = PlanData.Builder(site: site)
    try forEachGroup { group throws(Diagnostic) in
      let viewpoint = Viewpoint(site, languages: group, addresses: Addresses(from: .plan, format: format))
      let frame = FrameContext(viewpoint: viewpoint, document: .plan)
      let values = [frame.templateValue, PlanCasesContext(viewpoint: viewpoint).templateValue]
      let split = data.startLayout()
      try site.templates[format].render(PlanCasesContext.template, with: values, usePiece: split.add)
      return split
    } use: { split, languages in
      data.finishLayout(split, serving: languages)
    }
    return data.finish()
  }

  private func rendering(of document: LocalizedDocument, for group: LanguageGroup) throws(Diagnostic) -> SharedRendering
  {
    let viewpoint = Viewpoint(site, languages: group, addresses: Addresses(from: document, format: format))
    return try rendering(of: document.context(from: viewpoint), from: viewpoint, as: document)
  }

  /// `document` is what the links to other languages lead to.
  private func rendering(
    of context: some DocumentContext, from viewpoint: Viewpoint, as document: LocalizedDocument
  ) throws(Diagnostic) -> SharedRendering {
    let frame = FrameContext(viewpoint: viewpoint, document: document)
    let template = type(of: context).template
    return try site.templates[format].sharedRendering(of: template, with: [frame.templateValue, context.templateValue])
  }

  /// The lines of one page for review, or with nil those of all pages but the licenses.
  private func sheets(of page: PageID?) throws(Diagnostic) -> [String] {
    try (page.map { [$0] } ?? site.reviewedPages).map(sheet)
  }

  /// Both kinds of review document stand two folders deep, so one rendering of a sheet serves for both.
  private func sheet(of page: PageID) throws(Diagnostic) -> String {
    if let known = site.renderedSheets.withLock({ $0[page] }) { return known }
    let addresses = site.addresses(from: .review(page), format: format)
    let context = SheetContext(site: site, page: page, addresses: addresses)
    let sheet = try site.templates.render(context, as: format, by: site.homeSpeaker).text
    site.renderedSheets.withLock { $0[page] = sheet }
    return sheet
  }
}

extension LocalizedDocument {
  func context(from viewpoint: Viewpoint) -> any DocumentContext {
    let isForUsers = viewpoint.site.audience == .users
    return switch self {
    case .overview where isForUsers: HelpOverviewContext(viewpoint: viewpoint)
    case .changes where isForUsers: HelpNewsContext(viewpoint: viewpoint)
    case .page(let page) where isForUsers: HelpPageContext(viewpoint: viewpoint, page: viewpoint.bundle.id(of: page))
    case .overview: OverviewContext(viewpoint: viewpoint)
    case .keys: KeyIndexContext(viewpoint: viewpoint)
    case .capabilities: CapabilitiesContext(viewpoint: viewpoint)
    case .changes: HistoryContext(viewpoint: viewpoint)
    case .plan: PlanContext(viewpoint: viewpoint)
    case .page(let page): PageDocumentContext(viewpoint: viewpoint, page: viewpoint.bundle.id(of: page))
    }
  }
}
