import Basics

package enum Disk {
  package struct Status: Sendable {
    package enum Kind: Sendable { case file, folder, link, other }

    package let kind: Kind
    package let size: Int
    package let permissions: mode_t
    /// Nanoseconds since 1970.
    package let modified: Int

    init(_ status: stat) {
      let type = status.st_mode & S_IFMT
      kind = type == S_IFREG ? .file : type == S_IFDIR ? .folder : type == S_IFLNK ? .link : .other
      size = Int(status.st_size)
      permissions = status.st_mode & 0o7777
      #if canImport(Darwin)
        let time = status.st_mtimespec
      #else
        let time = status.st_mtim
      #endif
      modified = time.tv_sec &* 1_000_000_000 &+ time.tv_nsec
    }
  }

  package static func status(of path: String, followingLinks: Bool = true) -> Status? {
    var status = stat()
    let path = path.nonEmpty ?? "."
    return (followingLinks ? stat(path, &status) : lstat(path, &status)) == 0 ? Status(status) : nil
  }

  /// The names in a folder, sorted. Nil if it cannot be listed.
  package static func names(in folder: String) -> [String]? {
    guard let stream = opendir(folder.nonEmpty ?? ".") else { return nil }
    defer { closedir(stream) }
    var names: [String] = []
    while let entry = readdir(stream) {
      let start = UnsafeRawPointer(entry) + (MemoryLayout<dirent>.offset(of: \.d_name) ?? 0)
      let name = String(cString: start.assumingMemoryBound(to: CChar.self))
      if name != ".", name != ".." { names.append(name) }
    }
    return names.sorted()
  }

  package static func realPath(of path: String) -> String? {
    guard let resolved = realpath(path.nonEmpty ?? ".", nil) else { return nil }
    defer { free(resolved) }
    return String(cString: resolved)
  }

  package static func read(_ path: String, limit: Int = 1 << 30) throws(Diagnostic) -> Bytes {
    let file = open(path, O_RDONLY | O_CLOEXEC)
    guard file >= 0 else { throw Diagnostic("cannot be read: \(lastSystemError)", file: path) }
    defer { close(file) }
    var status = stat()
    fstat(file, &status)
    guard let bytes = Descriptor(file).readAll(expecting: Int(status.st_size), limit: limit) else {
      throw Diagnostic("cannot be read: \(lastSystemError)", file: path)
    }
    return bytes
  }

  /// Writes a file that must not exist yet. Errors call it `name`.
  package static func create(_ path: String, _ bytes: Bytes, name: String? = nil) throws(Diagnostic) {
    let file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
    guard file >= 0 else { throw Diagnostic("cannot be written: \(lastSystemError)", file: name ?? path) }
    let cause = Descriptor(file).writeAll(bytes) ? nil : lastSystemError
    if let cause = close(file) == 0 ? cause : lastSystemError {
      unlink(path)
      throw Diagnostic("cannot be written: \(cause)", file: name ?? path)
    }
  }

  /// Gives a file its new content all at once, or leaves it as it was. Links and permissions are kept.
  package static func replace(_ path: String, with bytes: Bytes) throws(Diagnostic) {
    let target = realPath(of: path) ?? path
    let temporary = target.folder.appending(path: ".prefdoc-\(target.fileName.hexDigest(length: 8)).tmp")
    unlink(temporary)
    try create(temporary, bytes, name: path)
    if let old = status(of: target) { chmod(temporary, old.permissions) }
    do { try move(temporary, to: target) } catch {
      unlink(temporary)
      throw error
    }
  }

  package static func move(_ path: String, to destination: String) throws(Diagnostic) {
    guard rename(path, destination) == 0 else {
      throw Diagnostic("cannot be written: \(lastSystemError)", file: destination)
    }
  }

  package static func makeFolder(_ path: String) throws(Diagnostic) {
    guard status(of: path)?.kind != .folder else { return }
    try makeFolder(path.folder)
    guard mkdir(path, 0o777) == 0 || status(of: path)?.kind == .folder else {
      throw Diagnostic("cannot be made a folder: \(lastSystemError)", file: path)
    }
  }

  /// Removes a folder and all in it, without following links.
  package static func removeTree(_ path: String) {
    guard status(of: path, followingLinks: false)?.kind == .folder else {
      unlink(path)
      return
    }
    for name in names(in: path) ?? [] { removeTree(path.appending(path: name)) }
    rmdir(path)
  }
}
