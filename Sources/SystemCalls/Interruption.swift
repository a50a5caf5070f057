import Synchronization

/// The number of the signal that has come, or 0. A signal handler can capture nothing, so this is global.
private let pendingSignal = Atomic<Int32>(0)

/// Puts off Ctrl-C and its like while there is something to clean up first.
package enum Interruption {
  private static let signals = [SIGINT, SIGTERM, SIGHUP]

  /// From now on such a signal only sets `isRequested`. One that the caller ignores, as `nohup` does, stays ignored.
  package static func startDeferring() {
    for number in signals {
      var current = sigaction()
      sigaction(number, nil, &current)
      guard !current.ignoresSignal else { continue }
      signal(number) { number in pendingSignal.store(number, ordering: .relaxed) }
    }
  }

  package static var isRequested: Bool { pendingSignal.load(ordering: .relaxed) != 0 }

  /// Ends the process as the signal would have, if one has come.
  package static func obey() {
    guard isRequested else { return }
    let number = pendingSignal.load(ordering: .relaxed)
    signal(number, SIG_DFL)
    raise(number)
  }
}

extension sigaction {
  fileprivate var ignoresSignal: Bool {
    #if canImport(Darwin)
      let handler = __sigaction_u.__sa_handler
    #else
      let handler = __sigaction_handler.sa_handler
    #endif
    // C's function pointers cannot be compared in Swift.
    return unsafeBitCast(handler, to: Int.self) == unsafeBitCast(SIG_IGN as sig_t?, to: Int.self)
  }
}
