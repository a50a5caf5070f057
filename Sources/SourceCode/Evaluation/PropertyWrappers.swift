import Basics

/// `@AppStorage("key") var name = value`, and wrappers of the same shape.
extension Evaluator {
  private static let keyLabels: Set<String?> = [nil, "key", "forKey", "name"]

  func readPropertyWrappers(of property: Symbol, initialValue: Value?) {
    let source = property.file.source
    for attribute in property.wrapperAttributes where source.opens(.round, at: attribute + 1) {
      let parser = Parser(property.declaration.range, in: property.file)
      let call = Call(
        receiver: nil, name: source.text(at: attribute), arguments: parser.arguments(in: source.inside(attribute + 1)))
      let arguments = call.arguments.map { argument in
        let isDefault = argument.label.map(Self.isDefaultLabel) == true
        let expectedType = argument.label == "store" ? ["UserDefaults"] : []
        return value(of: argument.value, as: isDefault ? property.typeNames : expectedType)
      }
      let labeled = zip(call.arguments, arguments).map { written, value in (label: written.label, value: value) }
      let keyArgument = labeled.first { Self.keyLabels.contains($0.label) && $0.value.text != nil }
      guard let key = keyArgument?.value else { continue }

      frame.currentCall = attribute
      let suite = arguments.firstResult(of: \.suite) ?? suite(ofWrapper: call)
      guard let setting = read(key, from: suite, whenUnset: .null).setting else { continue }
      let labeledDefault = labeled.first { $0.label.map(Self.isDefaultLabel) == true }?.value
      // Without a label, a second argument is the default too.
      let secondArgument = call.arguments[safe: 1]?.label == nil ? arguments[safe: 1] : nil
      if let fallback = labeledDefault ?? initialValue ?? secondArgument { _ = falling(setting, backTo: fallback) }
    }
  }

  private func suite(ofWrapper call: Call) -> Suite {
    guard call.name == "@AppStorage" else { return knowledge.knows(.propertyWrapper(call.name)) ? .unnamed : .untraced }
    return call.arguments.contains { $0.label == "store" } ? .unnamed : .standard
  }
}

extension Symbol {
  private static let attributesWithoutStorage: WordSet = [
    "@objc", "@available", "@MainActor", "@nonobjc", "@IBOutlet", "@IBInspectable", "@NSManaged", "@SceneStorage",
  ]

  /// The tokens of a Swift property's attributes, without those of the language.
  fileprivate var wrapperAttributes: [Int] {
    guard file.language == .swift else { return [] }
    let source = file.source
    return source.outermost(in: declaration.range.lowerBound..<declaration.nameToken).filter { index in
      source.isAttribute(at: index) && !Self.attributesWithoutStorage.has(source[index])
    }
  }

  var hasPropertyWrapper: Bool { !wrapperAttributes.isEmpty }
}
