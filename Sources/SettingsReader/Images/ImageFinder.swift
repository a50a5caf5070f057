import Basics
import SettingsGraph

/// Finds the file that an image's name stands for, at the best scale that there is.
struct ImageFinder {
  static let extensions = [".png", ".jpg", ".jpeg", ".gif"]

  /// The best first.
  private static let scalesAndDevices = ["@3x", "@2x", "", "@3x~iphone", "@2x~iphone", "~iphone", "@2x~ipad", "~ipad"]

  private let byLowercasedPath: [String: String]

  init(paths: [String]) {
    byLowercasedPath = paths.filter(\.isImagePath).keyed { $0.lowercased() }
  }

  /// A name may lack its extension, and the file may exist only at a higher scale or for one device.
  func path(of name: String, inLanguageFolder languageFolder: String? = nil) -> String? {
    guard let name = name.confined else { return nil }
    let folder = languageFolder.map { $0 + ".lproj" } ?? ""
    let pathExtension = Self.extensions.first { name.ends(with: $0) } ?? ".png"
    let stem = folder.appending(path: name.droppingSuffix(pathExtension)).lowercased()
    return Self.scalesAndDevices.firstResult { byLowercasedPath[stem + $0 + pathExtension] }
  }
}

extension String {
  var isImagePath: Bool { ImageFinder.extensions.contains { ends(with: $0) } }
}

extension Image {
  /// Nil unless the bytes are of a format that a browser shows and that cannot hold a script.
  init?(_ bytes: Bytes, path: String) {
    if bytes.starts(with: [0xFF, 0xD8, 0xFF]) {
      self.init(bytes: bytes, format: .jpeg, width: nil)
    } else if bytes.has("GIF8", at: 0) {
      self.init(bytes: bytes, format: .gif, width: nil)
    } else if let png = PNG(bytes), let standard = png.isAppleOptimized ? png.standardized() : bytes {
      let scale = [3, 2].first { path.has("@\($0)x") } ?? 1
      self.init(bytes: standard, format: .png, width: max(1, png.width / scale))
    } else {
      return nil
    }
  }
}

extension InputFiles {
  /// Those of the files that are images, by path.
  func images(_ paths: [String]) throws(Diagnostic) -> [String: Image] {
    let images = try read(paths) { path, content in (try? content.get()).flatMap { Image($0, path: path) } }
    var byPath: [String: Image] = [:]
    for (path, image) in zip(paths, images) { byPath[path] = image }
    return byPath
  }
}
