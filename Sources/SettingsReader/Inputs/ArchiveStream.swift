import Basics
import CArchive
import PropertyLists

/// One pass over an archive through libarchive. Of a Debian package, it is the pass over the files that it installs.
final class ArchiveStream {
  private let handle: OpaquePointer
  private let name: String
  /// The package that this stream's bytes come from.
  private var outer: ArchiveStream?
  private let buffer = UnsafeMutableRawBufferPointer.allocate(byteCount: 1 << 16, alignment: 1)

  /// libarchive gives no name outside ASCII until the locale is a UTF-8 one.
  private static let hasLocale = ["C.UTF-8", "en_US.UTF-8", "UTF-8"].contains { (name: String) in
    setlocale(LC_CTYPE, name) != nil
  }

  private init(name: String) throws(Diagnostic) {
    _ = Self.hasLocale
    guard let handle = archive_read_new() else { throw Diagnostic("out of memory", file: name) }
    (self.handle, self.name) = (handle, name)
    // Named one by one: the full sets include formats that match any text, and filters that run other programs.
    for support in [
      archive_read_support_format_zip, archive_read_support_format_tar, archive_read_support_format_ar,
      archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
      archive_read_support_filter_lzma, archive_read_support_filter_zstd,
    ] { _ = support(handle) }
  }

  deinit {
    archive_read_free(handle)
    buffer.deallocate()
  }

  /// Calls `visit` for each entry, until it returns false.
  static func walk(_ path: String, visit: (TreeEntry, ArchiveStream) -> Bool) throws(Diagnostic) {
    let stream = try ArchiveStream(name: path)
    guard archive_read_open_filename(stream.handle, path, 1 << 16) == ARCHIVE_OK else { throw stream.failure }
    try stream.walk(visit)
  }

  private var cause: String { archive_error_string(handle).map { String(cString: $0) } ?? "it is cut short" }
  private var failure: Diagnostic {
    Diagnostic("cannot be read as an archive or a property list: \(cause)", file: name)
  }

  private func walk(_ visit: (TreeEntry, ArchiveStream) -> Bool) throws(Diagnostic) {
    var header: OpaquePointer?
    while true {
      let status = archive_read_next_header(handle, &header)
      if status == ARCHIVE_EOF { return }
      guard status >= ARCHIVE_WARN, let header else { throw failure }
      guard let entry = Self.entry(header) else { continue }
      if outer == nil, archive_format(handle) & ARCHIVE_FORMAT_BASE_MASK == ARCHIVE_FORMAT_AR {
        if entry.path.hasPrefix("data.tar") { return try nested().walk(visit) }
      } else if !visit(entry, self) {
        return
      }
    }
  }

  private func nested() throws(Diagnostic) -> ArchiveStream {
    let inner = try ArchiveStream(name: name)
    inner.outer = self
    let status = archive_read_open(
      inner.handle, Unmanaged.passUnretained(self).toOpaque(), nil,
      { _, context, block in
        guard let context else { return -1 }
        let outer = Unmanaged<ArchiveStream>.fromOpaque(context).takeUnretainedValue()
        block?.pointee = UnsafeRawPointer(outer.buffer.baseAddress)
        return archive_read_data(outer.handle, outer.buffer.baseAddress, outer.buffer.count)
      }, nil)
    guard status == ARCHIVE_OK else { throw inner.failure }
    return inner
  }

  /// Nil for an entry that has no usable name or that climbs out of the archive.
  private static func entry(_ header: OpaquePointer) -> TreeEntry? {
    func clean(_ name: UnsafePointer<CChar>) -> String? { String(String(cString: name).drop { $0 == "/" }).confined }
    guard let path = (archive_entry_pathname_utf8(header) ?? archive_entry_pathname(header)).flatMap(clean)?.nonEmpty
    else { return nil }
    if let target = archive_entry_hardlink(header) { return TreeEntry(path, .link(to: clean(target))) }
    if let target = archive_entry_symlink(header) {
      return TreeEntry(path, .link(to: path.folder.appending(path: String(cString: target)).confined))
    }
    let isFolder = archive_entry_filetype(header) == 0o040000
    return TreeEntry(path, isFolder ? .folder : .file(size: max(0, Int(archive_entry_size(header)))))
  }

  /// The current entry's bytes. The size in its header is not trusted.
  func content() -> Result<Bytes, Diagnostic> {
    var bytes = Bytes()
    while bytes.count <= Limits.fileBytes {
      let count = archive_read_data(handle, buffer.baseAddress, buffer.count)
      if count == 0 { return .success(bytes) }
      if count < 0 { return .failure(Diagnostic("the file cannot be unpacked: \(cause)", kind: .syntax)) }
      bytes += buffer[..<count]
    }
    return .failure(Limits.fileTooLarge(""))
  }
}
