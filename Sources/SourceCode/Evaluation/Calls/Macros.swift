import Basics

/// Where a C macro differs from a function: it is given text, and its own text stands in its caller.
extension Evaluator {
  /// A macro is given the text of its argument, and not its value.
  func binding(of written: Expression, holding value: Value, to parameter: Parameter, ofMacro macro: Symbol)
    -> Binding
  {
    guard case .name(let name) = written.form else {
      let isTornApart =
        (written.hasExposedOperator || isMacroWithExposedOperator(written)) && !macro.encloses(parameter)
      // An argument with an effect has it each time that the macro uses it.
      if let changed = written.changedVariable { spoilVariable(behind: changed) }
      if isTornApart { lose(value) }
      return Binding(parameter: parameter, argument: .value(isTornApart ? .unknown : value))
    }
    // An argument that is another macro's parameter stands for what that was given.
    let passedOn = frame.variable(named: Frame.stringified(name)).flatMap { variable in self.value(in: variable.cell) }
    let spelling = passedOn ?? .literal(.text(name), namedAt: location(of: written))
    if let variable = frame.variable(named: name) {
      return Binding(parameter: parameter, argument: .variable(variable), spelling: spelling)
    }
    let isTornApart = isMacroWithExposedOperator(written) && !macro.encloses(parameter)
    if macro.assigns(parameter, in: code) { spoilVariable(behind: written) }
    return Binding(parameter: parameter, argument: .value(isTornApart ? .unknown : value), spelling: spelling)
  }

  /// Whether the expression is a macro whose text has an operator outside all parentheses.
  func isMacroWithExposedOperator(_ expression: Expression) -> Bool {
    let name: String
    switch expression.form {
    case .name(let used): name = used
    case .call(let call) where call.receiver == nil: name = call.name
    default: return false
    }
    guard !expression.isInParentheses, frame.variable(named: name) == nil else { return false }
    if let known = macrosWithExposedOperator[name] { return known }
    // A macro does not expand itself.
    macrosWithExposedOperator[name] = false
    let texts = symbols(named: name, ownedBy: nil).filter(\.isMacro).compactMap(\.value)
    let isExposed = step(otherwise: true) {
      texts.contains { text in text.hasExposedOperator || isMacroWithExposedOperator(text) }
    }
    macrosWithExposedOperator[name] = isExposed
    return isExposed
  }
}

extension Expression {
  fileprivate var changedVariable: Expression? {
    switch form {
    case .assignment(let target, _), .update(let target, _, _): target
    default: nil
    }
  }
}

extension Symbol {
  /// Whether a macro's text has the parameter only where no operator can take a part of it.
  fileprivate func encloses(_ parameter: Parameter) -> Bool {
    let source = file.source
    let uses = (declaration.value ?? 0..<0).filter { index in source[index].is(Word(parameter.name)) }
    return uses.allSatisfy { index in
      let opensBefore = source[index - 1].kind == .opening || [",", ":", "="].contains(where: source[index - 1].is)
      let closesAfter = source[index + 1].kind == .closing || [",", ";"].contains(where: source[index + 1].is)
      return opensBefore && closesAfter
    }
  }

  fileprivate func assigns(_ parameter: Parameter, in code: Codebase) -> Bool {
    code.changes.isChanged(parameter.name, inside: self)
  }
}
