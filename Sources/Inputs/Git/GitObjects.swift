import Basics
import Synchronization
import SystemCalls

/// A commit, a tree or a file's content, as git stores it.
struct GitObject {
  let identifier: String
  /// `blob`, `tree`, `commit` or `tag`.
  let type: String
  let size: Int
  /// Nil if it is larger than was asked for.
  let content: Bytes?
}

/// A repository's objects, from one `git cat-file` that keeps running. Starting git takes longer than most answers.
final class GitObjects: Sendable {
  enum Answer {
    case found(GitObject)
    case missing
    /// Git has ended, or could not be started. The next question starts it again.
    case failed
  }

  private let process = Mutex<Coprocess?>(nil)
  private let command: [String]
  private let hiddenVariables: [String]

  /// Reading an unwanted object up to this size is quicker than starting git again.
  private static let mostBytesToSkip = 1 << 20

  init(git: [String], withoutVariables hidden: [String]) {
    command = git + ["cat-file", "--batch"]
    hiddenVariables = hidden
  }

  /// `name` is anything that git knows an object by, such as `v1.4:App/Info.plist`.
  func object(named name: String, readingUpTo mostBytes: Int) -> Answer {
    guard !name.utf8.contains(where: \.isNewline) else { return .missing }
    return process.withLock { process in
      if process == nil { process = Coprocess(command, withoutVariables: hiddenVariables) }
      let (answer, isReadToEnd) = Self.ask(process, for: name, readingUpTo: mostBytes)
      if !isReadToEnd { process = nil }
      return answer
    }
  }

  /// Git answers `<identifier> <type> <size> LF <content> LF`, or the name and a word such as `missing`.
  private static func ask(_ git: Coprocess?, for name: String, readingUpTo mostBytes: Int) -> (
    Answer, isReadToEnd: Bool
  ) {
    guard let git, let header = git.answer(to: name)?.split(on: " ") else { return (.failed, false) }
    guard header.count == 3, let size = Int(header[2]) else { return (.missing, true) }
    func found(_ content: Bytes?) -> Answer {
      .found(GitObject(identifier: header[0], type: header[1], size: size, content: content))
    }

    let isWanted = size <= mostBytes
    guard isWanted || size <= mostBytesToSkip else { return (found(nil), false) }
    guard let content = git.take(size), git.take(1) != nil else { return (.failed, false) }
    return (found(isWanted ? content : nil), true)
  }
}
