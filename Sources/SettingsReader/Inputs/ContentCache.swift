import Basics
import PropertyLists
import Synchronization

/// The files that a tree without random access has fetched.
final class ContentCache: Sendable {
  private let contents = Mutex<[String: Result<Bytes, PlistError>]>([:])

  func store(_ content: Result<Bytes, PlistError>, for path: String) { contents.withLock { $0[path] = content } }

  func lacking(_ paths: [String]) -> [String] { contents.withLock { contents in paths.filter { contents[$0] == nil } } }

  func content(of path: String) throws(PlistError) -> Bytes {
    guard let content = contents.withLock({ $0[path] }) else { throw PlistError(.syntax, "the file cannot be fetched") }
    return try content.get()
  }
}
