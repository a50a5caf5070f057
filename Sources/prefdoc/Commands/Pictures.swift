import Basics
import SettingsSite
import Workspace

private let output = Option(
  "output", short: "o", .path("DIR"), help: "The folder to write into. Default: _pictures, or for users _help-pictures."
)
private let languages = Option(list: "lang", .text("TAGS"), help: "Only these languages, such as de,ja.")
private let device = Option(
  "device", .text("NAME"), help: "The device. Default: iphone, and for a page that it lacks the first that has it.")
private let dark = Option(flag: "dark", help: "Draw the dark appearance.")

extension Command {
  static let pictures = Command(
    name: "pictures",
    summary: "Draw each page in each language as a PNG, with the box of each text.",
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
    console.say("No picture of \(pages.listed(limit: 5)), which the device does not show or which cannot be read.")
  }
  console.report(screens.notesAboutUnknownPositions)
  console.say("Drew \(counted(screens.count, "picture")) into \(path); \(changes.counts).")
  return status
}
