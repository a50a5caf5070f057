/// A named set of variables for templates. Each is declared once, with its meaning and the way to its value.
///
/// A value is worked out only when a template asks for it.
package protocol TemplateContext: TemplateScope, TemplateRepresentable, SendableMetatype {
  /// What the manual calls it, such as "Row".
  static var name: String { get }
  static var variables: Variables<Self> { get }
}

extension TemplateContext {
  package static var templateType: TemplateType { .context(Self.self) }
  package static var declarations: [VariableDeclaration] { variables.all.map(\.declaration) }

  package var templateValue: TemplateValue { .scope(self) }

  package func value(named name: VariableName) -> TemplateValue? {
    Self.variables.value(named: name, in: self)
  }
}

/// All that is known about a variable without a value.
package struct VariableDeclaration: Sendable {
  package let name: String
  /// For the manual. A variable that has one keeps its name and meaning across releases; the others may change.
  package let meaning: String?
  package let type: TemplateType
}

package struct Variable<Context: SendableMetatype>: Sendable {
  let declaration: VariableDeclaration
  let value: @Sendable (Context) -> TemplateValue

  package init<Value: TemplateRepresentable & SendableMetatype>(
    _ name: String, means meaning: String? = nil, _ value: @escaping @Sendable (Context) -> Value
  ) {
    declaration = VariableDeclaration(name: name, meaning: meaning, type: Value.templateType)
    self.value = { value($0).templateValue }
  }

  init(_ declaration: VariableDeclaration, value: @escaping @Sendable (Context) -> TemplateValue) {
    self.declaration = declaration
    self.value = value
  }
}

/// All the variables of another context, as a context's own. They are null while it is nil.
package struct Including<Context: SendableMetatype> {
  let variables: [Variable<Context>]

  package init<Part: TemplateContext>(_ part: @escaping @Sendable (Context) -> Part?) {
    variables = Part.variables.all.map { inner in
      Variable(inner.declaration) { context in part(context).map(inner.value) ?? .null }
    }
  }
}

/// A context's variables. Of two with one name, the later takes the earlier one's place.
///
/// Each context type has one, for the life of the process. So its memory is never freed: every core looks names up in
/// it all the time, and counting references to it would have them wait for each other.
package struct Variables<Context: SendableMetatype>: @unchecked Sendable {
  let all: UnsafeBufferPointer<Variable<Context>>
  /// In the order of `all`, and side by side in memory: a look-up is a short scan.
  private let hashes: UnsafeBufferPointer<UInt64>

  package init(@VariablesBuilder<Context> _ declare: () -> [Variable<Context>]) {
    var all: [Variable<Context>] = []
    for variable in declare() {
      all.removeAll { $0.declaration.name == variable.declaration.name }
      all.append(variable)
    }
    self.all = Self.neverFreed(all)
    hashes = Self.neverFreed(all.map { VariableName($0.declaration.name).hash })
  }

  private static func neverFreed<Element>(_ elements: [Element]) -> UnsafeBufferPointer<Element> {
    let memory = UnsafeMutableBufferPointer<Element>.allocate(capacity: elements.count)
    _ = memory.initialize(fromContentsOf: elements)
    return UnsafeBufferPointer(memory)
  }

  func value(named name: VariableName, in context: Context) -> TemplateValue? {
    guard let index = hashes.firstIndex(of: name.hash) else { return nil }
    return all[index].value(context)
  }
}

@resultBuilder
package enum VariablesBuilder<Context: SendableMetatype> {
  package static func buildExpression(_ variable: Variable<Context>) -> [Variable<Context>] { [variable] }
  package static func buildExpression(_ other: Including<Context>) -> [Variable<Context>] { other.variables }
  package static func buildBlock(_ lines: [Variable<Context>]...) -> [Variable<Context>] { lines.flatMap { $0 } }
}
