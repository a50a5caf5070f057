import Basics
import PropertyLists
import Synchronization

/// The files that a tree without random access has fetched.
final class ContentCache: Sendable {
  private let contents = Mutex<[String: Result<Bytes, Diagnostic>]>([:])

  func store(_ content: Result<Bytes, Diagnostic>, for path: String) { contents.withLock { $0[path] = content } }

  func lacking(_ paths: [String]) -> [String] { contents.withLock { contents in paths.filter { contents[$0] == nil } } }

  func content(of path: String) throws(Diagnostic) -> Bytes {
    guard let content = contents.withLock({ $0[path] }) else { throw Diagnostic("the file cannot be fetched", kind: .syntax) }
    return try content.get()
  }
}
