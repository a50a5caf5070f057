import Basics
import TestSupport

let program = repository.appending(path: ".build/debug/prefdoc")

extension Scratch {
  /// Runs a shell command line in which `prefdoc` is the program under test.
  @discardableResult
  func run(_ line: String) throws -> (status: Int, output: String, errors: String) {
    try shell("export PATH=\"$1:$PATH\"; \(line)", [program.folder])
  }

  func commit(tag: String) throws {
    try shell(
      "git init -q && git add -A && git -c user.name=T -c user.email=t@example.com commit -qm \(tag) && git tag \(tag)")
  }

  static func withBundle(_ others: Files = [:]) throws -> Scratch {
    let usual: Files = [
      "Settings.bundle/Root.plist": page(toggle("k", title: "T")),
      "Settings.bundle/de.lproj/Root.strings": "T = Titel;",
    ]
    return try Scratch(usual.merging(others) { $1 })
  }
}
