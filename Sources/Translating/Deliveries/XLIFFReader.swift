import Basics
import SettingsAnalysis

/// Reads XLIFF 1.1, 1.2 and 2.x, as Xcode and the translation platforms write them.
enum XLIFFReader {
  /// How far a unit says that its translation has come.
  private enum Progress {
    case unstated
    /// A target that repeats its source is then only a placeholder.
    case unfinished
    case finished
    case rejected

    /// `qualifier` is version 1's `state-qualifier`, or version 2's `subState`.
    init(state: String?, qualifier: String?) {
      let state = state?.lowercased() ?? ""
      if state.has("rejected") || qualifier?.lowercased().has("rejected") == true {
        self = .rejected
      } else if ["new", "initial"].contains(state) || state.has("needs-") {
        self = .unfinished
      } else {
        self = ["translated", "reviewed", "signed-off", "final"].contains(state) ? .finished : .unstated
      }
    }
  }

  static func files(in root: XMLElement, name: String) throws(Diagnostic) -> [DeliveredFile] {
    guard root.name == "xliff" else {
      throw Diagnostic("is XML but not XLIFF: it starts with <\(root.name.excerpt())>", file: name, at: root.position)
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
    var progress = Progress(state: target?["state"], qualifier: target?["state-qualifier"])
    if progress == .unstated, let approved = element["approved"] {
      progress = approved == "yes" ? .finished : .unfinished
    }
    return unit(
      element,
      source: element.child("source").map { text(of: $0) } ?? "",
      target: target.map { text(of: $0) },
      progress: progress,
      mayBeWrapped: target?.preservesSpace == false)
  }

  private static func unit(ofVersion2 element: XMLElement) -> DeliveredUnit {
    let codes = (element.child("originalData")?.children ?? []).keyed { $0["id"] }.mapValues { text(of: $0) }
    let elements = element.children.filter { $0.name == "segment" || $0.name == "ignorable" }
    let parts = elements.enumerated().map { index, part in Part(part, at: index, codes: codes) }
    let isWhole = parts.allSatisfy(\.isTranslated)
    let mayBeWrapped = elements.contains { $0.child("target")?.preservesSpace == false }
    // Once segments are joined, the lines that a printer has put each of them on would pass for the translator's.
    let trimsSegments = mayBeWrapped && parts.count > 1
    let partsInTargetOrder = parts.sorted(on: \.targetOrder)
    let targets = partsInTargetOrder.compactMap { part in trimsSegments ? part.trimmedTarget : part.target }
    return unit(
      element,
      source: parts.map(\.source).joined(),
      target: isWhole ? targets.joined() : nil,
      progress: parts.map(\.progress).first { $0 != .finished } ?? .finished,
      mayBeWrapped: mayBeWrapped)
  }

  /// One segment of a unit in version 2, or the `ignorable` text between two.
  private struct Part {
    let source: String
    let target: String?
    /// From 1. A translation may put its sentences in another order.
    let targetOrder: Int
    let progress: Progress

    init(_ element: XMLElement, at index: Int, codes: [String?: String]) {
      let isSegment = element.name == "segment"
      let targetElement = element.child("target")
      let translation = targetElement.map { text(of: $0, codes: codes) }?.nonEmpty
      source = element.child("source").map { text(of: $0, codes: codes) } ?? ""
      target = isSegment ? translation : translation ?? source
      targetOrder = targetElement?["order"].flatMap { Int($0) } ?? index + 1
      progress = isSegment ? Progress(state: element["state"] ?? "initial", qualifier: element["subState"]) : .finished
    }

    var trimmedTarget: String? {
      guard let target, target.hasPrefix("\n"), !target.trimmed.isEmpty else { return target }
      return target.trimmed
    }

    var isTranslated: Bool {
      target != nil && !isPlaceholder && progress != .rejected
    }

    private var isPlaceholder: Bool {
      progress == .unfinished && target?.repeats(source) == true && source.contains(where: \.isLetter)
    }
  }

  private static func unit(
    _ element: XMLElement, source: String, target: String?, progress: Progress, mayBeWrapped: Bool
  ) -> DeliveredUnit {
    let isUnfinished = progress == .unfinished || element["translate"] == "no"
    let isPlaceholder = target?.trimmed.isEmpty == true || (isUnfinished && target?.repeats(source) == true)
    return DeliveredUnit(
      name: element["resname"] ?? element["name"],
      id: element["id"],
      source: source,
      target: isPlaceholder || progress == .rejected ? nil : target,
      position: element.position,
      sent: element["extradata"].flatMap(SentText.init(attribute:)),
      isMarkedFinished: progress == .finished,
      mayBeWrapped: mayBeWrapped)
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
