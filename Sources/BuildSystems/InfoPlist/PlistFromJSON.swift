import Basics
import PropertyLists

extension PlistValue {
  /// A number stays as it is spelled, as in an OpenStep file, so the version 1.10 is not 1.1. Null is empty text.
  init(_ json: JSON) {
    switch json {
    case .null: self = .string("")
    case .bool(let flag): self = .bool(flag)
    case .number(let text), .string(let text): self = .string(text)
    case .array(let elements): self = .array(elements.map { element in PlistNode(PlistValue(element)) })
    case .object(let members):
      self = .dictionary(PlistDictionary(pairs: members.map { member in (member.name, PlistValue(member.value)) }))
    }
  }
}
