/// What the file system knows about a file.
package struct FileStatus: Sendable {
  package enum Kind: Sendable {
    case file, folder, link
    /// A device, pipe or socket.
    case other
  }

  package let kind: Kind
  package let size: Int
  package let permissions: mode_t
  package let owner: uid_t
  package let group: gid_t
  /// How many hard links the file has, its own name included.
  package let nameCount: Int
  /// Nanoseconds since 1970.
  package let modified: Int
  private let device: dev_t
  private let inode: ino_t

  init(_ status: stat) {
    switch status.st_mode & S_IFMT {
    case S_IFREG: kind = .file
    case S_IFDIR: kind = .folder
    case S_IFLNK: kind = .link
    default: kind = .other
    }
    size = Int(status.st_size)
    permissions = status.st_mode & 0o7777
    owner = status.st_uid
    group = status.st_gid
    nameCount = Int(status.st_nlink)
    device = status.st_dev
    inode = status.st_ino
    #if canImport(Darwin)
      let time = status.st_mtimespec
    #else
      let time = status.st_mtim
    #endif
    modified = time.tv_sec &* 1_000_000_000 &+ time.tv_nsec
  }

  package func isSameFile(as other: FileStatus) -> Bool {
    device == other.device && inode == other.inode
  }
}
