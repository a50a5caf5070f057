import Basics
import SettingsOutput
import Workspace

/// Puts a command's results where its options say.
extension Invocation {
  /// Nil for standard output.
  var outputPath: String? {
    let path = self[Options.outputFile]
    return path == "-" ? nil : path
  }

  /// Prints a result, or writes it to the file that `-o` names.
  func emit(_ result: ExportedFile, isIncomplete: Bool) throws(Diagnostic) {
    guard let path = outputPath else { return try console.print(result.bytes) }
    let file = OutputFile(path, isForced: self[Options.force], remedy: "Choose another name, or add --force.")
    if isIncomplete, file.wouldLoseContent(to: result) {
      console.report([OutputFile.keptBecauseIncomplete(path)])
    } else {
      try file.write(result)
      console.say("Wrote \(path).")
    }
  }

  func write(_ files: StarterFiles) throws(Diagnostic) {
    let report = try files.write()
    var message = "Wrote \(report.written.listed(limit: 3).nonEmpty ?? "nothing")."
    if report.keptCount > 0 { message += " Kept \(counted(report.keptCount, "file")) that you have already." }
    console.say(message)
  }
}
