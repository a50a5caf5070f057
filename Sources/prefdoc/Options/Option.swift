import Basics

/// An option of any type, for the lists that commands keep.
protocol AnyOption: Sendable {
  var form: OptionForm { get }
}

/// An option whose value a command reads as `invocation[option]`.
struct Option<Value>: AnyOption {
  let form: OptionForm
  /// Gets the texts that were typed or configured, which have been checked against the form. They may be none.
  let value: @Sendable ([String]) -> Value
}

/// An enumeration whose raw values are an option's words.
typealias Choice = RawRepresentable<String> & CaseIterable & Sendable

extension Option where Value == Bool {
  init(flag name: String, short: Character? = nil, scope: OptionForm.Scope = .command, help: String) {
    form = OptionForm(name: name, short: short, syntax: .flag, scope: scope, help: help)
    value = { $0.last == String(true) }
  }
}

extension Option where Value == String? {
  init(
    _ name: String, short: Character? = nil, _ syntax: OptionForm.Syntax, scope: OptionForm.Scope = .command,
    help: String
  ) {
    form = OptionForm(name: name, short: short, syntax: syntax, scope: scope, help: help)
    value = \.last
  }
}

extension Option where Value == [String] {
  init(list name: String, _ syntax: OptionForm.Syntax, scope: OptionForm.Scope = .command, help: String) {
    form = OptionForm(name: name, syntax: syntax, isList: true, scope: scope, help: help)
    value = { $0 }
  }
}

extension Option where Value == Int {
  init(number name: String, in range: ClosedRange<Int>, default usual: Int, help: String) {
    form = OptionForm(name: name, syntax: .number(range), help: help)
    value = { texts in texts.last.flatMap { Int($0) } ?? usual }
  }
}

extension Option {
  /// One of the cases, or nil.
  init<Case: Choice>(
    _ name: String, oneOf type: Case.Type, scope: OptionForm.Scope = .command, help: String
  ) where Value == Case? {
    form = OptionForm(name: name, syntax: .choice(Case.words, placeholder: "NAME"), scope: scope, help: help)
    value = { $0.last.flatMap(Case.init) }
  }

  /// One of the default's fellow cases.
  init(_ name: String, default usual: Value, help: String) where Value: Choice {
    let syntax = OptionForm.Syntax.choice(Value.words, placeholder: "NAME")
    form = OptionForm(name: name, syntax: syntax, help: help, defaultChoice: usual.rawValue)
    value = { $0.last.flatMap(Value.init) ?? usual }
  }

  /// Some of the cases, in the user's order. Nil if the user names none.
  init<Case: Choice>(_ name: String, anyOf type: Case.Type, help: String) where Value == [Case]? {
    form = OptionForm(name: name, syntax: .choice(Case.words, placeholder: "LIST"), isList: true, help: help)
    value = { $0.compactMap(Case.init).nonEmpty }
  }

  /// `--format`. The default must be its type's first case.
  init(formatWithDefault usual: Value) where Value: Choice {
    let syntax = OptionForm.Syntax.choice(Value.words, placeholder: "FORMAT")
    form = OptionForm(
      name: "format", syntax: syntax, scope: .format, help: "The output format.", defaultChoice: usual.rawValue)
    value = { $0.last.flatMap(Value.init) ?? usual }
  }
}

extension RawRepresentable<String> where Self: CaseIterable {
  static var words: [String] { allCases.map(\.rawValue) }
}
