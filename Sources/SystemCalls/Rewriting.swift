import Basics

/// Changes to files that are the user's own.
extension Disk {
  /// Gives an existing file new content, and keeps its links, owner, group and permissions.
  package static func rewrite(_ path: String, with bytes: Bytes) throws(Diagnostic) {
    let (target, old) = try writableFile(at: path)
    let hasOtherNames = old.nameCount > 1
    if !hasOtherNames, try swapAtOnce(target, for: bytes, like: old, name: path) { return }
    try overwrite(target, with: bytes, oldSize: old.size, name: path)
  }

  /// The file that the path leads to, unless it is read-only.
  @discardableResult
  package static func writableFile(at path: String) throws(Diagnostic) -> (path: String, status: FileStatus) {
    guard let target = realPath(of: path), let old = status(of: target) else { throw .unreadable(path) }
    // The superuser may write anything, so the permissions are asked as well.
    let anyWritePermission: mode_t = 0o222
    guard old.permissions & anyWritePermission != 0, access(target, W_OK) == 0 else {
      throw Diagnostic("is read-only, so it is not changed", file: path, fix: "Make it writable first.")
    }
    return (target, old)
  }

  /// False, with nothing changed, if no new file can be made that passes for the old one.
  private static func swapAtOnce(_ path: String, for bytes: Bytes, like old: FileStatus, name: String)
    throws(Diagnostic) -> Bool
  {
    guard access(path.folder, W_OK) == 0 else { return false }
    let temporary = temporaryPath(beside: path)
    unlink(temporary)
    defer { unlink(temporary) }
    // What keeps this from being written would also stop the file itself halfway.
    try create(temporary, bytes, name: name)
    return chown(temporary, old.owner, old.group) == 0
      && chmod(temporary, old.permissions) == 0
      && rename(temporary, path) == 0
  }

  /// The part past the old end goes first, so that a full disk leaves the old content whole.
  private static func overwrite(_ path: String, with bytes: Bytes, oldSize: Int, name: String) throws(Diagnostic) {
    guard let file = Descriptor(opening: path, O_WRONLY) else { throw .unwritable(name) }
    defer { close(file.number) }
    func write(_ part: ArraySlice<UInt8>) -> Bool {
      lseek(file.number, off_t(part.startIndex), SEEK_SET) >= 0 && file.writeAll(Bytes(part))
    }

    guard write(bytes.dropFirst(oldSize)) else {
      let failure = Diagnostic.unwritable(name)
      _ = ftruncate(file.number, off_t(oldSize))
      throw failure
    }
    guard write(bytes.prefix(oldSize)), ftruncate(file.number, off_t(bytes.count)) == 0 else { throw .unwritable(name) }
  }
}
