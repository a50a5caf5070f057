import Basics

/// Where a site's Markdown goes. The raw values are those of `--flavor`.
package enum MarkdownFlavor: String, Sendable, CaseIterable {
  case github, mkdocs, wiki

  /// Where a reader starts, from the top of the site.
  package var startPath: String {
    switch self {
    case .github: SiteFormat.markdown.startPath
    case .mkdocs: MkDocsHost.configurationPath
    case .wiki: WikiHost.homePath
    }
  }
}

/// Something that shows Markdown, and wants it otherwise than GitHub does.
///
/// Templates always write for GitHub. A host then moves each file and its links, so it serves a user's templates too.
protocol MarkdownHost: Sendable {
  var outline: Outline { get }

  /// Where the file goes that GitHub has at `path`.
  func place(of path: String) -> String
  /// How one place is named in a link that stands at another.
  func link(to place: String, from otherPlace: String) -> String
  /// The last step for a document whose links are right already.
  func finished(_ markdown: Bytes, as document: Outline.Entry) throws(Diagnostic) -> Bytes
  /// What the host needs beside the site's files, by path.
  func ownFiles() throws(Diagnostic) -> [(path: String, bytes: Bytes)]
}

/// Takes Markdown for GitHub and its images, and passes them on as a host wants them.
struct HostSink: Sink {
  let host: any MarkdownHost
  let sink: any Sink

  func put(_ path: String, _ bytes: Bytes) throws(Diagnostic) {
    guard host.outline.originals[path] == nil else { return }
    let place = host.place(of: path)
    guard let document = host.outline.documents[path] else { return try sink.put(place, bytes) }
    let relinked = MarkdownLinks.replacing(in: bytes) { address in
      let target = path.folder.appending(path: address).normalizedPath
      return host.link(to: host.place(of: host.outline.originals[target] ?? target), from: place)
    }
    try sink.put(place, try host.finished(relinked, as: document))
  }
}
