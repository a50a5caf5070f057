import Basics
import SystemCalls

/// Finds the user's Chrome, Chromium or Edge.
package enum BrowserSearch {
  /// The shells without a window come first, since they start sooner.
  private static let commands = [
    "chrome-headless-shell", "chromium-headless-shell", "google-chrome", "google-chrome-stable", "chromium",
    "chromium-browser", "microsoft-edge", "microsoft-edge-stable",
  ]
  private static let macApps = ["Google Chrome", "Chromium", "Microsoft Edge"]

  /// The program's path. `named` is a path, a command or a Mac's app.
  package static func browser(named name: String?) throws(Diagnostic) -> String {
    let fix = "Install Google Chrome, Chromium or Microsoft Edge, or pass its path with --browser."
    guard let name else {
      let appFolders = ["/Applications", environmentVariable("HOME")?.appending(path: "Applications")].compacted()
      let apps = macApps.flatMap { app in appFolders.map { folder in folder.appending(path: app + ".app") } }
      guard let found = (commands + apps).firstResult(of: program(named:)) else {
        throw Diagnostic("prefdoc needs a browser to render pictures, and found none", fix: fix)
      }
      return found
    }
    guard let found = program(named: name) else {
      throw Diagnostic("is not an executable", file: name, fix: fix)
    }
    return found
  }

  private static func program(named name: String) -> String? {
    let path = name.droppingSuffix("/")
    if path.ends(with: ".app") { return runnable(path.appending(path: "Contents/MacOS").appending(path: path.stem)) }
    if path.has("/") { return runnable(path) }
    let folders = environmentVariable("PATH")?.split(on: ":") ?? []
    return folders.firstResult { folder in runnable(folder.appending(path: path)) }
  }

  private static func runnable(_ path: String) -> String? {
    Disk.status(of: path)?.kind == .file && access(path, X_OK) == 0 ? path : nil
  }
}
