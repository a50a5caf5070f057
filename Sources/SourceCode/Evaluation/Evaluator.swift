import Basics

/// Works out what one function or property does on a fresh install, as far as that can be known without running it.
///
/// It takes both ways at every condition that it cannot decide, and follows calls into the project's own helpers.
/// So constants, wrappers and fallbacks are understood however they are combined.
///
/// **What is not modeled loses the value.** A value that goes into such a construct is handed to `lose`, a variable
/// that the construct can reach is spoiled, and its result is unknown.
///
/// The declaration that `study` is given is called the root. Evaluating has side effects: it adds to `findings` and
/// changes `memory`, so its order matters.
final class Evaluator {
  let code: Codebase
  /// The keys of the bundle.
  let wantedKeys: Set<String>
  /// Set where the code is a manifest, whose calls into its tool's library are kept as records.
  let manifestLibrary: ManifestLibrary?

  /// The calls that are under way, from the root's to the innermost.
  var frames: [Frame] = []
  var memory = Memory()
  /// Variables that code which runs at another time may change, so that no value in them lasts.
  var volatileCells: Set<Cell> = []
  /// What must hold for the current statement to run, from the outermost condition to the innermost.
  var guards: [Guard] = []
  /// Where a jump from the current statement can lead, from the outermost place to the innermost.
  var landings: [Landing] = []
  /// What the study of the current root has found so far.
  var findings = Findings()
  /// What earlier studies have shown about the project's names.
  var knowledge = Knowledge()
  /// The values of constants, and of other declarations that touch no key.
  var remembered: [TokenLocation: Value] = [:]

  /// By name, for those that were asked about.
  var macrosWithExposedOperator: [String: Bool] = [:]

  /// Whether the code under study runs before the user can do anything.
  var isAtLaunch = false
  /// Whether every call into the project is followed. That is worth its time at launch and around a registration.
  var isThorough = false

  private var lastNumber = 0
  private var nesting = 0
  private var stepsLeftForRoot = 0
  /// How many more the root's own statements get, once it can afford no call.
  private var stepsOfGrace = 0
  /// For all roots together.
  private var stepsLeft: Int

  private static let deepestNesting = 200
  private static let stepsForOneRoot = 100_000
  private static let stepsForOneToken = 4
  private static let elementsCopiedInOneStep = 16

  init(_ code: Codebase, wantedKeys: Set<String> = [], manifestLibrary: ManifestLibrary? = nil) {
    self.code = code
    self.wantedKeys = wantedKeys
    self.manifestLibrary = manifestLibrary
    stepsLeft = 10 * Self.stepsForOneRoot + Self.stepsForOneToken * code.tokenCount
  }

  /// The innermost call. There is one whenever something is being evaluated.
  var frame: Frame { frames[frames.count - 1] }

  /// Finds what the declaration does with keys, whatever it is called with.
  func study(_ root: Symbol) -> Findings {
    let result = evaluate(root: root) {
      if root.declaration.isCallable { runBody() } else { studyProperty(root) }
    }
    findings.conclude(about: root, giving: result)
    return findings
  }

  /// Does the work as the code of the declaration, from a clean slate.
  func evaluate(root: Symbol, _ work: () -> Value) -> Value {
    findings = Findings()
    memory = Memory()
    volatileCells = []
    stepsLeftForRoot = stepsLeft > 0 ? Self.stepsForOneRoot : 0
    stepsOfGrace = stepsLeft > 0 ? Self.stepsForOneRoot : Self.stepsForOneToken * root.tokenCount
    isAtLaunch = root.runsAtLaunch
    isThorough = isAtLaunch || root.suppliesDefaults || manifestLibrary != nil

    return inFrame(Frame(root, realm: newNumber())) {
      for parameter in root.parameters {
        declare(parameter.name, as: parameter.type, holding: .parameter)
        if root.isMacro { declare(Frame.stringified(parameter.name), holding: .parameter) }
      }
      return work()
    }
  }

  /// Evaluates a property's initial value, its wrappers and its accessors, and gives its value.
  private func studyProperty(_ property: Symbol) -> Value {
    guard !property.isMacro else { return runBody() }
    for setter in property.setters { runLater(setter, passing: .parameter) }

    let initialValue = property.value.map { expression in value(of: expression, as: property.typeNames) }
    if let wrapped = wrappedValue(of: property, initialValue: initialValue) { return wrapped }
    guard let initialValue else { return runBody() }
    if let keyRead = initialValue.keyRead { noteStoring(keyRead, inProperty: property.name) }
    return initialValue
  }

  /// Does the work with `inner` as the innermost call.
  func inFrame(_ inner: Frame, _ work: () -> Value) -> Value {
    let guardCountOutside = guards.count
    frames.append(inner)
    let result = inScope(work)
    frames.removeLast()
    guards.removeLast(guards.count - guardCountOutside)
    frames.last?.trail.add(inner.trail)
    return result
  }

  /// Whether a call of the declaration is under way, so that entering it again would be recursion.
  func isUnderWay(_ symbol: Symbol) -> Bool {
    frames.contains { frame in frame.symbol === symbol }
  }

  /// A number that tells one variable, object or realm from all others.
  func newNumber() -> Int {
    lastNumber += 1
    return lastNumber
  }
}

/// The limits that keep the work in proportion to the source.
extension Evaluator {
  /// Once false, calls are not followed and loops are not unrolled.
  var canAffordMore: Bool { stepsLeftForRoot > 0 && stepsLeft > 0 }

  /// Once true, the rest of the root is not evaluated at all.
  private var isExhausted: Bool { stepsLeftForRoot < -stepsOfGrace }

  /// Counts the time that it takes to copy a collection, as steps.
  func payForCopying(_ elementCount: Int) {
    let steps = elementCount / Self.elementsCopiedInOneStep
    stepsLeft -= steps
    stepsLeftForRoot -= steps
  }

  /// Does the work as one step. Gives `otherwise` if no steps are left, or if it would go too deep for the stack.
  @inline(__always) func step<Result>(otherwise: Result, _ work: () -> Result) -> Result {
    guard nesting < Self.deepestNesting, !isExhausted else {
      findings.hasSkippedCode = true
      return otherwise
    }
    stepsLeft -= 1
    stepsLeftForRoot -= 1
    nesting += 1
    defer { nesting -= 1 }
    return work()
  }

  /// The value as a collection holds it. One that is too large is unknown there, so that no value can double itself.
  func asElement(_ value: Value) -> Value {
    let largestElement = manifestLibrary == nil ? 64 : 20_000
    let deepestElement = 12
    let size = value.size
    payForCopying(size)
    if value.table?.identity != nil {
      // A change through the collection would be missed.
      lose(value)
      return value.spoiled
    }
    // Whoever takes nil out again, perhaps in another language, will have a default for it.
    if value.keyRead?.whenUnset == .null { lose(value) } else { handOver(value) }
    return size <= largestElement && value.depth <= deepestElement ? value : .unknown
  }
}

/// Where in the source things stand.
extension Evaluator {
  /// The expression must be one of the innermost call's declaration.
  func location(of expression: Expression) -> TokenLocation {
    TokenLocation(file: frame.symbol.fileIndex, token: expression.token)
  }

  var locationOfCurrentCall: TokenLocation { TokenLocation(file: frame.symbol.fileIndex, token: frame.currentCall) }

  var placeOfCurrentCall: Place { code.place(of: locationOfCurrentCall) }

  /// Where to report a use of a key: in the function that names the key, not in the wrapper that it calls.
  func place(ofKeyNamedAt naming: TokenLocation?) -> Place {
    guard let naming else { return placeOfCurrentCall }
    let namingFrame = frames.last { frame in frame.symbol.contains(naming) }
    guard let namingFrame else { return placeOfCurrentCall }

    let laterToken = max(naming.token, namingFrame.currentCall)
    return code.place(of: TokenLocation(file: naming.file, token: laterToken))
  }
}
