import Basics

/// The calls of a manifest into its tool's library.
extension Evaluator {
  /// A call that the manifest and its helpers do not define is one of the tool's, and is kept with its arguments.
  func manifestRecord(for call: EvaluatedCall) -> Value {
    guard isOfManifestLibrary(call) else { return .unknown }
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

  /// False for a plugin's type, and for a free function or a subscript, by which a manifest asks the environment.
  private func isOfManifestLibrary(_ call: EvaluatedCall) -> Bool {
    guard call.name != Call.subscriptName else { return false }
    switch call.receiver {
    case nil: return call.syntax.isShorthand || call.name.isCapitalized
    case .type(let type): return manifestLibrary?.typeNames.contains(type) == true
    case .record, .table: return true
    default: return false
    }
  }

  private func resolvedForManifest(_ value: Value, as types: [String]?) -> Value {
    if let items = value.list { return .list(items.map { item in resolvedForManifest(item, as: types) }) }
    guard let types else { return resolvedAsKey(value) }
    return resolved(value, as: types)
  }
}
