import Basics
import SettingsExports
import SystemCalls
import Workspace

/// Puts a command's results where its options say.
extension Invocation {
  /// Nil for standard output.
  var outputPath: String? {
    let path = self[Options.outputFile]
    return path == "-" ? nil : path
  }

  /// The team's site must never take the place of the help that is published, nor the other way around.
  func outputFolder(_ option: Option<String?>, default usual: String) throws(Diagnostic) -> String {
    guard let path = self[option] else { return usual }
    guard isTyped(option) || !hasAnotherAudience else {
      throw Diagnostic(
        "prefdoc.json uses this folder for the other --audience", file: path, fix: "Choose another folder with -o.")
    }
    return path
  }

  /// Prints a result, or writes it to the file that `-o` names.
  func emit(_ result: ExportedFile, isIncomplete: Bool) throws(Diagnostic) {
    guard let path = outputPath else { return try console.print(result.bytesToPaste) }
    let file = OutputFile(path, isForced: self[Options.force], remedy: "Choose another name, or add --force.")
    if isIncomplete, file.wouldLoseContent(to: result) {
      console.report([OutputFile.keptBecauseIncomplete(path)])
    } else {
      try file.write(result)
      console.say("Wrote \(path).")
    }
  }

  /// Writes several results into a folder.
  func emit(_ results: [(name: String, content: ExportedFile)], into folder: String, isIncomplete: Bool)
    throws(Diagnostic)
  {
    let files = try OutputFiles(results, in: folder, isForced: self[Options.force])
    if isIncomplete, let path = files.firstThatWouldLoseContent {
      console.report([OutputFile.keptBecauseIncomplete(path)])
    } else {
      try files.write()
      console.say("Wrote \(results.map(\.name).listed(limit: 4)) into \(folder).")
    }
  }

  /// Emits a result, injects it, or checks the file that holds it. False if `--check` finds that file stale.
  func deliver(_ result: ExportedFile, format: String, into injection: Injection, isIncomplete: Bool) throws(Diagnostic)
    -> Bool
  {
    let document = try documentToInjectInto(format: format)
    guard document != nil || self[Options.check] else {
      try emit(result, isIncomplete: isIncomplete)
      return true
    }
    guard let path = document ?? outputPath else {
      throw Diagnostic("--check needs a file to check: add --inject FILE or -o FILE")
    }

    let old = try Disk.read(path)
    let new =
      document == nil ? result.bytes : try injection.replacingMarkedPart(of: old, with: result.bytesToPaste, file: path)
    if document == nil ? result.isHeld(by: old) : old == new {
      console.say("\(path) is up to date.")
    } else if isIncomplete {
      console.report([OutputFile.keptBecauseIncomplete(path)])
    } else if self[Options.check] {
      try console.print(lineDifference(from: old, to: new))
      console.complain("\(path) is out of date. Run this command without --check.")
      return false
    } else {
      try Disk.rewrite(path, with: new)
      console.say("Updated \(path).")
    }
    return true
  }

  /// A typed `-o` wins over a configured `--inject`.
  private func documentToInjectInto(format: String) throws(Diagnostic) -> String? {
    if isTyped(Options.outputFile) {
      guard isTyped(Options.inject) else { return nil }
      throw Diagnostic("--inject and -o cannot be used together", fix: "Remove one of them.")
    }
    guard let path = self[Options.inject] else { return nil }
    guard format == "markdown" else { throw Diagnostic("--inject writes Markdown, not \(format)") }
    return path
  }

  func write(_ files: StarterFiles) throws(Diagnostic) {
    let report = try files.write()
    var message = "Wrote \(report.written.listed(limit: 3).nonEmpty ?? "nothing")."
    if report.keptCount > 0 { message += " Kept \(counted(report.keptCount, "existing file"))." }
    console.say(message)
  }
}
