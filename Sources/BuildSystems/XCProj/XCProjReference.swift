import Basics

/// How a `project.xcproj` points at a file or a build phase.
enum XCProjReference: Hashable {
  case identifier(String)
  /// Through the groups from the top, or a target, the kind of its phase and that phase's name.
  case names([String])

  /// A name that has a slash makes it a list.
  init(_ json: JSON) {
    if let identifier = json.string?.withoutPrefix("id:") {
      self = .identifier(identifier)
    } else if let path = json.string {
      self = .names(path.pathParts)
    } else {
      self = .names(json.elements.compactMap { element in element.string(orValueOf: "name") })
    }
  }

  var names: [String] {
    guard case .names(let names) = self else { return [] }
    return names
  }
}
