import Synchronization

/// What was last made of each file. From one release or one save to the next, few files change.
///
/// It holds one version for each path that it has ever seen, so only a new path makes it grow.
package final class FileCache<Version: Equatable & Sendable, Value: Sendable>: Sendable {
  private let known = Mutex<[String: (version: Version, value: Value)]>([:])

  package init() {}

  subscript(path: String, version version: Version) -> Value? {
    guard let earlier = known.withLock({ known in known[path] }), earlier.version == version else { return nil }
    return earlier.value
  }

  func store(_ value: Value, at path: String, version: Version) {
    known.withLock { known in known[path] = (version, value) }
  }

  package func value(at path: String, version: Version, make: () -> Value) -> Value {
    if let known = self[path, version: version] { return known }
    let value = make()
    store(value, at: path, version: version)
    return value
  }
}
