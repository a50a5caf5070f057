import Basics

/// A shape as a JSON Schema, for editors.
extension Shape {
  static var configurationSchema: JSON {
    let header: JSON = ["$schema": "https://json-schema.org/draft/2020-12/schema", "title": Configuration.usualPath]
    return .object(header.members + configuration.schema.members)
  }

  private var schema: JSON {
    switch self {
    case .bool: ["type": "boolean"]
    case .text: ["type": "string", "minLength": 1]
    case .textOrNull: ["type": ["string", "null"]]
    case .plainValue: ["type": ["boolean", "number", "string", "array"]]
    case .number(let range): ["type": "integer", "minimum": range.lowerBound, "maximum": range.upperBound]
    case .choice(let choices): ["enum": choices]
    case .list(let element): Self.schema(ofListOf: element)
    case .object(let fields): Self.schema(ofObjectWith: fields)
    case .map(let value, let names): Self.schema(ofMapOf: value, names: names)
    }
  }

  private static func schema(ofListOf element: Shape) -> JSON {
    let list: JSON = ["type": "array", "items": element.schema]
    if case .object = element { return list }
    return ["anyOf": [list, element.schema]]
  }

  private static func schema(ofObjectWith fields: [Field]) -> JSON {
    let properties = fields.map { field in
      JSON.Member(field.name, JSON.object([JSON.Member("description", field.help)] + field.shape.schema.members))
    }
    let schema: JSON = [
      "type": "object",
      "additionalProperties": false,
      "required": fields.filter(\.isRequired).map(\.name).nonEmpty,
      "properties": JSON.object(properties),
    ]
    return schema.withoutNulls
  }

  private static func schema(ofMapOf value: Shape, names: [String]?) -> JSON {
    let schema: JSON = [
      "type": "object",
      "additionalProperties": value.schema,
      "propertyNames": names.map { ["enum": $0] as JSON },
    ]
    return schema.withoutNulls
  }
}
