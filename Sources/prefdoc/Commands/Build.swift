import Basics
import SettingsSite
import Workspace

private let output = Option(
  "output", short: "o", .path("DIR"),
  help:
    "The output folder. Default: _site, or _help with --audience users. With --single-file, it can be an .html file.")
private let formats = Option("format", anyOf: SiteFormat.self, help: "The formats to generate; both by default.")
private let flavor = Option("flavor", default: MarkdownFlavor.github, help: "The host to lay out the Markdown for.")
private let withPictures = Option(
  flag: "pictures", help: "Put a PNG preview at the top of each Markdown page. Needs Chrome, Chromium or Edge.")
private let singleFile = Option(
  flag: "single-file",
  help: "Write one self-contained HTML file. It has only the development language, unless you pass --lang.")
private let check = Option(flag: "check", help: "Write nothing, and exit 1 if the output is not up to date.")

extension Command {
  static let build = Command(
    name: "build",
    summary: "Generate a documentation site, in HTML and Markdown, for every language.",
    options: [output, formats, flavor, withPictures, Options.browser] + Options.site + [singleFile, check],
    examples: [
      "prefdoc build",
      "prefdoc build MyApp.ipa -o docs/settings --format html --lang de,ja",
      "prefdoc build --since v1.4 --notes notes",
      "prefdoc build --audience users",
      "prefdoc build --format markdown --flavor mkdocs --pictures",
      "prefdoc build --values com.example.app.plist --single-file -o ticket.html",
    ],
    run: runBuild)
}

private func runBuild(_ invocation: Invocation) throws(Diagnostic) -> ExitStatus {
  var request = try invocation.siteRequest()
  request.loader = request.loader.mentioningScreens()
  request.formats = invocation[formats]?.distinct() ?? SiteFormat.allCases
  request.isSingleFile = invocation[singleFile]
  request.flavor = invocation[flavor]
  let writesMarkdown = request.formats.contains(.markdown) && !request.isSingleFile
  let markdownOptions: [any AnyOption] = invocation[withPictures] ? [flavor, withPictures] : [flavor]
  if !writesMarkdown, let typed = markdownOptions.first(where: { option in invocation.isTyped(option) }) {
    throw Diagnostic("--\(typed.form.name) applies only to Markdown, which this build does not write")
  }
  var photographer: Photographer?
  if writesMarkdown, invocation[withPictures] {
    photographer = try Photographer(browser: invocation[Options.browser], isDark: false)
    request.pictures = PictureChoice(devices: request.devices, options: request.diffOptions)
  }
  let sites = try LoadedSites(request)
  // Freeing a large model takes a noticeable part of the build, and the process ends here anyway.
  for site in sites.collection.sites { _ = Unmanaged.passRetained(site) }
  let status = invocation.reportProblems(in: sites)

  let destination = SiteDestination(
    try invocation.outputFolder(output, default: invocation.isForUsers ? "_help" : "_site"), for: request)
  let mayBeSlip = invocation.isTyped(singleFile) && request.isSingleFile && !invocation.isTyped(output)
  if mayBeSlip { try destination.refuseToReplaceWholeSite() }

  let console = invocation.console
  if try destination.wouldLoseContent(to: sites) {
    console.report([OutputFile.keptBecauseIncomplete(destination.path)])
    return status
  }
  let progress = ProgressLine(console: console)
  let changes = try progress.shown { () throws(Diagnostic) in
    try destination.write(
      sites, photographer: photographer, isDryRun: invocation[check], onEachFile: progress.countFile,
      onPictures: progress.show(drawn:of:))
  }
  console.report(changes.warnings(aboutKeptFilesIn: destination.path))

  guard !invocation[check] else {
    guard let stale = (changes.written + changes.removed).nonEmpty else {
      console.say("\(destination.path) is up to date.")
      return status
    }
    console.complain("\(destination.path) is out of date: \(stale.listed(limit: 5)) would change. Run prefdoc build.")
    return .failedCheck
  }
  console.report(destination.warnings(aboutShippingWith: sites.allBundles))
  console.report(sites.collection.picturedScreens.notesAboutUnknownPositions)
  let audience = invocation.isForUsers ? " for users" : ""
  var sentences = ["Built \(sites.summary)\(audience); \(changes.counts)."]
  if status == .incomplete { sentences.append("The site is incomplete, because a file could not be read.") }
  if !invocation.isForUsers { sentences.append("prefdoc lint finds \(sites.collection.tally).") }
  sentences.append("Open \(destination.startPage)")
  console.say(sentences.joined(separator: " "))
  return status
}
