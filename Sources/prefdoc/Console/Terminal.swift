import Basics
import SystemCalls

/// Results go to standard output, and everything else to standard error.
struct Terminal: Sendable {
  var isQuiet = false

  static func isColored(_ stream: Descriptor) -> Bool {
    stream.isTerminal && environmentVariable("NO_COLOR")?.nonEmpty == nil && environmentVariable("TERM") != "dumb"
  }

  func print(_ text: String) throws(Diagnostic) { try print(Bytes(text.utf8)) }

  /// A reader that has seen enough, such as `head`, is no error.
  func print(_ bytes: Bytes) throws(Diagnostic) {
    guard Descriptor.standardOutput.writeAll(bytes) || errno == EPIPE else {
      throw Diagnostic("the output cannot be written: \(lastSystemError)")
    }
  }

  func say(_ message: String) {
    if !isQuiet { say(error: message) }
  }

  /// Names from a bundle end up here, so control characters are kept from the terminal.
  func say(error message: String) {
    var text = message.utf8.map { $0 < 0x20 && $0 != 0x0A ? 0x20 : $0 }.text
    if Self.isColored(.standardError) {
      text = text.replacing(" error: ", with: " \u{1B}[31merror:\u{1B}[0m ").replacing(
        " warning: ", with: " \u{1B}[33mwarning:\u{1B}[0m ")
    }
    Descriptor.standardError.writeAll(Bytes((text + "\n").utf8))
  }
}
