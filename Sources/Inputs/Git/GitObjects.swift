import Basics
import Synchronization
import SystemCalls

/// A repository's objects, from one `git cat-file` that keeps running. Starting git takes longer than most answers.
final class GitObjects: Sendable {
  struct Object {
    let identifier: String
    /// `blob`, `tree`, `commit` or `tag`.
    let type: String
    let size: Int
    /// Nil if it is larger than was asked for.
    let content: Bytes?
  }

  enum Answer {
    case found(Object)
    case missing
    /// Git has ended, or could not be started.
    case failed
  }

  static let arguments = ["cat-file", "--batch"]

  private let process = Mutex<Coprocess?>(nil)
  private let command: [String]
  private let hiddenVariables: [String]

  init(git: [String], withoutVariables hidden: [String]) {
    command = git + Self.arguments
    hiddenVariables = hidden
  }

  /// `name` is anything that git knows an object by, such as `v1.4:App/Info.plist`.
  func object(named name: String, readingUpTo mostBytes: Int) -> Answer {
    guard !name.utf8.contains(where: \.isNewline) else { return .missing }
    return process.withLock { process in
      if process == nil { process = Coprocess(command, withoutVariables: hiddenVariables) }
      guard let header = process?.answer(to: name)?.split(on: " ") else {
        process = nil
        return .failed
      }
      // An answer is `<identifier> <type> <size> LF <content> LF`, or the name and a word such as `missing`.
      guard header.count == 3, let size = Int(header[2]) else { return .missing }
      let content = size <= mostBytes ? process?.take(size) : nil
      if content == nil || process?.take(1) == nil { process = nil }
      guard content != nil || size > mostBytes else { return .failed }
      return .found(Object(identifier: header[0], type: header[1], size: size, content: content))
    }
  }
}
