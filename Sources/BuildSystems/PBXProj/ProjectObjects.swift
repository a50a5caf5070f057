import Basics
import PropertyLists

/// The objects of a `project.pbxproj` by their identifiers, and the paths that its groups give its files.
struct ProjectObjects {
  let root: PlistDictionary
  /// The folder that the project's paths start from, from the top of the input.
  let sourceRoot: String
  let knownRegions: [String]
  /// The folders of the project's own Swift packages.
  private(set) var packagePaths: [String] = []
  private let objects: [String: PlistDictionary]
  private var paths: [String: String] = [:]
  /// For a file that stands in several groups, the paths that the further ones give it.
  private var rivalPaths: [String: [String]] = [:]
  private(set) var synchronizedFolderIDs: [String] = []

  init(_ bytes: Bytes, path: String) throws(Diagnostic) {
    let top = try Self.parse(bytes, path: path).dictionary
    var objects: [String: PlistDictionary] = [:]
    for entry in top?["objects"]?.dictionary?.written ?? [] { objects[entry.key] = entry.value.dictionary }
    guard let root = top?.text("rootObject").flatMap({ objects[$0] }) else {
      throw Diagnostic("it has no root object", kind: .syntax, at: Place(path))
    }
    self.objects = objects
    self.root = root
    sourceRoot = path.folder.folder.appending(path: root.text("projectDirPath") ?? "").normalizedPath
    knownRegions = root.identifiers("knownRegions")
    findPaths()
    let packages = self.objects(in: "packageReferences", of: root).compactMap { $0.text("relativePath") }
    packagePaths = packages.map { package in sourceRoot.appending(path: package).normalizedPath }
  }

  /// Xcode also opens a project that a tool has written as JSON.
  private static func parse(_ bytes: Bytes, path: String) throws(Diagnostic) -> PlistValue {
    do throws(Diagnostic) {
      return try PropertyList.parse(bytes, file: path).value
    } catch {
      let start = DecodedText(Bytes(bytes.prefix(1024))).utf8.filter { byte in !byte.isSpace }
      let isJSON = start.has("{\"", at: 0) && start.first { byte in byte.isOne(of: ":=") }?.is(":") == true
      guard isJSON else { throw error }
    }
    return PlistValue(try JSON(parsing: bytes, file: path))
  }

  subscript(id: String?) -> PlistDictionary? { id.flatMap { objects[$0] } }

  func objects(in key: String, of owner: PlistDictionary) -> [PlistDictionary] {
    owner.identifiers(key).distinct().compactMap { objects[$0] }
  }

  /// Nil for what stands outside the input, or is made by the build.
  func path(of id: String?) -> String? {
    id.flatMap { paths[$0] }
  }

  /// A localized file stands for its variants.
  func paths(of id: String?) -> [String] {
    guard let object = self[id], object.text("isa") == "PBXVariantGroup" else { return Array(ifPresent: path(of: id)) }
    return object.identifiers("children").compactMap(path(of:))
  }

  /// Where else a file may be. Xcode keeps only one of its groups, and the project does not say which.
  func rivalPaths(of id: String?) -> [String] {
    id.flatMap { id in rivalPaths[id] } ?? []
  }

  private mutating func findPaths() {
    var pending: [(id: String, parentFolder: String?)] = root.identifiers("mainGroup").map { ($0, sourceRoot) }
    var visited: Set<String> = []
    while let (id, parentFolder) = pending.popLast() {
      guard let object = objects[id] else { continue }
      let path = path(of: object, in: parentFolder)
      guard visited.insert(id).inserted else {
        if let path, path != paths[id] { rivalPaths[id, default: []].append(path) }
        continue
      }
      paths[id] = path
      if object.text("isa") == "PBXFileSystemSynchronizedRootGroup" { synchronizedFolderIDs.append(id) }
      pending += object.identifiers("children").map { ($0, path) }
    }
  }

  private func path(of object: PlistDictionary, in parentFolder: String?) -> String? {
    let folder: String? =
      switch object.text("sourceTree") ?? "<group>" {
      case "<group>": parentFolder
      case "SOURCE_ROOT": sourceRoot
      default: nil
      }
    guard let own = object.text("path") else { return folder }
    guard let folder, !own.isAbsolutePath else { return nil }
    let joined = folder.appending(path: own)
    guard joined.utf8.count <= Limits.pathBytes else { return nil }
    // Most paths need no second look, and a large project has thousands.
    let mayNeedNormalizing = own.utf8.first?.is(".") == true || own.utf8.last?.is("/") == true || own.has("/.")
    return mayNeedNormalizing ? joined.normalizedPath : joined
  }
}

extension PlistDictionary {
  /// The one identifier or the list of them that a key holds.
  func identifiers(_ key: String) -> [String] {
    self[key]?.texts ?? []
  }
}
