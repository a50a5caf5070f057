import Basics
import Foundation
import SystemCalls

/// The built `prefdoc`, which stands beside the test bundle in every build configuration.
package enum Program {
  private final class Marker {}

  package static let folder: String = {
    let testBundle = Bundle(for: Marker.self).bundlePath
    // On Linux the tests are one executable, and its folder counts as the bundle.
    return testBundle.hasSuffix(".xctest") ? testBundle.folder : testBundle
  }()

  /// Runs a shell command line in `workingFolder`, with the program first on PATH.
  package static func run(_ line: String, in workingFolder: String) throws -> ShellResult {
    try ShellResult(running: "export PATH=\"$1:$PATH\"; \(line)", arguments: [folder], in: workingFolder)
  }
}

extension Scratch {
  /// Runs a shell command line in which `prefdoc` is the program under test.
  @discardableResult
  package func run(_ line: String) throws -> ShellResult {
    try Program.run(line, in: path)
  }

  /// Runs a line that must exit with 0, and gives what it printed.
  @discardableResult
  package func succeed(_ line: String) throws -> String {
    let result = try run(line)
    guard result.status == 0 else { throw Diagnostic("\(line) exited with \(result.status): \(result.errors)") }
    return result.output
  }

  /// Commits everything in the folder, and makes it a repository first if it is none.
  package func commit(tag: String) throws {
    try shell("git init --quiet && git add --all")
    try shell("git -c user.name=Test -c user.email=test@example.com commit --quiet --message \(tag)")
    try shell("git tag \(tag)")
  }

  /// A `Settings.bundle` with one switch and its German title, and the other files on top of it.
  package static func withBundle(_ others: Files = [:]) throws -> Scratch {
    let usual: Files = [
      "Settings.bundle/Root.plist": page(toggle("k", title: "T")),
      "Settings.bundle/de.lproj/Root.strings": "T = Titel;",
    ]
    return try Scratch(usual.adding(others))
  }
}
