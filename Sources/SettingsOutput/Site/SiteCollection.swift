import Basics
import SettingsGraph
import SettingsLint

/// What one build writes: the site of one bundle, or those of several, each in a folder under a page that lists them.
package struct SiteCollection: Sendable {
  /// Renders some files and hands each on with its path.
  private typealias Job = @Sendable (_ emit: (String, Bytes) throws -> Void) throws -> Void

  /// There is at least one.
  package let sites: [Site]
  private let folders: [String]
  private let formats: [SiteFormat]

  package init(_ sites: [Site], formats: [SiteFormat] = SiteFormat.allCases) {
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

  /// "1 error and 3 notes".
  package var tally: String { sites.flatMap(\.findings.all).tally }

  /// Renders every file, on every core.
  package func write(to sink: any Sink) throws {
    for (site, folder) in zip(sites, folders) {
      let jobs = formats.flatMap { self.jobs(for: DocumentRenderer(site: site, format: $0), in: folder) }
      let results = jobs.parallelMap { job in Result { try job { path, bytes in try sink.put(path, bytes) } } }
      for result in results { try result.get() }
    }
    for format in formats where sites.count > 1 { try sink.put(format.startPath, try bundleList(as: format)) }
  }

  /// For each file, by its path, a way to render it alone.
  package var files: [String: @Sendable () throws -> Bytes] {
    var files: [String: @Sendable () throws -> Bytes] = [:]
    for format in formats {
      for (site, folder) in zip(sites, folders) {
        let renderer = DocumentRenderer(site: site, format: format)
        for document in site.sharedDocuments(in: format) {
          files[renderer.path(of: document, in: folder)] = { try renderer.render(document) }
        }
        for document in site.localizedDocuments {
          for language in site.languages {
            files[renderer.path(of: document, language, in: folder)] = { try renderer.render(document, in: language) }
          }
        }
      }
      if sites.count > 1 { files[format.startPath] = { try bundleList(as: format) } }
    }
    return files
  }

  private func jobs(for renderer: DocumentRenderer, in folder: String) -> [Job] {
    let site = renderer.site
    // The key index takes longest, so it starts first, and no core waits for it at the end.
    let localized = site.localizedDocuments.movingToFront { $0.name == LocalizedDocument.keys.name }
    let localizedJobs = localized.map { document -> Job in
      { emit in
        try renderer.render(document, in: site.languages) { language, bytes in
          try emit(renderer.path(of: document, language, in: folder), bytes)
        }
      }
    }
    let sharedJobs = site.sharedDocuments(in: renderer.format).map { document -> Job in
      { emit in try emit(renderer.path(of: document, in: folder), try renderer.render(document)) }
    }
    return localizedJobs + sharedJobs
  }

  private func bundleList(as format: SiteFormat) throws(Diagnostic) -> Bytes {
    let entries = zip(sites, folders).map { site, folder in BundleEntryContext(site: site, folder: folder) }
    return try sites[0].templates.render(BundleListContext(bundles: entries), as: format)
  }
}

extension DocumentRenderer {
  fileprivate func path(of document: SharedDocument, in siteFolder: String) -> String {
    siteFolder.appending(path: format.folder).appending(path: document.path(in: format, of: site))
  }

  fileprivate func path(of document: LocalizedDocument, _ language: LanguageID, in siteFolder: String) -> String {
    let languageFolder = siteFolder.appending(path: format.folder).appending(path: site.bundle.languages[language].tag)
    return languageFolder.appending(path: document.fileName(in: format))
  }

  fileprivate func render(_ document: LocalizedDocument, in language: LanguageID) throws -> Bytes {
    var rendered = Bytes()
    try render(document, in: [language]) { _, bytes in rendered = bytes }
    return rendered
  }
}
