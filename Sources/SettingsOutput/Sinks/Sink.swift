import Basics
import Synchronization

/// Where a site's files go. `put` is called from several threads.
package protocol Sink: Sendable {
  func put(_ path: String, _ bytes: Bytes) throws(Diagnostic)
}

package final class MemorySink: Sink {
  private let contents = Mutex<[String: Bytes]>([:])

  package init() {}

  package func put(_ path: String, _ bytes: Bytes) { contents.withLock { $0[path] = bytes } }

  package var files: [String: Bytes] { contents.withLock { $0 } }
}
