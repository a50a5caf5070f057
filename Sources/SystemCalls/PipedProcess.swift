import Basics

/// A program that reads from its descriptor 3 and writes to 4, as Chrome does. It and all that it starts can be ended.
package final class PipedProcess {
  /// Why nothing could be sent or received.
  package enum Failure: Error {
    case ended, timedOut, interrupted
  }

  private let id: pid_t
  private let input: Descriptor
  private let output: Descriptor
  private var hasEnded = false

  /// How long an interruption may go unnoticed.
  private static let pollMilliseconds: Int32 = 100

  /// Nil if it cannot be started; `lastSystemError` then says why. What it prints goes to the file at `logPath`.
  package init?(_ arguments: [String], logPath: String) {
    guard let inputPipe = Pipe(), let outputPipe = Pipe(), let nothing = Descriptor(opening: "/dev/null", O_RDONLY),
      let log = Descriptor(opening: logPath, O_WRONLY | O_CREAT | O_APPEND)
    else { return nil }
    let streams = [nothing, log, log, inputPipe.readingEnd, outputPipe.writingEnd]
    let child = Subprocess.spawn(arguments, streams: streams, inOwnGroup: true)
    let cause = errno
    for stream in [nothing, log, inputPipe.readingEnd, outputPipe.writingEnd] { close(stream.number) }
    guard let child else {
      for stream in [inputPipe.writingEnd, outputPipe.readingEnd] { close(stream.number) }
      errno = cause
      return nil
    }
    id = child
    input = inputPipe.writingEnd
    output = outputPipe.readingEnd
    // A program that has stopped reading must not hold up a write forever.
    _ = fcntl(input.number, F_SETFL, O_NONBLOCK)
  }

  package func send(_ bytes: Bytes, before deadline: ContinuousClock.Instant) throws(Failure) {
    var rest = bytes[...]
    while !rest.isEmpty {
      try wait(until: input, is: POLLOUT, before: deadline)
      let written = rest.withUnsafeBytes { buffer in write(input.number, buffer.baseAddress, buffer.count) }
      guard written >= 0 || errno == EAGAIN || errno == EINTR else { throw .ended }
      rest = rest.dropFirst(max(written, 0))
    }
  }

  /// At least one byte.
  package func receive(before deadline: ContinuousClock.Instant) throws(Failure) -> Bytes {
    try wait(until: output, is: POLLIN, before: deadline)
    guard let bytes = output.readSome(upTo: 1 << 16)?.nonEmpty else { throw .ended }
    return bytes
  }

  /// Closes the pipes and gives the program a while to end by itself. Then nothing of its process group is left.
  package func end(after grace: Duration) {
    guard !hasEnded else { return }
    hasEnded = true
    close(input.number)
    close(output.number)
    let deadline = ContinuousClock.now + grace
    while isRunning, ContinuousClock.now < deadline { usleep(10_000) }
    kill(-id, SIGKILL)
    while waitpid(id, nil, 0) < 0, errno == EINTR {}
  }

  /// It does not collect the program's status, so that its group's number cannot go to another process yet.
  private var isRunning: Bool {
    var status = siginfo_t()
    return waitid(P_PID, id_t(id), &status, WEXITED | WNOHANG | WNOWAIT) == 0 && status.si_signo == 0
  }

  private func wait(until stream: Descriptor, is readiness: Int32, before deadline: ContinuousClock.Instant)
    throws(Failure)
  {
    var request = pollfd(fd: stream.number, events: Int16(readiness), revents: 0)
    while true {
      guard !Interruption.isRequested else { throw .interrupted }
      guard ContinuousClock.now < deadline else { throw .timedOut }
      if poll(&request, 1, Self.pollMilliseconds) > 0 { return }
    }
  }
}
