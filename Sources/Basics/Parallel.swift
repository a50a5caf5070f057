import Dispatch

extension Array where Element: Sendable {
  /// `map` on every core. Results keep the order of the elements.
  @inlinable package func parallelMap<Output: Sendable>(_ transform: @Sendable (Element) -> Output) -> [Output] {
    [Output](unsafeUninitializedCapacity: count) { buffer, initialized in
      // Each iteration writes a slot of its own.
      nonisolated(unsafe) let slots = buffer
      DispatchQueue.concurrentPerform(iterations: count) { slots.initializeElement(at: $0, to: transform(self[$0])) }
      initialized = count
    }
  }
}

/// Runs two jobs side by side.
package func inParallel<First: Sendable, Second: Sendable>(
  _ first: @Sendable () -> First, _ second: @Sendable () -> Second
) -> (First, Second) {
  let results = [true, false].parallelMap { isFirst -> (First?, Second?) in isFirst ? (first(), nil) : (nil, second()) }
  return (results[0].0 ?? first(), results[1].1 ?? second())
}
