import Basics
import SettingsExports
import SettingsGraph
import SettingsSite
import SystemCalls

/// Where `build` writes: a folder with a manifest, or one HTML file.
package struct SiteDestination {
  private enum Layout {
    case site(startPath: String)
    case singleFileInFolder
    case singleFile
  }

  package let path: String
  private let layout: Layout

  private static let indexFile = SiteFormat.html.startPath

  package init(_ path: String, for request: SiteRequest) {
    self.path = path
    if request.isSingleFile {
      layout = path.ends(with: ".html", ".htm") ? .singleFile : .singleFileInFolder
    } else {
      layout = .site(startPath: request.formats == [.markdown] ? request.flavor.startPath : Self.indexFile)
    }
  }

  /// The file to open first.
  package var startPage: String {
    switch layout {
    case .site(let startPath): path.appending(path: startPath)
    case .singleFileInFolder: path.appending(path: Self.indexFile)
    case .singleFile: path
    }
  }

  /// A dry run only finds out what would change. `onEachFile` is called from several threads.
  package func write(
    _ sites: LoadedSites, photographer: Photographer? = nil, isDryRun: Bool = false,
    onEachFile: @escaping @Sendable () -> Void = {}, onPictures: (_ drawn: Int, _ total: Int) -> Void = { _, _ in }
  ) throws(Diagnostic) -> OutputFolder.Report {
    let firstSite = sites.collection.sites[0]
    if case .singleFile = layout { return try writeFile(of: firstSite, isDryRun: isDryRun) }

    let folder = try OutputFolder(path, isDryRun: isDryRun)
    if case .singleFileInFolder = layout {
      try folder.put(Self.indexFile, try firstSite.singleFile())
    } else {
      try sites.collection.write(to: ObservedSink(sink: folder, onEachFile: onEachFile))
    }
    let screens = sites.collection.picturedScreens
    let pathOfPicture = sites.collection.pathOfPicture
    try photographer?.draw(screens) { drawnCount in
      onPictures(drawnCount, screens.count)
    } use: { picture throws(Diagnostic) in
      try folder.put(pathOfPicture(picture.screen), picture.png)
    }
    return try folder.finish()
  }

  /// Throws if a single file would take the place of a whole site in the folder.
  package func refuseToReplaceWholeSite() throws(Diagnostic) {
    guard case .singleFileInFolder = layout else { return }
    let ownFiles = try OutputFolder(path, isDryRun: true).finish().removed
    guard ownFiles.contains(where: { $0 != Self.indexFile }) else { return }
    throw Diagnostic(
      "already contains a whole site, which --single-file would replace", file: path, fix: "Pass -o NAME.html.")
  }

  /// Whether writing would put an incomplete single file in the place of an earlier one.
  package func wouldLoseContent(to sites: LoadedSites) throws(Diagnostic) -> Bool {
    guard let site = sites.collection.sites.first, site.bundle.isIncomplete else { return false }
    switch layout {
    case .site: return false
    case .singleFile: return file.wouldLoseContent(to: ExportedFile(withDigestTrailer: try site.singleFile()))
    case .singleFileInFolder:
      guard let earlier = try? Disk.read(startPage) else { return false }
      return try earlier != site.singleFile()
    }
  }

  /// Xcode copies a `.bundle` folder into the app with all that is in it.
  package func warnings(aboutShippingWith bundles: [SettingsBundle]) -> [Diagnostic] {
    if case .singleFile = layout { return [] }
    guard let folder = Disk.realPath(of: path).map({ $0 + "/" }), folder.has(".bundle/") else { return [] }
    let bundleFolders = bundles.compactMap { Disk.realPath(of: $0.location.displayPath) }
    guard bundleFolders.contains(where: { folder.hasPrefix($0 + "/") }) else { return [] }
    return [.warning("this is inside the bundle, so the site would ship with the app", at: Place(path))]
  }

  private var file: OutputFile { OutputFile(path, remedy: "Choose another name.") }

  private func writeFile(of site: Site, isDryRun: Bool) throws(Diagnostic) -> OutputFolder.Report {
    let result = ExportedFile(withDigestTrailer: try site.singleFile())
    var report = OutputFolder.Report()
    if (try? Disk.read(path)) != result.bytes { report.written = [path.fileName] }
    if !isDryRun { try file.write(result) }
    return report
  }
}

private struct ObservedSink: Sink {
  let sink: any Sink
  let onEachFile: @Sendable () -> Void

  func put(_ path: String, _ bytes: Bytes) throws(Diagnostic) {
    try sink.put(path, bytes)
    onEachFile()
  }
}
