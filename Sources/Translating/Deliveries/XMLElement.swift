import Basics
import CPrefdocExpat
import PropertyLists

/// An element of any XML document, as Expat reads it. Names have no namespace.
final class XMLElement {
  enum Node {
    case text(Bytes)
    case element(XMLElement)
  }

  let name: String
  let attributes: [String: String]
  let position: SourcePosition
  /// Whether `xml:space="preserve"` holds here, from this element or one around it.
  let preservesSpace: Bool
  fileprivate(set) var nodes: [Node] = []

  fileprivate init(name: String, attributes: [String: String], position: SourcePosition, parent: XMLElement?) {
    self.name = name
    self.attributes = attributes
    self.position = position
    preservesSpace = attributes["space"].map { $0 == "preserve" } ?? parent?.preservesSpace ?? false
  }

  var children: [XMLElement] {
    nodes.compactMap { node in
      guard case .element(let element) = node else { return nil }
      return element
    }
  }

  func child(_ name: String) -> XMLElement? {
    children.first { $0.name == name }
  }

  /// Nil where it is absent or empty.
  subscript(attribute: String) -> String? { attributes[attribute]?.nonEmpty }

  /// Reads nothing but `text`, which is UTF-8: a document that declares an entity is refused.
  static func parse(_ text: Bytes, file: String) throws(Diagnostic) -> XMLElement {
    guard let parser = XML_ParserCreateNS("UTF-8", CChar(TreeBuilder.namespaceSeparator)) else {
      throw Diagnostic("there is not enough memory to read it", file: file)
    }
    defer { XML_ParserFree(parser) }
    return try TreeBuilder(parser, file: file).root(of: text)
  }
}

/// Turns Expat's events into elements.
private final class TreeBuilder {
  static let namespaceSeparator = UInt8(ascii: " ")

  private let parser: XML_Parser
  private let file: String
  private var openElements: [XMLElement] = []
  private var root: XMLElement?
  private var elementCount = 0
  private var refusal: Diagnostic?

  init(_ parser: XML_Parser, file: String) {
    self.parser = parser
    self.file = file
  }

  func root(of text: Bytes) throws(Diagnostic) -> XMLElement {
    setHandlers()
    let isWhole: Int32 = 1
    let status = text.withUnsafeBytes { buffer in
      XML_Parse(parser, buffer.bindMemory(to: CChar.self).baseAddress, Int32(clamping: buffer.count), isWhole)
    }
    if let refusal { throw refusal }
    guard status == XML_STATUS_OK, let root else { throw Diagnostic(syntaxError, file: file, at: position) }
    return root
  }

  private var syntaxError: String {
    let code = XML_GetErrorCode(parser)
    let endsEarly = [XML_ERROR_NO_ELEMENTS, XML_ERROR_UNCLOSED_TOKEN, XML_ERROR_PARTIAL_CHAR].contains(code)
    return endsEarly ? "the XML is cut short" : "the XML is damaged: " + String(cString: XML_ErrorString(code))
  }

  private var position: SourcePosition {
    SourcePosition(line: Int(XML_GetCurrentLineNumber(parser)), column: Int(XML_GetCurrentColumnNumber(parser)) + 1)
  }

  /// C calls these, so they can capture nothing, and find the builder through Expat's pointer.
  private func setHandlers() {
    XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
    XML_SetStartElementHandler(parser) { data, name, attributes in
      TreeBuilder.at(data)?.open(name, attributes: attributes)
    }
    XML_SetEndElementHandler(parser) { data, _ in
      _ = TreeBuilder.at(data)?.openElements.popLast()
    }
    XML_SetCharacterDataHandler(parser) { data, start, count in
      let bytes = Bytes(UnsafeRawBufferPointer(start: start, count: Int(count)))
      TreeBuilder.at(data)?.openElements.last?.nodes.append(.text(bytes))
    }
    XML_SetEntityDeclHandler(parser) { data, _, _, _, _, _, _, _, _ in
      TreeBuilder.at(data)?.refuse("the XML declares an entity, which prefdoc does not allow")
    }
    XML_SetSkippedEntityHandler(parser) { data, _, _ in
      TreeBuilder.at(data)?.refuse("the XML uses an entity that it does not define")
    }
  }

  private static func at(_ data: UnsafeMutableRawPointer?) -> TreeBuilder? {
    data.map { Unmanaged<TreeBuilder>.fromOpaque($0).takeUnretainedValue() }
  }

  /// `attributes` has names and values in turn, and ends with nil.
  private func open(_ name: UnsafePointer<CChar>?, attributes: UnsafeMutablePointer<UnsafePointer<CChar>?>?) {
    elementCount += 1
    guard openElements.count < Limits.nesting else { return refuse("elements are nested deeper than the limit of 256") }
    guard elementCount <= Limits.values else { return refuse("there are more elements than the limit of 2,000,000") }

    var values: [String: String] = [:]
    var index = 0
    while let attribute = attributes?[index], let value = attributes?[index + 1] {
      values[Self.localName(attribute)] = String(cString: value)
      index += 2
    }
    let element = XMLElement(
      name: name.map(Self.localName) ?? "", attributes: values, position: position, parent: openElements.last)
    openElements.last?.nodes.append(.element(element))
    openElements.append(element)
    root = root ?? element
  }

  private static func localName(_ name: UnsafePointer<CChar>) -> String {
    String(cString: name).split(on: Unicode.Scalar(namespaceSeparator)).last ?? ""
  }

  private func refuse(_ message: String) {
    refusal = refusal ?? Diagnostic(message, file: file, at: position)
    let isResumable: XML_Bool = 0
    XML_StopParser(parser, isResumable)
  }
}
