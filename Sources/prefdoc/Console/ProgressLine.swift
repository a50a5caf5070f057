import Basics
import Synchronization
import SystemCalls

/// A count of rendered files, which a terminal shows once a build takes a while.
final class ProgressLine: Sendable {
  private struct State {
    var fileCount = 0
    var nextUpdate = ContinuousClock.now + .milliseconds(300)
    var hasPrinted = false
  }

  private let isShown: Bool
  private let state = Mutex(State())

  private static let eraseLine = "\r\u{1B}[K"

  init(console: Console) {
    isShown = !console.isQuiet && Descriptor.standardError.isCapableTerminal
  }

  /// Erases the line when the work ends, so that the next message has it to itself.
  func shown<Outcome>(during work: () throws(Diagnostic) -> Outcome) throws(Diagnostic) -> Outcome {
    defer {
      let hasPrinted = state.withLock { $0.hasPrinted }
      if hasPrinted { Descriptor.standardError.writeAll(Bytes(Self.eraseLine.utf8)) }
    }
    return try work()
  }

  @Sendable func countFile() {
    guard isShown else { return }
    state.withLock { state in
      state.fileCount += 1
      guard ContinuousClock.now >= state.nextUpdate else { return }
      state.nextUpdate = .now + .milliseconds(100)
      state.hasPrinted = true
      Descriptor.standardError.writeAll(Bytes("\rRendering: \(counted(state.fileCount, "file"))".utf8))
    }
  }
}
