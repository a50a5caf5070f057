/// A case of a Swift enum.
struct EnumCase: Hashable {
  let typeName: String
  let name: String
  let rawValue: Literal?
  var namedAt: TokenLocation

  func isSameCase(as other: EnumCase) -> Bool { typeName == other.typeName && name == other.name }
}
