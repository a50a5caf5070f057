import Basics
import SettingsReader
import Workspace

private let port = Option(
  number: "port", in: 0...65535, default: 8420,
  help: "The port to listen on, at 127.0.0.1. Use 0 for any free port. Default: 8420.")

extension Command {
  static let serve = Command(
    name: "serve",
    summary: "Serve the site locally, and rebuild it whenever you save a file.",
    configurationUse: .alsoReads(section: "build"),
    options: [port] + Options.site,
    examples: [
      "prefdoc serve Settings.bundle",
      "prefdoc serve --port 9000 --notes notes --lang de",
    ],
    run: runServe)
}

private func runServe(_ first: Invocation) throws(Diagnostic) -> ExitStatus {
  let console = first.console
  let cache = ReadingCache()
  func request(of invocation: Invocation) throws(Diagnostic) -> SiteRequest {
    var request = try invocation.siteRequest()
    request.loader = request.loader.keepingFiles(in: cache)
    return request
  }

  var shown = try LoadedSites(try request(of: first))
  var watcher = Watcher(
    try request(of: first), configurationPath: first.configuration.path, pagePaths: shown.pagePaths)
  let site = try LiveSite(shown) { error in console.report([error]) }
  let server = try HTTPServer(port: first[port], respond: site.response)
  first.reportProblems(in: shown)
  console.complain("Serving \(shown.summary) at http://127.0.0.1:\(server.port)/ until you press Ctrl-C.")

  func keepSite(despite errors: [Diagnostic]) {
    site.show(errors: errors)
    console.report(errors)
  }

  while true {
    watcher.waitForChange()
    do {
      // The configuration may have changed too.
      let invocation = try Invocation(first.command, first.arguments)
      let request = try request(of: invocation)
      watcher = Watcher(request, configurationPath: invocation.configuration.path, pagePaths: shown.pagePaths)
      let next = try LoadedSites(request)
      // A half-typed file should not empty the page that its author is looking at.
      if let damage = next.damage(since: shown).nonEmpty {
        keepSite(despite: damage)
        continue
      }
      try site.show(next)
      shown = next
      console.report(shown.warnings)
      console.say("Rebuilt \(shown.summary).")
    } catch {
      keepSite(despite: [error])
    }
  }
}
