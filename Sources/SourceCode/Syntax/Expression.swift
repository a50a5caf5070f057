/// An expression of any of the languages, in as much detail as following a key needs. Casts are left out.
final class Expression {
  enum Form {
    case literal(Literal)
    case null
    case name(String)
    /// The base is nil in Swift's `.name`.
    case member(of: Expression?, String)
    case call(Call)
    case dictionary([(key: Expression, value: Expression)])
    case list([Expression])
    /// Texts and interpolations, or C strings and macros side by side.
    case joinedText([Expression])
    case prefix(String, Expression)
    case infix(String, Expression, Expression)
    case conditional(Expression, then: Expression, otherwise: Expression)
    case assignment(to: Expression, Expression)
    /// Swift's `let name = value` as a condition.
    case binding(String, Expression)
    case closure(parameters: [String], [Statement])
    /// Something that is not understood, with the parts of it that are.
    case other([Expression])
  }

  let form: Form
  /// The index of the token that stands for it: a literal, or the name of a member or function.
  let token: Int

  init(_ form: Form, at token: Int) {
    self.form = form
    self.token = token
  }

  /// The name of the variable, property or getter that the expression ends in.
  var lastName: String? {
    switch form {
    case .name(let name), .member(_, let name): name
    case .call(let call): call.name
    default: nil
    }
  }

  var isSelf: Bool {
    guard case .name(let name) = form else { return false }
    return name == "self" || name == "Self"
  }
}

/// A function call, an Objective-C message or a subscript.
struct Call {
  struct Argument {
    let label: String?
    let value: Expression
  }

  static let subscriptName = "subscript"

  let receiver: Expression?
  /// Of a message, the first part of its selector. The other parts are labels.
  let name: String
  var arguments: [Argument]

  /// The name and labels in lower case, which is the same for `boolForKey:` and `bool(forKey:)`.
  var selector: String {
    let firstPart = name + (arguments.first?.label ?? "")
    return ([firstPart] + arguments.dropFirst().map { $0.label ?? "" }).joined(separator: ":").lowercased()
  }
}

/// A statement, in as much detail as following a key needs.
enum Statement {
  case expression(Expression)
  /// `type` holds the names in its type.
  case declaration(String, type: [String], value: Expression?)
  /// `if`, and `guard` with nothing in `then`. All the conditions must hold.
  case branch(conditions: [Expression], then: [Statement], otherwise: [Statement])
  case loop(variables: [String], over: Expression, body: [Statement])
  /// Statements that may or may not run, such as the cases of a `switch`.
  case uncertain([Statement])
  case block([Statement])
  /// A statement whose conditions ask about the device, the system or the build.
  indirect case varying(Statement)
  case `return`(Expression?)
  /// `break`, `continue` or `throw`.
  case jump
}
