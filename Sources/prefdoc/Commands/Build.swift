import Basics
import SettingsOutput
import SystemCalls

private let output = Option(
  name: "output", short: "o", value: .path("DIR"),
  help: "The folder to write into. Default: _site. With --single-file, it can be an .html file.")
private let check = Option(name: "check", help: "Write nothing, and exit 1 if the output is not up to date.")

extension Command {
  static let build = Command(
    name: "build", summary: "Write the site, in HTML and Markdown, for every language.",
    options: [output, .formats] + Option.site + [.singleFile, check],
    examples: [
      "prefdoc build Settings.bundle", "prefdoc build MyApp.ipa -o docs/settings --format html --lang de,ja",
      "prefdoc build --since v1.4 --notes notes",
      "prefdoc build --values com.example.app.plist --single-file -o ticket.html",
    ]
  ) { invocation in
    let (plan, terminal) = (try SitePlan(invocation), invocation.terminal)
    // Freeing a large model takes a noticeable part of the build, and the process ends here anyway.
    for site in plan.sites { _ = Unmanaged.passRetained(site) }
    let status = invocation.report(on: plan.allBundles)
    for warning in plan.noteWarnings { terminal.say(warning) }
    let destination = invocation.text(output) ?? "_site"
    let isOneFile = invocation.flag(.singleFile) && destination.ends(with: ".html", ".htm")
    let report =
      isOneFile ? try writeFile(plan, to: destination, invocation) : try writeFolder(plan, to: destination, invocation)

    for path in report.kept {
      terminal.say("\(destination.appending(path: path)): warning: no longer part of the site, but edited, so it stays")
    }
    let stale = report.written + report.removed
    guard !invocation.flag(check) else {
      guard !stale.isEmpty else {
        terminal.say("\(destination) is up to date.")
        return status
      }
      terminal.say(error: "\(destination) is stale: \(stale.listed(limit: 5)) would change. Run prefdoc build.")
      return .failedCheck
    }
    if !isOneFile, let place = Disk.realPath(of: destination), place.has(".bundle/") || place.hasSuffix(".bundle"),
      plan.allBundles.contains(where: {
        Disk.realPath(of: $0.location.displayPath).map { (place + "/").hasPrefix($0 + "/") } == true
      })
    {
      terminal.say("\(destination): warning: this is inside the bundle, so the site would ship with the app")
    }
    let removed = report.removed.isEmpty ? "" : ", \(report.removed.count) removed"
    let start =
      invocation.list(.formats).distinct() == ["markdown"] && !invocation.flag(.singleFile)
      ? "markdown/README.md" : "index.html"
    terminal.say(
      "Built \(plan.summary), with \(plan.collection.tally); \(counted(report.written.count, "file")) changed\(removed). "
        + "Open \(isOneFile ? destination : destination.appending(path: start))")
    return status
  }
}

private func writeFolder(_ plan: SitePlan, to destination: String, _ invocation: Invocation) throws
  -> OutputFolder.Report
{
  if invocation.isTyped(.singleFile), invocation.flag(.singleFile), !invocation.isTyped(output),
    try OutputFolder(destination, isDryRun: true).finish().removed.contains(where: { $0 != "index.html" })
  {
    throw Diagnostic("holds a whole site, which one file would replace. Add -o NAME.html.", file: destination)
  }
  let folder = try OutputFolder(destination, isDryRun: invocation.flag(check))
  let progress = ProgressSink(folder, terminal: invocation.terminal)
  defer { progress.clear() }
  if invocation.flag(.singleFile) {
    try progress.put("index.html", try plan.sites[0].singleFile())
  } else {
    try plan.collection.write(to: progress)
  }
  return try folder.finish()
}

private func writeFile(_ plan: SitePlan, to path: String, _ invocation: Invocation) throws -> OutputFolder.Report {
  let bytes = Seal.added(to: try plan.sites[0].singleFile())
  var report = OutputFolder.Report()
  if (try? Disk.read(path)) != bytes { report.written = [path.fileName] }
  if !invocation.flag(check) { try OutputFile.write(bytes, to: path, remedy: "Choose another name.") }
  return report
}
