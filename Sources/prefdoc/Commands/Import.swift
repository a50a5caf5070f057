import Basics
import Workspace

private let language = Option(
  "lang", .text("TAG"), help: "The delivery’s language, or the one to take where it has several.")
private let encoding = Option(
  "encoding", .text("NAME"),
  help: "The encoding of a delivery that is not Unicode, such as windows-1252, macintosh or cp932.")
private let force = Option(
  flag: "force", help: "Take the doubtful translations too, such as those that would replace a newer one.")

extension Command {
  static let `import` = Command(
    name: "import",
    summary: "Write translations into the tables, from XLIFF, CSV or .strings files, or a folder or zip of those.",
    arguments: [Argument(name: "FILE"), .input],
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
