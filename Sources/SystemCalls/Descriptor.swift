import Basics

/// An open file, pipe or socket.
package struct Descriptor: Sendable {
  package static let standardOutput = Descriptor(STDOUT_FILENO)
  package static let standardError = Descriptor(STDERR_FILENO)

  package let number: Int32

  package init(_ number: Int32) {
    self.number = number
  }

  /// Nil if the file cannot be opened; `lastSystemError` then says why. Subprocesses do not inherit it.
  package init?(opening path: String, _ flags: Int32) {
    number = open(path, flags | O_CLOEXEC, 0o666)
    guard number >= 0 else { return nil }
  }

  /// For a socket, which would otherwise stay open as long as a subprocess runs.
  package func hideFromSubprocesses() {
    _ = fcntl(number, F_SETFD, FD_CLOEXEC)
  }

  package var isTerminal: Bool { isatty(number) == 1 }

  package var status: FileStatus? {
    var status = stat()
    return fstat(number, &status) == 0 ? FileStatus(status) : nil
  }

  /// Reads until the end or until `limit` bytes have come. Nil on an error.
  package func readAll(expecting size: Int = 4096, limit: Int = .max) -> Bytes? {
    var bytes = Bytes()
    while bytes.count < limit {
      // Reads double in size, so that a long stream takes few of them.
      let chunkSize = max(size + 1, bytes.count)
      guard let chunk = readSome(upTo: min(chunkSize, limit - bytes.count)) else { return nil }
      if chunk.isEmpty { break }
      if bytes.isEmpty {
        bytes = chunk
      } else {
        bytes += chunk
      }
    }
    return bytes
  }

  /// What one read gives: empty at the end, nil on an error.
  package func readSome(upTo limit: Int) -> Bytes? {
    var result = 0
    let bytes = Bytes(unsafeUninitializedCapacity: limit) { buffer, count in
      repeat { result = read(number, buffer.baseAddress, limit) } while result < 0 && errno == EINTR
      count = max(result, 0)
    }
    return result < 0 ? nil : bytes
  }

  /// False on an error.
  @discardableResult
  package func writeAll(_ bytes: Bytes) -> Bool {
    var offset = 0
    while offset < bytes.count {
      let written = bytes[offset...].withUnsafeBytes { write(number, $0.baseAddress, $0.count) }
      guard written >= 0 || errno == EINTR else { return false }
      offset += max(written, 0)
    }
    return true
  }
}
