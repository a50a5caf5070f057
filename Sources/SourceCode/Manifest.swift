import Basics

/// What a manifest's Swift gives, as far as it can be followed without running it.
package indirect enum ManifestValue: Sendable, Equatable {
  package struct Argument: Sendable, Equatable {
    package let label: String?
    package let value: ManifestValue
  }

  case unknown
  case null
  case literal(Literal)
  /// A text with `*` for the parts that are not known.
  case pattern(String)
  case list([ManifestValue])
  /// `isWhole` is false if it may have other entries too.
  case dictionary([String: ManifestValue], isWhole: Bool)
  /// A call into the tool's library, such as `.target(name: "App")`, or a member such as `.app`.
  case call(String, [Argument])
}

/// What must be known of a tool's library to evaluate its manifests.
package struct ManifestLibrary: Sendable {
  /// By an argument's label, the types whose members it can name as `.name`.
  let typesByLabel: [String: [String]]

  package init(typesByLabel: [String: [String]]) {
    self.typesByLabel = typesByLabel
  }

  /// The value of a constant at the top of the manifest, such as `project`, else that of the last one there.
  ///
  /// `helpers` are the files that it can use.
  package func value(ofConstant name: String, in manifest: SourceFile, helpers: [SourceFile]) -> ManifestValue {
    let code = Codebase([manifest] + helpers)
    let declared = code.symbols(named: name, ownedBy: nil).filter { symbol in symbol.fileIndex == 0 }
    let last = manifest.declarations.last { declaration in declaration.owner == nil && declaration.value != nil }
    guard let constant = declared.only ?? last.map({ Symbol($0, in: manifest, at: 0) }) else { return .unknown }

    let evaluator = Evaluator(code, manifestLibrary: self)
    let result = evaluator.evaluate(root: constant) { evaluator.storedValue(of: constant) }
    return ManifestValue(result)
  }
}

extension ManifestValue {
  fileprivate init(_ value: Value) {
    switch value {
    case .null:
      self = .null
    case .literal(let literal, _):
      self = .literal(literal)
    case .pattern(let pattern):
      self = .pattern(pattern)
    case .list(let items):
      self = .list(items.map(Self.init))
    case .table(let table):
      self = .dictionary(table.entries.mapValues { entry in Self(entry.value) }, isWhole: table.hasOnlyKnownKeys)
    case .shorthand(let name, _):
      self = .call(name, [])
    case .record(let record):
      self = .call(record.name, record.fields.map { field in Argument(label: field.label, value: Self(field.value)) })
    default:
      self = .unknown
    }
  }
}

extension Evaluator {
  /// A call that the manifest and its helpers do not define is one of the tool's, and is kept with its arguments.
  func manifestRecord(for call: EvaluatedCall) -> Value {
    // What comes from the environment or from a file is not known.
    guard call.name != Call.subscriptName,
      call.receiver == nil || call.receiver?.typeName != nil || call.receiver?.table != nil
    else {
      return .unknown
    }
    var fields = call.labeledArguments.map { label, argument in
      let types = manifestLibrary?.typesByLabel[label ?? ""]
      return Record.Field(label: label, value: asElement(resolvedForManifest(argument, as: types)))
    }
    // In `settings.marketingVersion("1.0")`, the receiver is an argument too.
    if let receiver = call.receiver, call.typeName == nil {
      fields.append(Record.Field(label: "self", value: asElement(receiver)))
    }
    return .record(Record(name: call.initializedType ?? call.name, fields: fields))
  }

  private func resolvedForManifest(_ value: Value, as types: [String]?) -> Value {
    if let items = value.list { return .list(items.map { item in resolvedForManifest(item, as: types) }) }
    guard let types else { return resolvedAsKey(value) }
    return resolved(value, as: types)
  }
}
