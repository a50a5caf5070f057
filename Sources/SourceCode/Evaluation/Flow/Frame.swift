/// One call that is under way.
final class Frame {
  /// What a name stands for inside a function.
  struct Variable {
    let cell: Cell
    /// The names in its type.
    var type: [String] = []
    var isMutable = false
    /// Set for a local function, and for a constant that holds a closure.
    var function: LocalFunction?
  }

  struct LocalFunction {
    let closure: Closure
    /// How many scopes were open where it was declared. It sees no others.
    let scopeCount: Int
  }

  /// The function, property or macro that is called.
  let symbol: Symbol
  /// Calls that mean the same property or global by one name have the same number here.
  let realm: Int
  /// The variables of each open block, from the outermost to the innermost.
  var scopes: [[String: Variable]] = []
  /// What `self` is, where the caller knows.
  var receiver: Value?
  /// The variable whose new value is being evaluated.
  var assignmentTarget: String?
  /// In a manifest, the types that the argument which is being evaluated can have.
  var expectedTypes: [String] = []
  /// The token of the call that it made last, or else of its own name.
  var currentCall: Int
  var trail = Trail()

  init(_ symbol: Symbol, realm: Int, receiver: Value? = nil) {
    self.symbol = symbol
    self.realm = realm
    self.receiver = receiver
    currentCall = symbol.declaration.nameToken
  }

  /// `#name`, which in a macro stands for the spelling of the argument `name`.
  static func stringified(_ parameterName: String) -> String { "#" + parameterName }

  func variable(named name: String) -> Variable? {
    scopes.reversed().firstResult { scope in scope[name] }
  }
}
