import Basics
import SettingsGraph
import SettingsLint

/// What one build writes: the site of one bundle, or those of several, each in a folder under a page that lists them.
package struct SiteCollection: Sendable {
  /// There is at least one.
  package let sites: [Site]
  private let folders: [String]
  private let formats: [SiteFormat]
  private let flavor: MarkdownFlavor

  package init(_ sites: [Site], formats: [SiteFormat] = SiteFormat.allCases, flavor: MarkdownFlavor = .github) {
    self.flavor = flavor
    self.sites = sites
    self.formats = formats
    folders = Self.folders(for: sites.map(\.bundle))
  }

  /// The folder of each bundle's site. A bundle that is alone needs none.
  package static func folders(for bundles: [SettingsBundle]) -> [String] {
    guard bundles.count > 1 else { return bundles.map { _ in "" } }
    var taken: Set = [SiteFormat.markdown.folder, SiteFormat.html.indexFile]
    return bundles.map { bundle in
      var folder = bundle.location.siteFolder
      while !taken.insert(folder).inserted { folder += "-" + bundle.location.pathInInput.hexDigest(length: 6) }
      return folder
    }
  }

  /// "1 error and 3 warnings". Notes are no headline.
  package var tally: String { sites.flatMap(\.findings.problems).nonEmpty?.tally ?? "no errors or warnings" }

  /// Empty unless pictures were asked for.
  package var picturedScreens: [PicturedScreen] {
    zip(sites, folders).flatMap { site, folder in site.picturedScreens(siteFolder: folder) }
  }

  /// The titles of the pages that were to get a picture, and get none.
  package func pagesWithoutPicture(by choice: PictureChoice) -> [String] {
    sites.flatMap { site in
      let missed = choice.wantedPages(of: site.bundle).filter { page in site.pictures?[site.homeLanguage][page] == nil }
      return missed.map { page in site.bundle.title(of: page, in: .development).english.quoted }
    }
  }

  /// Where the site's Markdown looks for a screen's picture.
  package var pathOfPicture: (PicturedScreen) -> String {
    let host = markdownHost
    return { screen in host?.place(of: screen.pathInMarkdown) ?? screen.pathInMarkdown }
  }

  /// Renders every file but the pictures, on every core.
  package func write(to sink: any Sink) throws(Diagnostic) {
    let host = markdownHost
    let markdownSink: any Sink = host.map { host in HostSink(host: host, sink: sink) } ?? sink
    @Sendable func sinkOf(_ format: SiteFormat) -> any Sink { format == .markdown ? markdownSink : sink }

    for (site, folder) in zip(sites, folders) {
      let jobs = formats.flatMap { Self.jobs(for: DocumentRenderer(site: site, format: $0, siteFolder: folder)) }
      for error in jobs.parallelMap({ job in job.run(into: sinkOf(job.format)) }) {
        if let error { throw error }
      }
    }
    for format in formats where sites.count > 1 { try sinkOf(format).put(format.startPath, try bundleList(as: format)) }
    for (path, bytes) in try host?.ownFiles() ?? [] { try sink.put(path, bytes) }
  }

  /// Nil for GitHub, and where no Markdown is written.
  private var markdownHost: (any MarkdownHost)? {
    guard formats.contains(.markdown) else { return nil }
    let renderers = zip(sites, folders).map { site, folder in
      DocumentRenderer(site: site, format: .markdown, siteFolder: folder)
    }
    switch flavor {
    case .github: return nil
    case .mkdocs: return MkDocsHost(outline: Outline(of: renderers), templates: sites[0].templates)
    case .wiki: return WikiHost(outline: Outline(of: renderers), templates: sites[0].templates)
    }
  }

  /// Every file by its path, not yet rendered.
  package var files: [String: SiteFile] {
    var files: [String: SiteFile] = [:]
    for format in formats {
      for (site, folder) in zip(sites, folders) {
        let renderer = DocumentRenderer(site: site, format: format, siteFolder: folder)
        for document in site.sharedDocuments(in: format) {
          files[renderer.path(of: document)] = SiteFile(content: .shared(document, renderer))
        }
        for document in site.localizedDocuments {
          for language in site.languages {
            files[renderer.path(of: document, in: language)] = SiteFile(
              content: .localized(document, language, renderer))
          }
        }
      }
      if sites.count > 1 { files[format.startPath] = SiteFile(content: .bundleList(self, format)) }
    }
    return files
  }

  fileprivate func bundleList(as format: SiteFormat) throws(Diagnostic) -> Bytes {
    let entries = zip(sites, folders).map { site, folder in BundleEntryContext(site: site, folder: folder) }
    let speaker = sites[0].homeSpeaker
    let list = BundleListContext(bundles: entries, speaker: speaker)
    guard sites[0].audience == .users else { return try sites[0].templates.render(list, as: format, by: speaker) }
    return try sites[0].templates.render(HelpListContext(list: list), as: format, by: speaker)
  }

  private static func jobs(for renderer: DocumentRenderer) -> [Job] {
    let localized = renderer.site.localizedDocuments.map { document in Job.inEveryLanguage(document, renderer) }
    let shared = renderer.site.sharedDocuments(in: renderer.format).compactMap { document -> Job? in
      switch document {
      case .planCases: .planData(renderer)
      case .planTexts: nil
      default: .shared(document, renderer)
      }
    }
    // So that no core waits for a long one at the end.
    return (localized + shared).movingToFront(where: \.takesLong)
  }
}

/// One file of a build, which can be rendered alone.
package struct SiteFile: Sendable {
  fileprivate enum Content: Sendable {
    case shared(SharedDocument, DocumentRenderer)
    case localized(LocalizedDocument, LanguageID, DocumentRenderer)
    case bundleList(SiteCollection, SiteFormat)
  }

  fileprivate let content: Content

  package func render() throws(Diagnostic) -> Bytes {
    switch content {
    case .shared(let document, let renderer): try renderer.render(document)
    case .localized(let document, let language, let renderer): try renderer.render(document, in: language)
    case .bundleList(let collection, let format): try collection.bundleList(as: format)
    }
  }
}

/// What one core renders at a time.
private enum Job: Sendable {
  case shared(SharedDocument, DocumentRenderer)
  case inEveryLanguage(LocalizedDocument, DocumentRenderer)
  case planData(DocumentRenderer)

  var takesLong: Bool {
    switch self {
    case .planData: true
    case .inEveryLanguage(.plan, _), .shared(.plan, _): format == .markdown
    case .inEveryLanguage, .shared: false
    }
  }

  var format: SiteFormat {
    switch self {
    case .shared(_, let renderer), .inEveryLanguage(_, let renderer), .planData(let renderer): renderer.format
    }
  }

  /// The error that stopped it, if any.
  func run(into sink: any Sink) -> Diagnostic? {
    do {
      switch self {
      case .shared(let document, let renderer): try sink.put(renderer.path(of: document), try renderer.render(document))
      case .inEveryLanguage(let document, let renderer): try renderer.writeInEveryLanguage(document, to: sink)
      case .planData(let renderer): try renderer.writePlanData(to: sink)
      }
      return nil
    } catch {
      return error
    }
  }
}
