import Basics

/// Runs one function or property at a time as on a fresh install, with as much as can be known without running it.
///
/// It takes both ways at every condition that it cannot decide, and follows calls into the project's own small helpers.
/// So constants, wrappers and fallbacks are understood however they are combined.
final class Evaluator {
  let code: Codebase
  var frames: [Frame] = []
  var guards: [Guard] = []
  var findings = Findings()
  var knowledge = Knowledge()
  /// The values of constants, and of other declarations that touch no key.
  var remembered: [Site: Value] = [:]

  /// Whether the code under study runs before the user can do anything.
  var isAtLaunch = false
  /// Whether every call into the project is followed, as is worth it at launch and around a registration.
  var isThorough = false

  private var nesting = 0
  private var stepsLeftForRoot = 0
  private var stepsLeft: Int

  private static let deepestNesting = 160
  private static let stepsForOneRoot = 100_000

  init(_ code: Codebase) {
    self.code = code
    stepsLeft = 10 * Self.stepsForOneRoot + 4 * code.tokenCount
  }

  /// There is one whenever something is being evaluated.
  var frame: Frame { frames[frames.count - 1] }

  /// Once false, calls are not followed and loops are not unrolled, so that the work stays in proportion to the source.
  var canAffordMore: Bool { stepsLeftForRoot > 0 && stepsLeft > 0 }

  func site(of expression: Expression) -> Site {
    Site(file: frame.symbol.fileIndex, token: expression.token)
  }

  /// Once true, the rest of the declaration is not evaluated at all.
  private var isExhausted: Bool { stepsLeftForRoot < -Self.stepsForOneRoot }

  /// Copying a collection takes time that no step counts.
  func payForCopying(_ elementCount: Int) {
    let elementsForOneStep = 16
    stepsLeft -= elementCount / elementsForOneStep
    stepsLeftForRoot -= elementCount / elementsForOneStep
  }

  /// Takes one step, unless that would go too deep for the stack.
  @inline(__always) func step<Result>(otherwise: Result, _ work: () -> Result) -> Result {
    guard nesting < Self.deepestNesting, !isExhausted else { return otherwise }
    stepsLeft -= 1
    stepsLeftForRoot -= 1
    nesting += 1
    defer { nesting -= 1 }
    return work()
  }

  /// What the declaration does with keys, whatever it is called with.
  func study(_ root: Symbol) -> Findings {
    findings = Findings()
    stepsLeftForRoot = Self.stepsForOneRoot
    isAtLaunch = root.runsAtLaunch
    isThorough = isAtLaunch || root.suppliesDefaults

    let rootFrame = Frame(root)
    for parameter in root.parameters {
      rootFrame.locals[parameter.name] = Value.parameter.declared(as: parameter.type)
      if root.declaration.kind == .macro { rootFrame.locals["#" + parameter.name] = .parameter }
    }
    let result = inFrame(rootFrame) { root.declaration.isCallable ? runBody() : studyProperty(root) }
    if isExhausted, root.suppliesDefaults {
      findings.bulkRegistrations.append(
        BulkRegistration(source: .unknown, suite: .unnamed, place: code.place(of: root.site)))
    }
    findings.conclude(about: root, giving: result)
    return findings
  }

  private func studyProperty(_ property: Symbol) -> Value {
    guard property.declaration.kind != .macro else { return runBody() }
    let initial = property.value.map { value(of: $0, as: property.typeNames) }
    readPropertyWrappers(of: property, initialValue: initial)
    let computed = runBody()
    return (initial ?? computed).declared(as: property.typeNames)
  }

  func inFrame(_ inner: Frame, _ work: () -> Value) -> Value {
    inner.guardCountOutside = guards.count
    frames.append(inner)
    let result = work()
    frames.removeLast()
    guards.removeLast(guards.count - inner.guardCountOutside)
    frames.last?.trail.add(inner.trail)
    return result
  }

  /// Where a reader would look for an access: in the function that names the key, not in the wrapper that it calls.
  func place(ofKeyNamedAt naming: Site?) -> Place {
    let namingFrame = naming.flatMap { site in frames.last { $0.symbol.contains(site) } }
    guard let naming, let namingFrame else {
      return code.place(of: Site(file: frame.symbol.fileIndex, token: frame.currentCall))
    }
    return code.place(of: Site(file: naming.file, token: max(naming.token, namingFrame.currentCall)))
  }
}

extension Symbol {
  private static let launchLabels: WordSet = [
    "didFinishLaunchingWithOptions", "willFinishLaunchingWithOptions", "willConnectTo", "willConnectToSession",
  ]
  /// The names that a function which runs at launch can have.
  static let launchNames = [
    "main", "%ctor", "applicationDidFinishLaunching", "initialize", "load", "init", "application", "scene",
  ]

  var runsAtLaunch: Bool {
    guard declaration.isCallable else { return false }
    switch word {
    case "main", "%ctor", "applicationDidFinishLaunching": return true
    case "initialize", "load": return file.source[declaration.range.lowerBound].is("+")
    case "init": return declaration.owner?.isApp == true
    case "application", "scene": return has(any: Self.launchLabels, in: \.parameters)
    default: return false
    }
  }

  /// Whether it registers defaults, or takes them from a page's rows.
  var suppliesDefaults: Bool {
    let source = file.source
    return declaration.range.contains { index in
      let word = source[index].word
      let isSwiftRegistration = word == "register" && source.has("defaults", at: index + 2)
      return word == "registerDefaults" || word == "DefaultValue" || isSwiftRegistration
    }
  }

  /// The names in a property's type.
  var typeNames: [String] {
    declaration.type.map(file.source.names) ?? []
  }
}
