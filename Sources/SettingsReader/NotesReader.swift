import Basics
import SettingsGraph

extension Notes {
  package init(folder: String) throws(Diagnostic) {
    try self.init(tree: try FolderTree(whole: folder), location: folder)
  }

  package init(tree: any FileTree, location: String) throws(Diagnostic) {
    let input = InputFiles(tree)
    var files: [String: String] = [:]
    for (path, content) in try input.read(input.paths.filter { $0.ends(with: ".md") }, use: { ($0, $1) }) {
      switch content {
      case .success(let bytes): files[path] = DecodedText(bytes).utf8.text
      case .failure(let error): throw Diagnostic(error.message, file: location.appending(path: path))
      }
    }
    let mentioned = input.paths.filter { path in
      path.ends(with: ".png", ".jpg", ".jpeg", ".gif")
        && files.values.contains { $0.has(path.fileName) || $0.has(path.fileName.percentEncoded) }
    }
    let images = try input.read(mentioned) { path, content in
      (try? content.get()).flatMap { Image($0, path: path) }.map { (path, $0) }
    }
    self.init(location: location, files: files, images: Dictionary(images.compactMap { $0 }) { $1 })
  }
}
