import Basics
import Dispatch
import SettingsOutput
import Synchronization
import SystemCalls

/// Counts files on their way to another sink, and shows the count on a terminal once a build takes a while.
final class ProgressSink: Sink {
  private let sink: any Sink
  private let isShown: Bool
  private let state = Mutex((count: 0, nextUpdate: DispatchTime.now() + 0.3, hasPrinted: false))

  init(_ sink: any Sink, terminal: Terminal) {
    self.sink = sink
    isShown = !terminal.isQuiet && Descriptor.standardError.isTerminal && environmentVariable("TERM") != "dumb"
  }

  func put(_ path: String, _ bytes: Bytes) throws(Diagnostic) {
    try sink.put(path, bytes)
    guard isShown else { return }
    state.withLock { state in
      state.count += 1
      guard DispatchTime.now() >= state.nextUpdate else { return }
      (state.nextUpdate, state.hasPrinted) = (.now() + 0.1, true)
      Descriptor.standardError.writeAll(Bytes("\rRendering: \(counted(state.count, "file"))".utf8))
    }
  }

  func clear() {
    if state.withLock({ $0.hasPrinted }) { Descriptor.standardError.writeAll(Bytes("\r\u{1B}[K".utf8)) }
  }
}
