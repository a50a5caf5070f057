import Basics

/// Files and folders by path. An empty path is the current folder.
package enum Disk {
  /// Nil if there is no such file, or no way to it.
  package static func status(of path: String, followingLinks: Bool = true) -> FileStatus? {
    var status = stat()
    let path = path.nonEmpty ?? "."
    let result = followingLinks ? stat(path, &status) : lstat(path, &status)
    return result == 0 ? FileStatus(status) : nil
  }

  package static func exists(_ path: String) -> Bool {
    status(of: path) != nil
  }

  package static func isFolder(_ path: String) -> Bool {
    status(of: path)?.kind == .folder
  }

  /// The names in a folder, sorted. Nil if it cannot be listed.
  ///
  /// On a Mac their accents are composed, as git does there, so that a page has the same address as in a clone on Linux.
  package static func names(in folder: String, composingAccents: Bool = diskIgnoresNormalization) -> [String]? {
    guard let stream = opendir(folder.nonEmpty ?? ".") else { return nil }
    defer { closedir(stream) }
    // Swift imports the name as a tuple of characters, and copying that would read past a short entry's end.
    let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
    var names: [String] = []
    while let entry = readdir(stream) {
      let start = UnsafeRawPointer(entry) + nameOffset
      let name = String(cString: start.assumingMemoryBound(to: CChar.self))
      guard name != ".", name != ".." else { continue }
      names.append(composingAccents ? name.precomposed : name)
    }
    return names.sorted()
  }

  /// The absolute path with every link resolved. Nil if there is no such file.
  package static func realPath(of path: String) -> String? {
    guard let resolved = realpath(path.nonEmpty ?? ".", nil) else { return nil }
    defer { free(resolved) }
    return String(cString: resolved)
  }

  /// Whether two paths lead to the same file, or would once it is made.
  package static func isSamePlace(_ one: String, _ other: String) -> Bool {
    eventualPath(of: one) == eventualPath(of: other)
  }

  /// The real path that a file has, or will have once it is made.
  package static func eventualPath(of path: String) -> String {
    if let existing = realPath(of: path) { return existing }
    return path.folder == path ? path : eventualPath(of: path.folder).appending(path: path.fileName)
  }

  /// The path from the top of the git repository that the file stands in, or would. Nil outside one.
  package static func pathInRepository(of path: String) -> String? {
    let whole = eventualPath(of: path.folder).appending(path: path.fileName)
    return repositoryTop(around: whole.folder).flatMap(whole.relative(to:))
  }

  /// The nearest folder that has a `.git`, from this one upward.
  package static func repositoryTop(around folder: String) -> String? {
    if exists(folder.appending(path: ".git")) { return folder }
    return folder.folder == folder ? nil : repositoryTop(around: folder.folder)
  }

  /// The file's first `limit` bytes.
  package static func read(_ path: String, limit: Int = 1 << 30) throws(Diagnostic) -> Bytes {
    guard let file = Descriptor(opening: path, O_RDONLY) else { throw .unreadable(path) }
    defer { close(file.number) }
    guard let bytes = file.readAll(expecting: file.status?.size ?? 0, limit: limit) else { throw .unreadable(path) }
    return bytes
  }

  /// Writes a file that must not exist yet. Errors call it `name`.
  package static func create(_ path: String, _ bytes: Bytes, name: String? = nil) throws(Diagnostic) {
    guard let file = Descriptor(opening: path, O_WRONLY | O_CREAT | O_EXCL) else { throw .unwritable(name ?? path) }
    var failure: Diagnostic?
    if !file.writeAll(bytes) { failure = .unwritable(name ?? path) }
    // Some file systems report a full disk only now.
    if close(file.number) != 0 { failure = .unwritable(name ?? path) }
    if let failure {
      unlink(path)
      throw failure
    }
  }

  /// Gives a file its new content all at once, or leaves it as it was. Symbolic links and permissions are kept.
  package static func replace(_ path: String, with bytes: Bytes) throws(Diagnostic) {
    let target = realPath(of: path) ?? path
    let temporary = temporaryPath(beside: target)
    unlink(temporary)
    defer { unlink(temporary) }
    try create(temporary, bytes, name: path)
    if let old = status(of: target) { chmod(temporary, old.permissions) }
    try move(temporary, to: target)
  }

  /// A name in the same folder, since only a move within one file system happens all at once.
  static func temporaryPath(beside path: String) -> String {
    path.folder.appending(path: ".prefdoc-\(path.fileName.hexDigest(length: 8)).tmp")
  }

  package static func move(_ path: String, to destination: String) throws(Diagnostic) {
    guard rename(path, destination) == 0 else { throw .unwritable(destination) }
  }

  /// Makes the folder and those above it, as far as they are absent.
  package static func makeFolder(_ path: String) throws(Diagnostic) {
    guard !isFolder(path) else { return }
    try makeFolder(path.folder)
    // Another thread may have made it meanwhile.
    guard mkdir(path, 0o777) == 0 || isFolder(path) else {
      throw Diagnostic("cannot be made a folder: \(lastSystemError)", file: path)
    }
  }

  /// A new folder that only the user can enter. Its name starts with `prefix`.
  package static func makeTemporaryFolder(named prefix: String) throws(Diagnostic) -> String {
    let parent = environmentVariable("TMPDIR")?.nonEmpty ?? "/tmp"
    let path = eventualPath(of: parent).appending(path: "\(prefix)-\(UInt32.random(in: .min ... .max))")
    guard mkdir(path, 0o700) == 0 else { throw .unwritable(parent) }
    return path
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

/// Errors for the system call that has just failed.
extension Diagnostic {
  package static func unreadable(_ path: String) -> Diagnostic {
    Diagnostic("cannot be read: \(lastSystemError)", file: path)
  }

  package static func unwritable(_ path: String) -> Diagnostic {
    Diagnostic("cannot be written: \(lastSystemError)", file: path)
  }
}
