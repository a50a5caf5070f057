import Dispatch

extension Array where Element: Sendable {
  /// `map` on every core. Results keep the order of the elements.
  @inlinable package func parallelMap<Output: Sendable>(_ transform: @Sendable (Element) -> Output) -> [Output] {
    [Output](unsafeUninitializedCapacity: count) { buffer, initializedCount in
      // Each iteration writes a slot of its own.
      nonisolated(unsafe) let slots = buffer
      DispatchQueue.concurrentPerform(iterations: count) { index in
        slots.initializeElement(at: index, to: transform(self[index]))
      }
      initializedCount = count
    }
  }
}

/// Runs two jobs side by side.
package func inParallel<First: Sendable, Second: Sendable>(
  _ first: @Sendable () -> First, _ second: @Sendable () -> Second
) -> (First, Second) {
  // Each job writes a variable of its own, and both have ended when `concurrentPerform` returns.
  nonisolated(unsafe) var firstResult: First?
  nonisolated(unsafe) var secondResult: Second?
  DispatchQueue.concurrentPerform(iterations: 2) { job in
    if job == 0 {
      firstResult = first()
    } else {
      secondResult = second()
    }
  }
  guard let firstResult, let secondResult else { preconditionFailure("concurrentPerform skipped a job") }
  return (firstResult, secondResult)
}
