import Basics
import SystemCalls

/// One run of a browser without a window, and the messages of the Chrome DevTools Protocol to and from it.
final class DevToolsConnection {
  private let program: String
  private let process: PipedProcess
  /// Holds the browser's profile and its log, and is removed with it.
  private let folder: String
  private let patience: Duration
  private var received = Bytes()
  private var lastCommandNumber = 0

  private static let arguments = [
    "--headless", "--remote-debugging-pipe", "--no-first-run", "--no-default-browser-check", "--mute-audio",
    "--disable-extensions", "--disable-crash-reporter",
    // No name resolves, so nothing can reach the network, and nothing tries to.
    "--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server", "--disable-background-networking",
    "--disable-component-update", "--disable-sync",
    // Without these, it would ask for the user's keychain.
    "--use-mock-keychain", "--password-store=basic",
    // The same page then gives the same pixels, whatever the screen.
    "--disable-gpu", "--disable-lcd-text", "--force-color-profile=srgb", "--font-render-hinting=none",
    "--hide-scrollbars",
    "--disable-partial-raster", "--disable-checker-imaging",
    // A container's shared memory is too small for a long page.
    "--disable-dev-shm-usage",
  ]

  /// `patience` is how long the browser may take for any one answer.
  init(starting program: String, patience: Duration) throws(Diagnostic) {
    self.program = program
    self.patience = patience
    folder = try Disk.makeTemporaryFolder(named: "prefdoc-browser")
    // Chrome refuses to run as root with its sandbox, and a container's user is often root.
    let forRoot = geteuid() == 0 ? ["--no-sandbox"] : []
    let line =
      [program] + Self.arguments + forRoot + ["--user-data-dir=" + folder.appending(path: "profile"), "about:blank"]
    guard let process = PipedProcess(line, logPath: folder.appending(path: "log")) else {
      let cause = lastSystemError
      Disk.removeTree(folder)
      throw Diagnostic("cannot be started: \(cause)", file: program)
    }
    self.process = process
  }

  /// A browser ends when its pipe closes.
  deinit {
    process.end(after: .seconds(2))
    Disk.removeTree(folder)
  }

  /// When an answer that is asked for now must have come.
  var nextDeadline: ContinuousClock.Instant { .now + patience }

  /// Returns the number that the answer will have.
  @discardableResult
  func send(_ method: String, _ parameters: JSON, session: String?) throws(Diagnostic) -> Int {
    lastCommandNumber += 1
    let command: JSON = ["id": lastCommandNumber, "method": method, "params": parameters, "sessionId": session]
    do {
      try process.send(command.withoutNulls.compact + [0], before: nextDeadline)
    } catch {
      throw diagnostic(for: error)
    }
    return lastCommandNumber
  }

  /// An answer or an event. Each ends in a zero byte.
  func nextMessage(before deadline: ContinuousClock.Instant) throws(Diagnostic) -> JSON {
    var searchedCount = 0
    while true {
      if let end = received[searchedCount...].firstIndex(of: 0) {
        defer { received.removeSubrange(...end) }
        guard let message = try? JSON(parsing: Bytes(received[..<end]), file: program) else {
          throw failure("does not respond to the Chrome DevTools Protocol")
        }
        return message
      }
      searchedCount = received.count
      do {
        received += try process.receive(before: deadline)
      } catch {
        throw diagnostic(for: error)
      }
    }
  }

  /// With the last line that the browser has printed, which usually names the cause.
  func failure(_ cause: String) -> Diagnostic {
    let log = (try? Disk.read(folder.appending(path: "log"), limit: 1 << 20))?.text ?? ""
    let lastLine = log.split(on: "\n").last?.trimmed.nonEmpty.map { line in "Its last output: “\(line.excerpt(300))”" }
    let advice = "To use another browser, pass --browser."
    return Diagnostic(
      "the browser \(cause)", file: program, fix: [advice, lastLine].compacted().joined(separator: " "))
  }

  private func diagnostic(for error: PipedProcess.Failure) -> Diagnostic {
    switch error {
    case .ended: failure("ended before the pictures were drawn")
    case .timedOut:
      failure("gave no answer for \(counted(Int(patience.components.seconds), "second")), and was stopped")
    case .interrupted: Diagnostic("interrupted, so nothing was written")
    }
  }
}
