import Basics

/// Puts a YAML document together. An alias shares its anchor's value, but counts as if it were written out.
struct YAMLBuilder {
  private struct Node {
    let value: JSON
    /// About the bytes that it would take without aliases.
    let size: Int
    var height = 0
    /// How a scalar is spelled, which names a key even where it means true or false.
    var spelling: String?
  }

  private struct OpenCollection {
    let isMapping: Bool
    let anchor: String?
    /// In a mapping, keys and values take turns.
    var children: [Node] = []
  }

  /// Of the event at hand.
  var position = SourcePosition.start
  /// Set once its last event is in.
  private(set) var document: JSON?

  private let file: String
  private let largestSize: Int
  private var open: [OpenCollection] = []
  private var anchored: [String: Node] = [:]
  private var aliasedSize = 0

  private static let flags = ["true": true, "yes": true, "on": true, "false": false, "no": false, "off": false]

  init(file: String, byteCount: Int) {
    self.file = file
    largestSize = (1 << 20) + 4 * byteCount
  }

  mutating func add(scalar text: String, isPlain: Bool, anchor: String?) throws(Diagnostic) {
    let flag = isPlain && text.utf8.count <= 5 ? Self.flags[text.lowercased()] : nil
    let value = flag.map(JSON.bool) ?? .string(text)
    try add(Node(value: value, size: text.utf8.count + 1, spelling: text), anchor: anchor)
  }

  mutating func add(aliasOf anchor: String) throws(Diagnostic) {
    guard let node = anchored[anchor] else {
      throw fault("the YAML is damaged: the alias \(anchor.quoted) has no anchor before it", kind: .syntax)
    }
    aliasedSize += node.size
    guard aliasedSize <= largestSize else {
      throw fault("its YAML aliases expand past the size limit", kind: .limit)
    }
    try add(node, anchor: nil)
  }

  mutating func begin(isMapping: Bool, anchor: String?) throws(Diagnostic) {
    open.append(OpenCollection(isMapping: isMapping, anchor: anchor))
    try requireRoom(forHeight: 0)
  }

  mutating func end() throws(Diagnostic) {
    guard let collection = open.popLast() else { return }
    let children = collection.children
    let node = Node(
      value: collection.isMapping ? Self.mapping(of: children) : .array(children.map(\.value)),
      size: children.map(\.size).reduce(1, +),
      height: (children.map(\.height).max() ?? 0) + 1)
    try add(node, anchor: collection.anchor)
  }

  private mutating func add(_ node: Node, anchor: String?) throws(Diagnostic) {
    try requireRoom(forHeight: node.height)
    if let anchor { anchored[anchor] = node }
    if open.isEmpty {
      document = node.value
    } else {
      open[open.count - 1].children.append(node)
    }
  }

  private func requireRoom(forHeight height: Int) throws(Diagnostic) {
    guard open.count + height > Limits.nesting else { return }
    throw fault("values are nested more than \(Limits.nesting) deep", kind: .limit)
  }

  /// `<<` brings in the keys of other mappings. The mapping's own win, and then those of the first.
  private static func mapping(of children: [Node]) -> JSON {
    var own: [JSON.Member] = []
    var merged: [JSON.Member] = []
    for index in stride(from: 1, to: children.count, by: 2) {
      guard let key = children[index - 1].spelling else { continue }
      let value = children[index].value
      if key == "<<" {
        merged += value.members + value.elements.flatMap(\.members)
      } else {
        own.append(JSON.Member(key, value))
      }
    }
    let lastOfEachKey = own.reversed().distinct(by: \.name).reversed()
    return .object((lastOfEachKey + merged).distinct(by: \.name))
  }

  private func fault(_ message: String, kind: Diagnostic.Kind) -> Diagnostic {
    Diagnostic(message, kind: kind, at: Place(file, at: position))
  }
}
