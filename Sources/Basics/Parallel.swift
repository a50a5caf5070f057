import Foundation
import Synchronization

extension Array where Element: Sendable {
  /// `map` on every core that is free. Results keep the order of the elements.
  ///
  /// A core takes `runLength` neighbors at a time.
  @inlinable package func parallelMap<Output: Sendable>(
    inRunsOf runLength: Int = 1, _ transform: @Sendable (Element) -> Output
  ) -> [Output] {
    [Output](unsafeUninitializedCapacity: count) { buffer, initializedCount in
      // Each iteration writes slots of its own.
      nonisolated(unsafe) let slots = buffer
      performInParallel(iterations: (count + runLength - 1) / runLength) { run in
        for index in (run * runLength)..<Swift.min((run + 1) * runLength, count) {
          slots.initializeElement(at: index, to: transform(self[index]))
        }
      }
      initializedCount = count
    }
  }
}

/// Runs two jobs side by side.
package func inParallel<First: Sendable, Second: Sendable>(
  _ first: () -> First, _ second: @Sendable () -> Second
) -> (First, Second) {
  var firstResult: First?
  var secondResult: Second?
  Worker.run(threadCount: 1, each: { secondResult = second() }, meanwhile: { firstResult = first() })
  guard let firstResult, let secondResult else { preconditionFailure("a job ended without a result") }
  return (firstResult, secondResult)
}

/// The caller takes part, so a loop inside another one goes on even while no core is free. Between its own
/// iterations, it takes on the cores that have come free.
@usableFromInline package func performInParallel(iterations: Int, _ body: @Sendable (Int) -> Void) {
  let takenCount = Atomic(0)
  func nextIndex() -> Int? {
    let index = takenCount.add(1, ordering: .relaxed).oldValue
    return index < iterations ? index : nil
  }
  func help() {
    while let index = nextIndex() { body(index) }
    SpareCores.giveOneBack()
  }
  func lead() {
    while true {
      let waitingCount = iterations - takenCount.load(ordering: .relaxed)
      let helperCount = SpareCores.take(atMost: max(waitingCount - 1, 0))
      // A helper stays until the end, so this goes no deeper than there are cores.
      if helperCount > 0 { return Worker.run(threadCount: helperCount, each: help, meanwhile: lead) }
      guard let index = nextIndex() else { return }
      body(index)
    }
  }
  lead()
}

/// The cores that no parallel loop is using. Counting them keeps nested loops from multiplying threads.
private enum SpareCores {
  private static let count = Mutex(max(sysconf(Int32(_SC_NPROCESSORS_ONLN)) - 1, 0))

  static func take(atMost wanted: Int) -> Int {
    count.withLock { spare in
      let taken = min(wanted, spare)
      spare -= taken
      return taken
    }
  }

  static func giveOneBack() {
    count.withLock { spare in spare += 1 }
  }
}
