/// A place that holds a value.
enum Cell: Hashable {
  case local(Int)
  /// A property or global, which code out of sight can change too. The realm is that of the call that assigned it.
  case shared(name: String, realm: Int)
  /// It is there once every way through the code has registered the key.
  case registration(key: String)

  var sharedName: String? {
    guard case .shared(let name, _) = self else { return nil }
    return name
  }
}

/// What every variable holds at one point of one way through the code. A shared cell is there only once it is assigned.
struct Memory: Equatable {
  var values: [Cell: Value] = [:]

  subscript(cell: Cell) -> Value? {
    get { values[cell] }
    set { values[cell] = newValue }
  }
}
