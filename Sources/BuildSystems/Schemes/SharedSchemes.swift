import Basics

/// The `.xcscheme` files that an input's projects and workspaces share.
package struct SharedSchemes: Sendable {
  /// A target, by the path of its `.xcodeproj` and its name.
  private struct Reference: Hashable {
    let project: String
    let target: String
  }

  private var schemesByTarget: [Reference: [Scheme]] = [:]

  package init() {}

  package static func isSchemeFile(_ path: String) -> Bool {
    path.fileKind == .scheme && path.folder.ends(with: "/xcshareddata/xcschemes")
  }

  /// A file that does not say what it archives adds nothing.
  package mutating func add(_ bytes: Bytes, path: String) {
    let tags = DecodedText(bytes).utf8.text.split(on: "<").map(Tag.init)
    func configuration(of action: String) -> String? {
      tags.first { tag in tag.name == action }?["buildConfiguration"]
    }
    guard let archived = configuration(of: "ArchiveAction") else { return }
    let scheme = Scheme(
      name: path.stem, archiveConfiguration: archived, launchConfiguration: configuration(of: "LaunchAction"))

    let container = path.folder.folder.folder
    let entries = zip(tags, tags.dropFirst()).filter { entry, _ in
      entry.name == "BuildActionEntry" && entry["buildForArchiving"] == "YES"
    }
    for (_, buildable) in entries {
      guard let target = buildable["BlueprintName"],
        let project = buildable["ReferencedContainer"]?.withoutPrefix("container:")
      else { continue }
      let reference = Reference(project: container.folder.appending(path: project).normalizedPath, target: target)
      schemesByTarget[reference, default: []].append(scheme)
    }
  }

  func archiving(_ target: String, inProject project: String) -> [Scheme] {
    schemesByTarget[Reference(project: project, target: target)] ?? []
  }
}

/// The text from one `<` to the next. A scheme says all in attributes, so nothing more of XML is needed.
private struct Tag {
  private let text: String

  private static let entities = ["amp": "&", "apos": "'", "quot": "\"", "lt": "<", "gt": ">"]

  init(_ text: String) {
    self.text = text
  }

  var name: String { String(text.prefix(while: \.isLetter)) }

  subscript(attribute: String) -> String? {
    // Names and values take turns between the quotes.
    let parts = text.split(on: "\"", keepingEmpty: true)
    let nameIndex = stride(from: 0, to: parts.count - 1, by: 2).first { index in
      parts[index].trimmed.droppingSuffix("=").trimmed.hasSuffix(attribute)
    }
    return nameIndex.map { index in Self.unescaping(parts[index + 1]) }
  }

  private static func unescaping(_ value: String) -> String {
    let parts = value.split(on: "&", keepingEmpty: true)
    let afterAmpersands = parts.dropFirst().map { part in
      let entity = String(part.prefix(while: \.isLetter))
      return (entities[entity] ?? "") + (part.withoutPrefix(entity + ";") ?? part)
    }
    return (parts.prefix(1) + afterAmpersands).joined()
  }
}
