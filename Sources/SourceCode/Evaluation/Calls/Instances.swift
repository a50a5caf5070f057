import Basics

/// Making an instance of one of the project's types.
extension Evaluator {
  /// The instance that an initializer has made, with the constants that it has given a value.
  func instanceAfterInitializer(_ initializer: Symbol) -> Value {
    let type = initializer.nameInCalls
    // It may have chosen an enum's case, or called another initializer.
    if let made = value(in: sharedCell(named: "self")) { return resolvedAsValue(made) }
    let kinds = code.kinds(ofType: Word(type))
    guard !kinds.contains(.enum), kinds != [.extension] else { return .unknown }

    // What may be nil has no properties to rely on.
    let isFailable = initializer.file.source.has("?", at: initializer.declaration.nameToken + 1)
    guard !isFailable else { return .type(type) }

    let fields = storedProperties(of: type).compactMap { property -> Record.Field? in
      guard keepsItsValue(property), let assigned = value(in: sharedCell(named: property.name)) else { return nil }
      return Record.Field(label: property.name, value: assigned.keyRead == nil ? asElement(assigned) : .unknown)
    }
    return fields.isEmpty ? .type(type) : .record(Record(name: type, fields: fields))
  }

  /// What a call makes that has no initializer in the source to follow. Nil for any other call.
  func instance(madeBy call: EvaluatedCall) -> Value? {
    guard frame.symbol.isSwift, let type = call.initializedType else { return nil }
    if call.syntax.arguments.only?.label == "rawValue", code.kinds(ofType: Word(type)) != [.struct] {
      return enumCase(of: type, withRawValue: call[0])
    }
    guard code.kinds(ofType: Word(type)).contains(.struct) else { return nil }

    // Swift gives a struct an initializer with an argument for each of its properties.
    let properties = storedProperties(of: type).keyed(by: \.name)
    let labels = call.syntax.arguments.map(\.label)
    guard labels.allSatisfy({ label in properties[label ?? ""] != nil }) else { return nil }
    let fields = call.labeledArguments.compactMap { label, argument -> Record.Field? in
      guard let property = properties[label ?? ""] else { return nil }
      if let keyRead = argument.keyRead { noteStoring(keyRead, inProperty: property.name) }
      guard keepsItsValue(property), argument.keyRead == nil else { return nil }
      return Record.Field(label: label, value: asElement(typed(argument, as: property.typeNames)))
    }
    return .record(Record(name: type, fields: fields))
  }

  private func storedProperties(of type: String) -> [Symbol] {
    let mostMembers = 500
    guard code.countOfMembers(of: Word(type)) <= mostMembers else { return [] }
    let members = code.members(of: Word(type))
    payForCopying(members.count)
    let properties = members.filter { member in member.isInstanceProperty && !member.declaration.isCallable }
    return properties.filter { property in !property.isComputed }
  }

  private func keepsItsValue(_ property: Symbol) -> Bool {
    guard !property.hasPropertyWrapper else { return false }
    return property.declaration.kind == .constant || !code.changes.isChangedAfterInitializer(property, in: code)
  }

  /// `Mode(rawValue: stored)` is in the same terms as what is stored, and is nil if no case has that value.
  private func enumCase(of type: String, withRawValue rawValue: Value) -> Value {
    let cases = cases(ofEnum: type)?.map(definedValue)
    let areAllKnown = cases?.allSatisfy { enumCase in enumCase.literal != nil } == true
    guard let keyRead = rawValue.keyRead else {
      guard let literal = rawValue.literal, areAllKnown else { return rawValue == .parameter ? .parameter : .unknown }
      return cases?.first { enumCase in enumCase.literal == literal } ?? .null
    }
    guard case .literal(let literal) = keyRead.whenUnset else { return rawValue }
    guard areAllKnown else {
      // Code gives a read a fallback that is one of the cases, and no enum has a case for an empty text.
      if literal == .text("") { return .keyRead(keyRead.with(.null)) }
      return keyRead.awaitsDefault ? derived(from: [rawValue]) : rawValue
    }
    if cases?.contains(where: { enumCase in enumCase.literal == literal }) == true { return rawValue }
    findings.keysTestedForEmptiness.insert(keyRead.key)
    return .keyRead(keyRead.with(.null))
  }
}
