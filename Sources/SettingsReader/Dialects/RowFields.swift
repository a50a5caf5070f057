import Basics
import PropertyLists
import SettingsGraph

/// Reading a row's keys into the model, in the ways that both dialects share.
extension Row {
  init(index: Int, node: PlistNode, inherited: PlistDictionary? = nil) {
    var properties = node.value.dictionary ?? PlistDictionary()
    if let inherited {
      properties = PlistDictionary(inherited.entries.filter { !properties.has($0.key) } + properties.written)
    }
    self.init(index: index, position: node.position, properties: properties)
    if node.value.dictionary == nil {
      codeNotes.append("This entry is no dictionary: \(node.value.literal.excerpt()).")
    }
  }

  func flag(_ key: String) -> Bool { properties[key]?.isTrue ?? false }
  func string(_ key: String) -> String? { properties[key]?.text?.nonEmpty }
  func number(_ key: String) -> Double? { properties[key]?.number.flatMap { $0.isFinite ? $0 : nil } }

  mutating func addText(_ key: String, as role: TextRole, prefix: String = "") {
    if let entry = properties.entry(key) { addText(entry.node, field: prefix + key, as: role) }
  }

  mutating func addText(_ node: PlistNode, field: String, as role: TextRole, item: Int = 0) {
    guard let source = node.value.text?.nonEmpty else { return }
    texts.append(TextUse(field: field, role: role, item: item, source: source, position: node.position))
  }

  mutating func addTexts(_ key: String, as role: TextRole, prefix: String = "") {
    for (item, node) in (properties[key]?.nodes ?? []).enumerated() {
      addText(node, field: "\(prefix)\(key)/\(item)", as: role, item: item)
    }
  }

  /// `parts` are the keys of the title, the text, the confirm button and the cancel button.
  mutating func addSheet(_ key: String, parts: [String], item: Int = 0) {
    for (part, role) in zip(parts, [TextRole.sheetTitle, .sheetPrompt, .sheetConfirm, .sheetCancel]) {
      if let entry = properties[key]?.dictionary?.entry(part) {
        addText(entry.node, field: "\(key)/\(part)", as: role, item: item)
      }
    }
  }

  mutating func addImage(_ key: String, at place: ImageReference.Place, belongsInBundle: Bool = true) {
    guard let name = string(key) ?? properties[key]?.dictionary?["name"]?.string,
      !appearance.images.contains(where: { $0.place == place })
    else { return }
    appearance.images.append(
      ImageReference(
        place, name: name, position: position(of: key), belongsInBundle: belongsInBundle && !name.isAbsolutePath))
  }

  mutating func add(_ trait: Appearance.Trait, if holds: Bool) {
    if holds { appearance.traits.append(trait) }
  }
}
