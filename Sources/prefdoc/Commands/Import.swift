import Basics
import Workspace

private let language = Option(
  "lang", .text("TAG"), help: "The language of FILE. If FILE has several languages, import only this one.")
private let encoding = Option(
  "encoding", .text("NAME"),
  help: "The encoding of FILE if it is not Unicode, such as windows-1252, macintosh or cp932.")
private let force = Option(
  flag: "force",
  help: "Also import translations that prefdoc refuses as risky, such as one that would replace a newer translation.")

extension Command {
  static let `import` = Command(
    name: "import",
    summary: "Import translations into the bundle’s .strings files.",
    arguments: [
      Argument(name: "FILE", help: "FILE is an XLIFF, CSV or .strings file, or a folder or zip of such files."), .input,
    ],
    readsImages: false,
    options: [language, encoding, force, Options.dryRun],
    examples: [
      "prefdoc import fr.xliff --dry-run",
      "prefdoc import de.xcloc App/Settings.bundle",
      "prefdoc import all-languages.csv",
      "prefdoc import Downloads/de.lproj",
      "prefdoc import remarks.csv --lang ja",
    ],
    run: runImport)
}

private func runImport(_ invocation: Invocation) throws(Diagnostic) -> ExitStatus {
  let locks = invocation[Options.dryRun] ? [] : try invocation.loader().lockBundles(in: invocation.input)
  defer { withExtendedLifetime(locks) {} }
  if invocation.asksForScreens { invocation.sayThatTablesOfAppStay() }
  let delivery = try LoadedDelivery(
    at: invocation.arguments.positional[0],
    encoding: invocation[encoding],
    into: invocation.input,
    loader: invocation.loaderForEditing,
    languageName: invocation[language],
    isForced: invocation[force])
  let bundle = invocation.onlyBundle(of: delivery.project)
  var transaction = Transaction()
  try transaction.add(delivery.plan.edits, to: bundle)

  let status = invocation.reportProblems(in: [bundle])
  let isWhole = try invocation.carryOut(transaction, of: [delivery.plan], isTrial: invocation[Options.dryRun])
  return isWhole ? status : .failedCheck
}
