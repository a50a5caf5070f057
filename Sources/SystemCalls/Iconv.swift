import Basics

extension [UInt8] {
  /// The same text in UTF-8. `encoding` is a name that iconv knows, and errors call the bytes `file`.
  ///
  /// This runs the program. The C function loads glibc's modules, and crashes a static binary under another glibc.
  package func convertedToUTF8(from encoding: String, file: String) throws(Diagnostic) -> Bytes {
    let command = ["iconv", "-f", encoding, "-t", "UTF-8"]
    guard let trial = Subprocess.run(command) else {
      throw Diagnostic("--encoding needs the program iconv", fix: "Install it, or save the file as “CSV UTF-8”.")
    }
    // iconv takes an empty name for the locale's encoding, and what follows a slash for leave to drop letters.
    guard trial.succeeded, !encoding.isEmpty, !encoding.has(ascii: "/") else {
      throw Diagnostic("iconv has no encoding \(encoding.quoted)", fix: "iconv -l lists the available encodings.")
    }

    let outcome = Subprocess.run(command, input: self)
    let text = outcome?.output ?? []
    guard outcome?.succeeded == true else {
      var counter = PositionCounter()
      throw Diagnostic("the text is not in \(encoding)", file: file, at: counter.position(of: text.count, in: text))
    }
    return text
  }
}
