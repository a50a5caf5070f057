import Basics
import Synchronization
import SystemCalls

/// A count of rendered files or of pictures, which is shown once the work takes a while.
final class ProgressLine: Sendable {
  private struct State {
    var fileCount = 0
    var nextUpdate: ContinuousClock.Instant
    var needsErasing = false
  }

  private let console: Console
  private let isOnTerminal = Descriptor.standardError.isCapableTerminal
  private let state: Mutex<State>

  private static let eraseLine = "\r\u{1B}[K"
  /// A log gets a line each time, so it gets few.
  private static let pauseInLog = Duration.seconds(5)

  init(console: Console) {
    self.console = console
    state = Mutex(State(nextUpdate: .now + (isOnTerminal ? .milliseconds(300) : Self.pauseInLog)))
  }

  /// Erases the line when the work ends, so that the next message has it to itself.
  func shown<Outcome>(during work: () throws(Diagnostic) -> Outcome) throws(Diagnostic) -> Outcome {
    defer {
      let needsErasing = state.withLock { state in state.needsErasing }
      if needsErasing { Descriptor.standardError.writeAll(Bytes(Self.eraseLine.utf8)) }
    }
    return try work()
  }

  /// Only a terminal shows this. Rendering is too quick for a log.
  @Sendable func countFile() {
    guard isOnTerminal else { return }
    let count = state.withLock { state in
      state.fileCount += 1
      return state.fileCount
    }
    show("Rendering: \(counted(count, "file"))")
  }

  func show(drawn count: Int, of total: Int) {
    show("Drawing: \(count) of \(counted(total, "picture"))")
  }

  private func show(_ words: @autoclosure () -> String) {
    guard !console.isQuiet else { return }
    state.withLock { state in
      guard ContinuousClock.now >= state.nextUpdate else { return }
      state.nextUpdate = .now + (isOnTerminal ? .milliseconds(100) : Self.pauseInLog)
      guard isOnTerminal else { return console.say(words()) }
      state.needsErasing = true
      Descriptor.standardError.writeAll(Bytes((Self.eraseLine + words()).utf8))
    }
  }
}
