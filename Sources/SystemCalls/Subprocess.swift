import Basics
import Dispatch
import Synchronization

package enum Subprocess {
  /// How a program ended, and what it printed.
  package struct Outcome {
    package let succeeded: Bool
    package let output: Bytes
    package let errors: String
  }

  /// Runs a program from PATH, without a shell. Nil if it cannot be started.
  package static func run(_ arguments: [String], input: Bytes = [], withoutVariables hidden: [String] = []) -> Outcome?
  {
    guard let inputPipe = Pipe(), let outputPipe = Pipe(), let errorPipe = Pipe() else { return nil }
    defer {
      close(outputPipe.readingEnd.number)
      close(errorPipe.readingEnd.number)
    }
    let childsEnds = [inputPipe.readingEnd, outputPipe.writingEnd, errorPipe.writingEnd]
    let child = spawn(arguments, withoutVariables: hidden, streams: childsEnds)
    for end in childsEnds { close(end.number) }
    guard let child else {
      close(inputPipe.writingEnd.number)
      return nil
    }

    // Each pipe has a thread of its own, or a full one would stall the others.
    let otherPipes = DispatchGroup()
    let errors = Mutex("")
    DispatchQueue(label: "input").async(group: otherPipes) {
      inputPipe.writingEnd.writeAll(input)
      close(inputPipe.writingEnd.number)
    }
    DispatchQueue(label: "errors").async(group: otherPipes) {
      errors.withLock { $0 = errorPipe.readingEnd.readAll()?.text ?? "" }
    }
    let output = outputPipe.readingEnd.readAll(expecting: 1 << 16) ?? []
    otherPipes.wait()

    var status: Int32 = 0
    while waitpid(child, &status, 0) < 0, errno == EINTR {}
    return Outcome(succeeded: status == 0, output: output, errors: errors.withLock { $0.trimmed })
  }

  /// The process's own `NAME=value` strings, which stay valid since nothing changes them.
  private static func environment(without hidden: [String]) -> [UnsafeMutablePointer<CChar>?] {
    let all = sequence(first: environ) { $0 + 1 }.prefix { $0.pointee != nil }.compactMap(\.pointee)
    return all.filter { entry in !hidden.contains(String(String(cString: entry).prefix { $0 != "=" })) }
  }

  /// `streams` become the child's descriptors, from 0. Where it cannot be started, `errno` says why.
  static func spawn(
    _ arguments: [String], withoutVariables hidden: [String] = [], streams: [Descriptor], inOwnGroup: Bool = false
  ) -> pid_t? {
    guard let program = arguments.first else { return nil }
    #if canImport(Darwin)
      var actions: posix_spawn_file_actions_t?
      var attributes: posix_spawnattr_t?
    #else
      var actions = posix_spawn_file_actions_t()
      var attributes = posix_spawnattr_t()
    #endif
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    posix_spawnattr_init(&attributes)
    defer { posix_spawnattr_destroy(&attributes) }
    if inOwnGroup { posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETPGROUP)) }

    // A stream may have the very number that another one is about to get, so each is copied out of the way first.
    let copies = streams.map { stream in fcntl(stream.number, F_DUPFD_CLOEXEC, Int32(streams.count)) }
    defer { for copy in copies { close(copy) } }
    for (numberInChild, copy) in copies.enumerated() {
      posix_spawn_file_actions_adddup2(&actions, copy, Int32(numberInChild))
    }

    let words = arguments.map { strdup($0) }
    defer { for word in words { free(word) } }
    var child: pid_t = 0
    let result = Pipe.creation.withLock { _ in
      posix_spawnp(&child, program, &actions, &attributes, words + [nil], environment(without: hidden) + [nil])
    }
    errno = result
    return result == 0 ? child : nil
  }
}

/// A pipe whose ends no child inherits, unless one is made its standard stream.
struct Pipe {
  let readingEnd: Descriptor
  let writingEnd: Descriptor

  /// A child that started between the two steps of making a pipe would keep it open, and its reader waiting.
  static let creation = Mutex(())

  init?() {
    var ends: [Int32] = [0, 0]
    let isMade = Self.creation.withLock { _ in
      pipe(&ends) == 0 && ends.allSatisfy { end in fcntl(end, F_SETFD, FD_CLOEXEC) == 0 }
    }
    guard isMade else { return nil }
    readingEnd = Descriptor(ends[0])
    writingEnd = Descriptor(ends[1])
  }
}
