import Basics

/// What the evaluator asks about a declaration, and can tell from its tokens alone.
extension Symbol {
  /// The names that a function which runs at launch can have.
  static let launchNames = [
    "main", "%ctor", "applicationDidFinishLaunching", "initialize", "load", "init", "application", "scene",
  ]
  /// The labels that tell a delegate's launch method from its other methods called `application` or `scene`.
  private static let launchLabels: WordSet = [
    "didFinishLaunchingWithOptions", "willFinishLaunchingWithOptions", "willConnectTo", "willConnectToSession",
  ]

  /// Whether the system calls it before the user can do anything.
  var runsAtLaunch: Bool {
    guard declaration.isCallable else { return false }
    if !isSwift, has(any: ["constructor"], in: \.type) { return true }
    switch word {
    case "main", "%ctor", "applicationDidFinishLaunching": return true
    case "initialize", "load": return isClassMethod
    case "init": return declaration.owner?.isApp == true || ownerName?.hasSuffix("AppDelegate") == true
    case "application", "scene": return has(any: Self.launchLabels, in: \.parameters)
    default: return false
    }
  }

  /// Whether it starts with Objective-C's `+`.
  private var isClassMethod: Bool { file.source[declaration.range.lowerBound].is("+") }

  /// Whether it registers defaults, or takes them from a page's rows.
  var suppliesDefaults: Bool {
    let source = file.source
    return declaration.range.contains { index in
      let word = source[index].word
      let isSwiftRegistration = word == "register" && source.has("defaults", at: index + 2)
      return isSwiftRegistration || word == "registerDefaults" || word == "DefaultValue"
    }
  }

  /// The name by which code calls it. For an initializer, that is its type's.
  var nameInCalls: String {
    guard isSwift, word == "init", let ownerName else { return name }
    return ownerName
  }

  /// Whether it is a member of a type that a read can have, as in `extension Optional`.
  var extendsScalar: Bool {
    guard let ownerName else { return false }
    return ScalarType(names: [ownerName]) != nil || ["Optional", "Comparable", "Numeric"].contains(ownerName)
  }

  /// Whether it stands in an extension of one of the project's protocols.
  func extendsProtocol(in code: Codebase) -> Bool {
    guard let owner = declaration.owner, owner.kind == .extension else { return false }
    return code.kinds(ofType: owner.name).contains(.protocol)
  }

  /// Whether it is a member of a store's type, as in `extension UserDefaults`.
  var extendsStore: Bool { Evaluator.isStoreType(Array(ifPresent: ownerName)) }

  /// Whether a Swift property belongs to each instance of its type.
  var isInstanceProperty: Bool {
    isSwift && owner != nil && !declaration.isCase && !hasModifier("static") && !hasModifier("class")
  }

  /// Whether the word stands before its name, as `static` or `override` do.
  func hasModifier(_ modifier: Word) -> Bool {
    let tokensBeforeName = declaration.range.lowerBound..<declaration.nameToken
    return tokensBeforeName.contains { index in file.source[index].is(modifier) }
  }

  /// Whether it has a value or a body, which a declaration in a header has not.
  var isDefinition: Bool {
    guard declaration.owner?.kind != .protocol else { return false }
    return declaration.isCase || declaration.value != nil || declaration.body != nil || hasPropertyWrapper
  }

  /// Whether it has an initial value other than nil.
  var isDeclaredWithObject: Bool {
    guard let value else { return false }
    if case .null = value.form { return false }
    return true
  }

  /// Whether code runs each time that it is used: it is a macro, or a property with accessors and no initial value.
  var isComputed: Bool {
    if isMacro { return true }
    return declaration.value == nil && !statements.isEmpty
  }
}
