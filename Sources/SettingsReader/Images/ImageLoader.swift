import Basics
import PropertyLists
import SettingsGraph

extension SettingsBundle {
  /// Finds the images that rows name, at the best scale that the bundle has.
  mutating func loadImages(from own: InputFiles, _ resources: LanguageFolders) throws(Diagnostic) {
    let names = imageReferences.map(\.name).distinct()
    guard !names.isEmpty else { return }
    let finder = ImageFinder(own)
    let paths = names.map { name in
      languages.indices.map { language in
        resources.first(for: language) { finder.path(of: name, in: $0.map { $0 + ".lproj" } ?? "") }
      }
    }
    var images: [String: Image] = [:]
    for (path, result) in try own.read(
      paths.joined().compactMap { $0 }.distinct(),
      use: { path, content in (path, content.map { Image($0, path: path) }) })
    {
      switch result {
      case .success(let image): images[path] = image
      case .failure(let error): failures.append(FileFailure(path: path, error: error))
      }
    }
    let found = Dictionary(
      zip(names, paths.map { ($0.distinct().count == 1 ? [$0[0]] : $0).map { $0.flatMap { images[$0] } } })
    ) { $1 }
    updateRows { row, _ in
      for index in row.appearance.images.indices {
        row.appearance.images[index].found = found[row.appearance.images[index].name] ?? []
      }
    }
  }
}

struct ImageFinder {
  private let byLowercasedPath: [String: String]

  init(_ files: InputFiles) {
    byLowercasedPath = Dictionary(
      files.paths.filter { !$0.ends(with: ".strings", ".plist") }.map { ($0.lowercased(), $0) }
    ) { first, _ in first }
  }

  /// A name may lack its extension, and the file may exist only at a higher scale or for one device.
  func path(of name: String, in folder: String = "") -> String? {
    guard let name = name.confined?.lowercased() else { return nil }
    let suffix = [".png", ".jpg", ".jpeg", ".gif"].first(where: name.hasSuffix)
    let stem = folder.lowercased().appending(path: String(name.dropLast(suffix?.count ?? 0)))
    return ["@3x", "@2x", "", "@3x~iphone", "@2x~iphone", "~iphone", "@2x~ipad", "~ipad"].lazy
      .compactMap { byLowercasedPath[stem + $0 + (suffix ?? ".png")] }.first
  }
}

extension Image {
  /// Nil unless the bytes are of a format that a browser shows and that cannot hold a script.
  init?(_ bytes: Bytes, path: String) {
    if bytes.starts(with: [0xFF, 0xD8, 0xFF]) {
      self.init(bytes: bytes, format: "jpeg", width: nil)
    } else if bytes.has("GIF8", at: 0) {
      self.init(bytes: bytes, format: "gif", width: nil)
    } else if let png = PNG(bytes), let standard = png.isAppleOptimized ? png.standardized() : bytes {
      self.init(
        bytes: standard, format: "png", width: max(1, png.width / (path.has("@3x") ? 3 : path.has("@2x") ? 2 : 1)))
    } else {
      return nil
    }
  }
}
