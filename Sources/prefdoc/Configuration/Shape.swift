import Basics

/// What a part of the configuration may hold. It checks a file, and describes itself as a JSON Schema.
indirect enum Shape: Sendable {
  struct Field: Sendable {
    let name: String
    let shape: Shape
    let help: String
    var isRequired = false

    init(_ name: String, _ shape: Shape, _ help: String, isRequired: Bool = false) {
      (self.name, self.shape, self.help, self.isRequired) = (name, shape, help, isRequired)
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
  /// An object with any names, or with only those given.
  case map(Shape, names: [String]? = nil)

  /// `name` and `position` are those of the member that holds `value`.
  func check(_ value: JSON, name: String, at position: SourcePosition?, file: String) throws(Diagnostic) {
    func wrong(_ wanted: String) -> Diagnostic { Diagnostic("\(name) must be \(wanted)", file: file, at: position) }
    switch self {
    case .bool: if value.bool == nil { throw wrong("true or false") }
    case .text: if value.string?.nonEmpty == nil { throw wrong("a string that is not empty") }
    case .textOrNull: if value.string == nil, value != .null { throw wrong("a string or null") }
    case .plainValue:
      let items = value.elements.nonEmpty ?? [value]
      if items.contains(where: { $0.string == nil && $0.bool == nil && $0.number == nil }) {
        throw wrong("a Boolean, number or string, or a list of them")
      }
    case .number(let range):
      if value.number.flatMap(Int.init(exactly:)).map(range.contains) != true {
        throw wrong("a whole number from \(range.lowerBound) to \(range.upperBound)")
      }
    case .choice(let choices):
      if !choices.contains(value.string ?? "") {
        throw wrong(choices.listed("or") + "." + didYouMean(value.string ?? "", among: choices))
      }
    case .list(let shape):
      guard case .array(let elements) = value.string == nil ? value : .array([value]) else { throw wrong("a list") }
      for element in elements {
        try shape.check(element, name: "each of \(name)", at: element.members.first?.position ?? position, file: file)
      }
    case .object(let fields):
      guard case .object(let members) = value else { throw wrong("an object") }
      try Self.check(members, names: fields.map(\.name), file: file) { name in fields.first { $0.name == name }?.shape }
      if let absent = fields.first(where: { $0.isRequired && value[$0.name] == nil }) {
        throw wrong("an object that has \(absent.name)")
      }
    case .map(let shape, let names):
      guard case .object(let members) = value else { throw wrong("an object") }
      try Self.check(members, names: names ?? [], file: file) { names?.contains($0) == false ? nil : shape }
    }
  }

  private static func check(_ members: [JSON.Member], names: [String], file: String, shape: (String) -> Shape?)
    throws(Diagnostic)
  {
    var seen = Set<String>()
    for member in members {
      guard let shape = shape(member.name) else {
        let sections = names.filter {
          if case .object(let fields) = shape($0) { fields.contains { $0.name == member.name } } else { false }
        }
        let hint =
          sections.nonEmpty.map { " It belongs inside \($0.listed("or"))." }
          ?? didYouMean(member.name, among: names).nonEmpty ?? " The keys here are \(names.listed(limit: 30))."
        throw Diagnostic("unknown key \(member.name.quoted).\(hint)", file: file, at: member.position)
      }
      guard seen.insert(member.name).inserted else {
        throw Diagnostic("\(member.name) stands twice", file: file, at: member.position)
      }
      try shape.check(member.value, name: member.name, at: member.position, file: file)
    }
  }

  var schema: JSON {
    switch self {
    case .bool: return ["type": "boolean"]
    case .text: return ["type": "string", "minLength": 1]
    case .textOrNull: return ["type": ["string", "null"]]
    case .plainValue: return ["type": ["boolean", "number", "string", "array"]]
    case .number(let range): return ["type": "integer", "minimum": range.lowerBound, "maximum": range.upperBound]
    case .choice(let choices): return ["enum": choices]
    case .list(let shape):
      let list: JSON = ["type": "array", "items": shape.schema]
      if case .object = shape { return list }
      return ["anyOf": [list, shape.schema]]
    case .object(let fields):
      let properties = fields.map {
        JSON.Member($0.name, JSON.object([.init("description", $0.help)] + $0.shape.schema.members))
      }
      let required = fields.filter(\.isRequired).map(\.name).nonEmpty.map { [JSON.Member("required", $0)] } ?? []
      return .object(
        [.init("type", "object"), .init("additionalProperties", false)] + required + [
          .init("properties", JSON.object(properties))
        ])
    case .map(let shape, let names):
      let limit = names.map { [JSON.Member("propertyNames", ["enum": $0] as JSON)] } ?? []
      return .object([.init("type", "object"), .init("additionalProperties", shape.schema)] + limit)
    }
  }
}
