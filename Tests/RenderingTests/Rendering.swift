import Basics
import BuiltInFiles
import SettingsGraph
import SettingsReports
import SettingsSite
import Synchronization
import TestSupport

/// The built-in templates, with some of a test's own on top.
func builtInTemplates(replacing own: [String: String] = [:]) throws -> Templates {
  var sources: [String: Templates.Source] = [:]
  for (path, bytes) in BuiltInFiles.files(in: "Templates") {
    sources[path] = Templates.Source(own[path]?.content ?? bytes, file: path, isUsers: own[path] != nil)
  }
  return try Templates(sources: sources)
}

func site(of bundle: SettingsBundle, adjusting adjust: (inout Site.Options) throws -> Void = { _ in }) throws -> Site {
  var options = Site.Options()
  try adjust(&options)
  let theme = Theme(files: BuiltInFiles.files(in: "Themes/shared"))
  return Site(BundleAnalysis(bundle), templates: try builtInTemplates(), theme: theme, options: options)
}

/// Every file of the site as text, by path.
func render(_ site: Site) throws -> [String: String] {
  let sink = MemorySink()
  try SiteCollection([site]).write(to: sink)
  return sink.files.withLock { $0 }
}

func render(_ files: Files) throws -> [String: String] {
  try render(try site(of: try readBundle(files)))
}

private final class MemorySink: Sink {
  let files = Mutex<[String: String]>([:])

  func put(_ path: String, _ bytes: Bytes) {
    files.withLock { $0[path] = bytes.text }
  }
}
