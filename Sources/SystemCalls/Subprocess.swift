import Basics
import Dispatch
import Synchronization

package enum Subprocess {
  package struct Outcome {
    package let succeeded: Bool
    package let output: Bytes
    package let errors: String
  }

  /// Runs a program from PATH, without a shell. Nil if it cannot be started.
  package static func run(_ arguments: [String], input: Bytes = []) -> Outcome? {
    var (toChild, fromChild, errorsFromChild): ([Int32], [Int32], [Int32]) = ([0, 0], [0, 0], [0, 0])
    guard let program = arguments.first, pipe(&toChild) == 0, pipe(&fromChild) == 0, pipe(&errorsFromChild) == 0
    else { return nil }
    for end in toChild + fromChild + errorsFromChild { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
    let child = spawn(program, arguments, streams: [toChild[0], fromChild[1], errorsFromChild[1]])
    for end in [toChild[0], fromChild[1], errorsFromChild[1]] { close(end) }
    defer { for end in [fromChild[0], errorsFromChild[0]] { close(end) } }
    guard let child else {
      close(toChild[1])
      return nil
    }

    // Each pipe has a thread of its own, or a full one would stall the others.
    let (inputEnd, errorEnd) = (Descriptor(toChild[1]), Descriptor(errorsFromChild[0]))
    let group = DispatchGroup()
    let errors = Mutex("")
    DispatchQueue(label: "input").async(group: group) {
      inputEnd.writeAll(input)
      close(inputEnd.number)
    }
    DispatchQueue(label: "errors").async(group: group) { errors.withLock { $0 = errorEnd.readAll()?.text ?? "" } }
    let output = Descriptor(fromChild[0]).readAll(expecting: 1 << 16) ?? []
    group.wait()
    var status: Int32 = 0
    while waitpid(child, &status, 0) < 0, errno == EINTR {}
    return Outcome(succeeded: status == 0, output: output, errors: errors.withLock { $0.trimmed })
  }

  private static func spawn(_ program: String, _ arguments: [String], streams: [Int32]) -> pid_t? {
    #if canImport(Darwin)
      var actions: posix_spawn_file_actions_t?
    #else
      var actions = posix_spawn_file_actions_t()
    #endif
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    for (number, stream) in streams.enumerated() { posix_spawn_file_actions_adddup2(&actions, stream, Int32(number)) }
    let words = arguments.map { strdup($0) }
    defer { for word in words { free(word) } }
    var child: pid_t = 0
    return posix_spawnp(&child, program, &actions, nil, words + [nil], environ) == 0 ? child : nil
  }
}
