import Basics
import SystemCalls

/// What a shell script printed, and how it ended.
package struct ShellResult: Equatable {
  package let status: Int
  package let output: String
  package let errors: String

  package init(status: Int, output: String, errors: String) {
    self.status = status
    self.output = output
    self.errors = errors
  }

  /// The script reads `arguments` as `$1` and so on.
  init(running script: String, arguments: [String], in folder: String) throws {
    // The exit status comes back as a last line of output.
    let wrapped = "cd \"$0\" || exit; (\(script)); printf '\\n%d' $?"
    guard let outcome = Subprocess.run(["bash", "-c", wrapped, folder] + arguments),
      let lastLineBreak = outcome.output.lastIndex(of: UInt8(ascii: "\n")),
      let status = Int(Bytes(outcome.output[(lastLineBreak + 1)...]).text)
    else { throw Diagnostic("bash did not run") }
    self.init(status: status, output: Bytes(outcome.output[..<lastLineBreak]).text, errors: outcome.errors)
  }
}
