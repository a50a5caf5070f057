import Basics

/// What a part of the configuration may hold.
indirect enum Shape: Sendable {
  /// A member of an object.
  struct Field: Sendable {
    let name: String
    let shape: Shape
    let help: String
    let isRequired: Bool

    init(_ name: String, _ shape: Shape, _ help: String, isRequired: Bool = false) {
      self.name = name
      self.shape = shape
      self.help = help
      self.isRequired = isRequired
    }
  }

  case bool, text, textOrNull
  /// A Boolean, number or string, or a list of them.
  case plainValue
  case number(ClosedRange<Int>)
  case choice([String])
  /// A list; a single string counts as a list of one.
  case list(Shape)
  case object([Field])
  /// An object whose members are all alike. It has any names, or only those given.
  case map(Shape, names: [String]? = nil)

  /// `name` and `place` are those of the member that holds `value`.
  func check(_ value: JSON, name: String, at place: Place) throws(Diagnostic) {
    if let wanted = expectation(unmetBy: value) { throw Diagnostic("\(name) must be \(wanted)", at: place) }
    switch self {
    case .list(let shape):
      let elements = value.string == nil ? value.elements : [value]
      for element in elements {
        let position = element.members.first?.position ?? place.position
        try shape.check(element, name: "each of \(name)", at: Place(place.file, at: position))
      }
    case .object(let fields):
      try Self.check(value.members, against: fields, file: place.file)
      if let absent = fields.first(where: { $0.isRequired && value[$0.name] == nil }) {
        throw Diagnostic("\(name) must be an object that has \(absent.name)", at: place)
      }
    case .map(let shape, let names):
      let fields = (names ?? value.members.map(\.name)).map { Field($0, shape, "") }
      try Self.check(value.members, against: fields, file: place.file)
    case .bool, .text, .textOrNull, .plainValue, .number, .choice:
      break
    }
  }

  /// What the value should be, in words. Nil if it is that, whatever stands inside it.
  private func expectation(unmetBy value: JSON) -> String? {
    switch (self, value) {
    case (.bool, .bool), (.textOrNull, .string), (.textOrNull, .null): nil
    case (.list, .array), (.list, .string), (.object, .object), (.map, .object): nil
    case (.text, .string(let text)) where !text.isEmpty: nil
    case (.plainValue, _) where (value.elements.nonEmpty ?? [value]).allSatisfy(\.isPlain): nil
    case (.number(let range), _) where value.number.flatMap(Int.init(exactly:)).map(range.contains) == true: nil
    case (.choice(let choices), .string(let text)) where choices.contains(text): nil

    case (.bool, _): "true or false"
    case (.text, _): "a string that is not empty"
    case (.textOrNull, _): "a string or null"
    case (.plainValue, _): "a Boolean, number or string, or a list of them"
    case (.number(let range), _): "a whole number from \(range.lowerBound) to \(range.upperBound)"
    case (.choice(let choices), _): "\(choices.listed("or")).\(didYouMean(value.string ?? "", among: choices))"
    case (.list, _): "a list"
    case (.object, _), (.map, _): "an object"
    }
  }

  private static func check(_ members: [JSON.Member], against fields: [Field], file: String) throws(Diagnostic) {
    let fieldsByName = fields.keyed(by: \.name)
    var seen = Set<String>()
    for member in members {
      let place = Place(file, at: member.position)
      guard let field = fieldsByName[member.name] else {
        throw Diagnostic("unknown entry \(member.name.quoted).\(hint(for: member.name, among: fields))", at: place)
      }
      guard seen.insert(member.name).inserted else { throw Diagnostic("\(member.name) appears twice", at: place) }
      try field.shape.check(member.value, name: member.name, at: place)
    }
  }

  private static func hint(for unknownName: String, among fields: [Field]) -> String {
    let sectionsThatHaveIt = fields.filter { field in
      guard case .object(let inner) = field.shape else { return false }
      return inner.contains { $0.name == unknownName }
    }
    if !sectionsThatHaveIt.isEmpty { return " It belongs inside \(sectionsThatHaveIt.map(\.name).listed("or"))." }
    let names = fields.map(\.name)
    return didYouMean(unknownName, among: names).nonEmpty ?? " Valid entries here: \(names.listed(limit: 30))."
  }
}

extension JSON {
  fileprivate var isPlain: Bool { string != nil || bool != nil || number != nil }
}
