import Basics
import Workspace

/// Puts a command's results where its options say.
extension Invocation {
  /// Nil for standard output.
  var outputPath: String? {
    let path = self[Options.outputFile]
    return path == "-" ? nil : path
  }

  /// Prints a result, or writes it to the file that `-o` names.
  func emit(_ bytes: Bytes) throws(Diagnostic) {
    guard let path = outputPath else { return try console.print(bytes) }
    try OutputFile.write(bytes, to: path, isForced: self[Options.force], remedy: "Choose another name, or add --force.")
    console.say("Wrote \(path).")
  }

  func write(_ files: StarterFiles) throws(Diagnostic) {
    let report = try files.write()
    var message = "Wrote \(report.written.listed(limit: 3).nonEmpty ?? "nothing")."
    if report.keptCount > 0 { message += " Kept \(counted(report.keptCount, "file")) that you have already." }
    console.say(message)
  }
}
