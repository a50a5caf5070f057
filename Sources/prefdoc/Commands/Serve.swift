import Basics
import SettingsOutput
import SystemCalls

private let port = Option(
  name: "port", value: .number(0...65535), help: "The port on 127.0.0.1. Default: 8420. With 0, any free one.")

extension Command {
  static let serve = Command(
    name: "serve", summary: "Show the site on this machine, and rebuild it on every save.",
    options: [port] + Option.site,
    examples: ["prefdoc serve Settings.bundle", "prefdoc serve --port 9000 --notes notes --lang de"]
  ) { first in
    var invocation = first
    let (live, terminal) = (LiveSite(), first.terminal)
    var watcher = Watcher(invocation)
    var plan = try SitePlan(invocation)
    try live.show(plan, templates: try invocation.design().templates)
    let server = try HTTPServer(port: invocation.number(port) ?? 8420, respond: live.response)
    _ = invocation.report(on: plan.allBundles)
    for warning in plan.noteWarnings { terminal.say(warning) }
    terminal.say(error: "Serving \(plan.summary) at http://127.0.0.1:\(server.port)/ until you press Ctrl-C.")
    while true {
      watcher.waitForChange()
      do {
        invocation = try Invocation(first.command, first.arguments)
        watcher = Watcher(invocation)
        let next = try SitePlan(invocation)
        // Half-typed XML should not empty the page that its author is looking at.
        guard next.damagedFiles.isSubset(of: plan.damagedFiles) else {
          throw Diagnostic(next.allBundles.flatMap(\.failureLines).joined(separator: "\n"))
        }
        try live.show(next, templates: try invocation.design().templates)
        plan = next
        for warning in plan.noteWarnings { terminal.say(warning) }
        terminal.say("Rebuilt \(plan.summary).")
      } catch {
        live.show(error: "\(error)")
        terminal.say(error: "\(error)")
      }
    }
  }
}
