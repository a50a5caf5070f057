import Basics

/// A program that keeps running, and answers each request on its standard input. It ends when this is released.
package final class Coprocess {
  private let id: pid_t
  private let input: Descriptor
  private let output: Descriptor
  /// What has been read from the program, and not yet asked for.
  private var unread = Bytes()

  private static let chunkLength = 1 << 16

  /// Runs a program from PATH, and drops what it says on its standard error. Nil if it cannot be started.
  package init?(_ arguments: [String], withoutVariables hidden: [String]) {
    guard let inputPipe = Pipe(), let outputPipe = Pipe(), let nowhere = Descriptor(opening: "/dev/null", O_WRONLY)
    else { return nil }
    let childsEnds = [inputPipe.readingEnd, outputPipe.writingEnd, nowhere]
    let child = Subprocess.spawn(arguments, withoutVariables: hidden, streams: childsEnds)
    for end in childsEnds { close(end.number) }
    guard let child else {
      for end in [inputPipe.writingEnd, outputPipe.readingEnd] { close(end.number) }
      return nil
    }
    id = child
    input = inputPipe.writingEnd
    output = outputPipe.readingEnd
  }

  deinit {
    // It may be in the middle of a long answer that nobody wants.
    kill(id, SIGTERM)
    close(input.number)
    close(output.number)
    while waitpid(id, nil, 0) < 0, errno == EINTR {}
  }

  /// Sends one line, and gives the first line of the answer. Nil if the program has ended.
  package func answer(to line: String) -> String? {
    guard input.writeAll(Bytes((line + "\n").utf8)) else { return nil }
    while true {
      if let end = unread.find("\n") { return take(end + 1)?.dropLast().text }
      guard readMore() else { return nil }
    }
  }

  /// The next bytes of the answer. Nil if the program ends before it has given that many.
  package func take(_ count: Int) -> Bytes? {
    while unread.count < count {
      guard readMore() else { return nil }
    }
    defer { unread.removeFirst(count) }
    return Bytes(unread.prefix(count))
  }

  private func readMore() -> Bool {
    guard let chunk = output.readSome(upTo: Self.chunkLength)?.nonEmpty else { return false }
    unread += chunk
    return true
  }
}
