import Basics
import SettingsSite
import Workspace

private let output = Option(
  "output", short: "o", .path("DIR"),
  help: "The output folder. Default: _pictures, or _help-pictures with --audience users."
)
private let languages = Option(
  list: "lang", .text("TAGS"), help: "Include only these languages, such as de,ja. Default: all.")
private let device = Option(
  "device", .text("NAME"),
  help: """
    The device to render, such as iphone or ipad. Default: iphone. A page that an iPhone does not show is rendered on \
    a device that does.
    """
)
private let dark = Option(flag: "dark", help: "Use Dark Mode.")

extension Command {
  static let pictures = Command(
    name: "pictures",
    summary: "Save each page as a PNG in every language, and the position of each string as JSON.",
    options: [
      output, languages, device, Options.theme, dark, Options.browser, Options.audience, Options.ignoreKeys,
      Options.ignorePages, Options.pseudo, Options.interfaceLanguage, Options.templates,
    ],
    examples: [
      "prefdoc pictures Settings.bundle",
      "prefdoc pictures --lang de,ja --device ipad --dark -o screenshots",
    ],
    run: runPictures)
}

private func runPictures(_ invocation: Invocation) throws(Diagnostic) -> ExitStatus {
  try invocation.refuseForUsers([Options.pseudo])
  let photographer = try Photographer(browser: invocation[Options.browser], isDark: invocation[dark])
  let devices = invocation.configuration.devices
  let onlyDevice = try invocation[device].map(devices.required(named:))

  var request = SiteRequest(input: invocation.input)
  request.loader = invocation.loader(code: .keysOfBundle).mentioningScreens()
  request.formats = []
  request.audience = invocation[Options.audience]
  request.languageNames = invocation[languages]
  request.addsPseudoLanguages = invocation[Options.pseudo] && !invocation.isForUsers
  request.templatesFolder = invocation[Options.templates]
  request.interfaceLanguage = invocation[Options.interfaceLanguage]
  request.theme = invocation[Options.theme]
  request.diffOptions = invocation.diffOptions
  request.devices = devices
  let choice = PictureChoice(devices: onlyDevice.map { device in [device] } ?? devices, options: request.diffOptions)
  request.pictures = choice
  let sites = try LoadedSites(request)
  let status = invocation.reportProblems(in: sites)

  let console = invocation.console
  let screens = sites.collection.picturedScreens
  let path = try invocation.outputFolder(output, default: invocation.isForUsers ? "_help-pictures" : "_pictures")
  let progress = ProgressLine(console: console)
  let changes = try progress.shown { () throws(Diagnostic) in
    try PictureFolder.write(screens, to: path, by: photographer) { count in
      progress.show(drawn: count, of: screens.count)
    }
  }
  console.report(changes.warnings(aboutKeptFilesIn: path))
  if let pages = sites.collection.pagesWithoutPicture(by: choice).nonEmpty {
    console.say("Skipped pages that are hidden on this device or cannot be read: \(pages.listed(limit: 5)).")
  }
  console.report(screens.notesAboutUnknownPositions)
  console.say("Drew \(counted(screens.count, "picture")) into \(path); \(changes.counts).")
  return status
}
