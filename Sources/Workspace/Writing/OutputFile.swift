import Basics
import SettingsExports
import SystemCalls

/// What `-o` names: a file that may be someone's work, or a stream.
package struct OutputFile {
  private let path: String
  private let isForced: Bool
  /// What the user can do about a file that is not replaced, as a sentence.
  private let remedy: String

  package init(_ path: String, isForced: Bool = false, remedy: String) {
    self.path = path
    self.isForced = isForced
    self.remedy = remedy
  }

  package func write(_ result: ExportedFile) throws(Diagnostic) {
    if let stream = inheritedStream { return try write(result, to: stream) }
    // A symbolic link counts as what it leads to. One that leads nowhere stays, and gets its file.
    let status = Disk.status(of: path) ?? Disk.status(of: path, followingLinks: false)
    switch status?.kind {
    case .folder:
      throw Diagnostic("is a folder, but this command writes a single file", file: path)
    case .file:
      try replaceFile(with: result)
    case .other, .link:
      guard let target = Descriptor(opening: path, O_WRONLY | O_CREAT) else { throw .unwritable(path) }
      defer { close(target.number) }
      try write(result, to: target)
    case nil:
      try Disk.makeFolder(path.folder)
      try Disk.replace(path, with: result.bytes)
    }
    if result.needsDigestBeside, Disk.status(of: path)?.kind == .file {
      DigestFile(beside: path).record(result.bytes)
    }
  }

  /// Throws what `write` would throw to keep someone's work.
  func requireReplaceable(by result: ExportedFile) throws(Diagnostic) {
    guard !isForced, Disk.status(of: path)?.kind == .file else { return }
    try refuseToLoseWork(in: try Disk.read(path), to: result)
  }

  /// Whether a file stands here that holds something other than the result.
  package func wouldLoseContent(to result: ExportedFile) -> Bool {
    guard inheritedStream == nil, let status = Disk.status(of: path), status.kind == .file else { return false }
    return status.size > 0 && (try? Disk.read(path)).map(result.isHeld) != true
  }

  package static func keptBecauseIncomplete(_ path: String) -> Diagnostic {
    Diagnostic("this file was not updated, because part of the input cannot be read", file: path)
  }

  /// The open stream that the path stands for. Opening its file anew would start at the top of a log.
  private var inheritedStream: Descriptor? {
    guard let target = Disk.status(of: path) else { return nil }
    let standardStreams: [Descriptor] = [.standardOutput, .standardError]
    return namedStream ?? standardStreams.first { $0.status?.isSameFile(as: target) == true }
  }

  /// Only the name tells: macOS gives these paths another device number than the file behind them.
  private var namedStream: Descriptor? {
    if path == "/dev/stdout" { return .standardOutput }
    if path == "/dev/stderr" { return .standardError }
    let number = ["/dev/fd", "/proc/self/fd"].firstResult(of: path.relative).flatMap { Int32($0) }
    return number.map { Descriptor($0) }
  }

  private func write(_ result: ExportedFile, to stream: Descriptor) throws(Diagnostic) {
    guard stream.writeAll(result.bytesToPaste) else { throw .unwritable(path) }
  }

  private func replaceFile(with result: ExportedFile) throws(Diagnostic) {
    let existing = try Disk.read(path)
    let bytes = result.bytes
    guard existing != bytes else { return }
    if !isForced { try refuseToLoseWork(in: existing, to: result) }
    try Disk.rewrite(path, with: bytes)
  }

  private func refuseToLoseWork(in existing: Bytes, to result: ExportedFile) throws(Diagnostic) {
    let hasWork = !existing.allSatisfy(\.isNewline) && !result.isHeld(by: existing)
    guard hasWork else { return }
    let cause: String
    switch result.needsDigestBeside ? DigestFile(beside: path).confirms(existing) : nil {
    case true?: return
    case false?: cause = "this file was edited after prefdoc wrote it"
    case nil where result.mayReplace(existing): return
    case nil: cause = "this file already exists and may contain changes that prefdoc did not write"
    }
    throw Diagnostic("\(cause), so it is not replaced", file: path, fix: remedy)
  }
}
