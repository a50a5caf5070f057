/// An instance with the properties that it was made with. In a manifest, any call that the project does not define.
struct Record: Hashable {
  struct Field: Hashable {
    let label: String?
    let value: Value
  }

  let name: String
  let fields: [Field]

  subscript(label: String) -> Value? { fields.first { field in field.label == label }?.value }
}
