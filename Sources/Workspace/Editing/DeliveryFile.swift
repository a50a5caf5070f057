import Basics
import Inputs
import SystemCalls

/// One file of what a translator has sent: itself, or out of a folder, an `.xcloc` or an archive.
package struct DeliveryFile: Sendable {
  /// As messages name it.
  package let name: String
  package let bytes: Bytes
  /// From the delivered folder's own name, or from that of the folder around a single file. The folders above may
  /// look like languages by chance.
  let pathInDelivery: String

  var isTable: Bool { name.ends(with: ".strings") }

  private static let mostBytesTogether = 256 << 20

  package static func all(at path: String) throws(Diagnostic) -> [DeliveryFile] {
    if path.ends(with: ".xlsx", ".xls", ".numbers", ".ods") {
      throw Diagnostic("is a spreadsheet document, which prefdoc cannot read", file: path, fix: "Save it as CSV UTF-8.")
    }
    if Disk.isFolder(path) { return try all(in: try FolderTree(whole: path), named: path) }
    if path.isArchivePath { return try all(in: try ArchiveTree(path, isLikelyWanted: isDelivery), named: path) }
    let bytes = try Disk.read(path, limit: Limits.fileBytes + 1)
    guard bytes.count <= Limits.fileBytes else { throw Limits.fileTooLarge(path) }
    return [
      DeliveryFile(name: path, bytes: bytes, pathInDelivery: ownName(of: path.folder).appending(path: path.fileName))
    ]
  }

  /// Also where the path is `.`, or empty.
  private static func ownName(of folder: String) -> String {
    (Disk.realPath(of: folder) ?? folder).fileName
  }

  /// An .xcloc also holds copies of the project's own resources.
  private static func isDelivery(_ path: String) -> Bool {
    path.ends(with: ".xliff", ".xlf", ".csv", ".tsv", ".strings") && !path.has("Source Contents/")
  }

  private static func all(in tree: any FileTree, named name: String) throws(Diagnostic) -> [DeliveryFile] {
    let files = InputFiles(tree)
    let paths = files.paths.filter(isDelivery)
    let total = paths.map { min(files.size(of: $0) ?? 0, Limits.fileBytes) }.reduce(0, +)
    guard total <= mostBytesTogether else {
      throw Diagnostic("its files together are larger than the limit of 256 MB", kind: .limit, at: Place(name))
    }
    let contents = try files.read(paths) { _, content in content }
    let top = ownName(of: name).droppingSuffix(".zip")
    var delivered: [DeliveryFile] = []
    for (path, content) in zip(paths, contents) {
      let displayed = name.appending(path: path)
      switch content {
      case .success(let bytes):
        delivered.append(DeliveryFile(name: displayed, bytes: bytes, pathInDelivery: top.appending(path: path)))
      case .failure(let error): throw error.naming(file: displayed)
      }
    }
    return delivered
  }
}
