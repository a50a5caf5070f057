import Basics

/// Reads XLIFF 1.1, 1.2 and 2.x, as Xcode and the translation platforms write them.
enum XLIFFReader {
  /// In these, a target that repeats its source is only a placeholder.
  private static let untranslatedStates: Set = ["new", "initial", "needs-translation"]

  static func files(in root: XMLElement, name: String) throws(Diagnostic) -> [DeliveredFile] {
    guard root.name == "xliff" else {
      throw Diagnostic("is XML but no XLIFF: it starts with <\(root.name.excerpt())>", file: name, at: root.position)
    }
    return root.children.filter { $0.name == "file" }.map { file in
      let units = unitElements(in: file)
      let languageOfTargets = units.firstResult { $0.child("target")?["lang"] }
      return DeliveredFile(
        original: file["original"] ?? "",
        language: file["target-language"] ?? root["trgLang"] ?? languageOfTargets,
        format: .xliff,
        place: Place(name, at: file.position),
        units: units.map { $0.name == "unit" ? unit(ofVersion2: $0) : unit(ofVersion1: $0) })
    }
  }

  private static func unitElements(in parent: XMLElement) -> [XMLElement] {
    parent.children.flatMap { child -> [XMLElement] in
      switch child.name {
      case "body", "group": unitElements(in: child)
      // A PO file's header is a unit too.
      case "trans-unit", "unit": child["restype"] == "x-gettext-domain-header" ? [] : [child]
      default: []
      }
    }
  }

  /// Only direct children count, since the matches that tools suggest have targets of their own.
  private static func unit(ofVersion1 element: XMLElement) -> DeliveredUnit {
    let target = element.child("target")
    let isUnfinished = untranslatedStates.contains(target?["state"] ?? "") || element["translate"] == "no"
    return unit(
      element,
      source: element.child("source").map { text(of: $0) } ?? "",
      target: target.map { text(of: $0) },
      isUnfinished: isUnfinished)
  }

  private static func unit(ofVersion2 element: XMLElement) -> DeliveredUnit {
    let codes = (element.child("originalData")?.children ?? []).keyed { $0["id"] }.mapValues { text(of: $0) }
    let elements = element.children.filter { $0.name == "segment" || $0.name == "ignorable" }
    let parts = elements.enumerated().map { index, part in Part(part, at: index, codes: codes) }
    let isWhole = parts.allSatisfy { $0.target != nil && !$0.isPlaceholder }
    return unit(
      element,
      source: parts.map(\.source).joined(),
      target: isWhole ? parts.sorted(on: \.targetOrder).compactMap(\.target).joined() : nil,
      isUnfinished: element["translate"] == "no")
  }

  /// One segment of a unit in version 2, or the `ignorable` text between two.
  private struct Part {
    let source: String
    let target: String?
    /// From 1. A translation may put its sentences in another order.
    let targetOrder: Int
    let isPlaceholder: Bool

    init(_ element: XMLElement, at index: Int, codes: [String?: String]) {
      let isSegment = element.name == "segment"
      let targetElement = element.child("target")
      let translation = targetElement.map { text(of: $0, codes: codes) }?.nonEmpty
      source = element.child("source").map { text(of: $0, codes: codes) } ?? ""
      target = isSegment ? translation : translation ?? source
      targetOrder = targetElement?["order"].flatMap { Int($0) } ?? index + 1

      let isUnfinished = isSegment && untranslatedStates.contains(element["state"] ?? "initial")
      isPlaceholder = isUnfinished && target == source && source.contains(where: \.isLetter)
    }
  }

  private static func unit(
    _ element: XMLElement, source: String, target: String?, isUnfinished: Bool
  ) -> DeliveredUnit {
    let isPlaceholder = target?.trimmed.isEmpty == true || (isUnfinished && target == source)
    return DeliveredUnit(
      name: element["resname"] ?? element["name"], id: element["id"], source: source,
      target: isPlaceholder ? nil : target, position: element.position)
  }

  /// Inline elements give the text that they mark or stand for. In version 2, `codes` has that by identifier.
  private static func text(of element: XMLElement, codes: [String?: String] = [:]) -> String {
    var output = Bytes()
    for node in element.nodes {
      switch node {
      case .text(let bytes): output += bytes
      case .element(let inline): output.write(text(ofInline: inline, codes: codes))
      }
    }
    return output.text
  }

  private static func text(ofInline element: XMLElement, codes: [String?: String]) -> String {
    func code(_ reference: String) -> String? { element[reference].flatMap { codes[$0] } }
    if element.name == "cp" {
      let scalar = element["hex"].flatMap { UInt32($0, radix: 16) }.flatMap(Unicode.Scalar.init)
      return scalar.map(String.init) ?? ""
    }
    guard let content = text(of: element, codes: codes).nonEmpty else {
      let lineBreak = element["ctype"] == "lb" ? "\n" : nil
      return code("dataRef") ?? element["equiv-text"] ?? element["equiv"] ?? lineBreak ?? ""
    }
    return (code("dataRefStart") ?? "") + content + (code("dataRefEnd") ?? "")
  }
}
