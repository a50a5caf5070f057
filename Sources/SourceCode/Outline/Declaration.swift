/// Something that a file declares outside any function. Its parts are ranges of tokens, which are parsed on demand.
struct Declaration: Sendable {
  enum Kind: Sendable, Equatable {
    case constant
    case variable
    case function
    /// An Objective-C method, whose parameters stand between the parts of its name.
    case method
    case macro
    /// The value is the nearest written one, which `value` holds, plus this many.
    case enumerator(offset: Int)
    /// A case of a Swift enum of strings that is its own name.
    case namedCase
    /// A case of an enum whose value is not known, or which has none.
    case bareCase
  }

  /// The type, extension or hook in which a declaration stands.
  struct Owner: Sendable {
    enum Kind: Sendable { case `struct`, `class`, `enum`, `protocol`, `extension` }

    let name: Word
    let nameToken: Int
    var kind = Kind.class
    /// Whether its properties are read from a file by their names.
    var isDecodable = false
    /// Whether it is a SwiftUI app, whose `init` runs at launch.
    var isApp = false
    var inheritsFromUserDefaults = false
  }

  let kind: Kind
  let nameToken: Int
  let owner: Owner?
  /// All of it, from its first attribute.
  var range: Range<Int>
  var parameters: Range<Int>?
  /// Of a function, the type of its result.
  var type: Range<Int>?
  /// What it is set to, or what a macro stands for.
  var value: Range<Int>?
  /// A function's statements, or a property's accessors.
  var body: Range<Int>?

  var isCallable: Bool { parameters != nil }

  var isCase: Bool {
    switch kind {
    case .enumerator, .namedCase, .bareCase: true
    case .constant, .variable, .function, .method, .macro: false
    }
  }
}

extension Declaration {
  /// Nil for a `#define` without a name.
  init?(macroAt opening: Int, in source: TokenList) {
    let range = source.inside(opening)
    guard let name = range.first, source.isName(at: name) else { return nil }
    self.init(kind: .macro, nameToken: name, owner: nil, range: range)

    var valueStart = name + 1
    if source.opens(.round, at: valueStart), !source[valueStart].followsSpace {
      parameters = source.inside(valueStart)
      valueStart = source[valueStart].next
    }
    value = (min(valueStart, range.upperBound)..<range.upperBound).nonEmpty
  }

  /// The members of an enum, each of which counts on from the last one that has a value.
  struct EnumeratorCounter {
    private var lastValue: Range<Int>?
    private var offset = -1
    private var lastUndecidedDepth: UInt8?
    /// Whether a member since the last value may not be compiled.
    private var hasLostCount = false

    mutating func enumerator(_ range: Range<Int>, owner: Owner?, in source: TokenList) -> Declaration {
      offset += 1
      let undecidedDepth = source[range.lowerBound].undecidedDepth
      if let lastUndecidedDepth, lastUndecidedDepth != undecidedDepth { hasLostCount = true }
      lastUndecidedDepth = undecidedDepth

      if let equals = source.first("=", in: range) {
        lastValue = (equals + 1)..<range.upperBound
        offset = 0
        hasLostCount = false
      }
      if hasLostCount { return Declaration(kind: .bareCase, nameToken: range.lowerBound, owner: owner, range: range) }
      return Declaration(
        kind: .enumerator(offset: offset), nameToken: range.lowerBound, owner: owner, range: range, value: lastValue)
    }
  }
}
