import Basics
import Mustache
import SettingsOutput
import Synchronization

/// The last good site, held in memory: there is no folder from which anything else could be served.
final class LiveSite: Sendable {
  private struct State {
    var files: [String: Bytes] = [:]
    /// What each page gets at its end, so that its script watches for a new build.
    var hook = Bytes()
    var build = ""
    var error: String?
  }

  private let state = Mutex(State())

  private static let types = [
    "html": "text/html; charset=utf-8", "css": "text/css; charset=utf-8", "js": "text/javascript; charset=utf-8",
    "md": "text/plain; charset=utf-8", "png": "image/png", "jpeg": "image/jpeg", "gif": "image/gif",
    "svg": "image/svg+xml",
  ]

  func show(_ plan: SitePlan, templates: Templates) throws {
    let files = try plan.collection.files.mapValues { render in try render() }
    let build = String(UInt64.random(in: 0...UInt64.max))
    let hook = try templates.render(LiveReloadContext(build: build), as: .html)
    state.withLock { $0 = State(files: files, hook: hook, build: build) }
  }

  func show(error: String) { state.withLock { $0.error = error } }

  @Sendable func response(to path: String) -> HTTPServer.Response {
    let state = state.withLock { $0 }
    if path == "/.prefdoc/status" {
      return .init(type: "application/json", body: (["build": state.build, "error": state.error] as JSON).compact)
    }
    if path == "/favicon.ico" { return .init(status: "204 No Content") }
    let name = String(path.dropFirst()) + (path.hasSuffix("/") ? "index.html" : "")
    guard var body = state.files[name] else {
      return .init(status: "404 Not Found", body: Bytes("The site has no such file. Start at /.\n".utf8))
    }
    if name.ends(with: ".html") { body.insert(contentsOf: state.hook, at: body.find("</body>") ?? body.count) }
    return .init(type: Self.types[name.split(on: ".").last ?? ""] ?? "application/octet-stream", body: body)
  }
}
