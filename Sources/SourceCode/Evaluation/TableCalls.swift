import Basics

/// Making and changing dictionaries.
extension Evaluator {
  private static let dictionaryTypes: Set = ["NSDictionary", "NSMutableDictionary", "Dictionary"]
  static let fileLoaders = [
    "dictionaryWithContentsOfFile", "dictionaryWithContentsOfURL", "initWithContentsOfFile", "initWithContentsOfURL",
    "contentsOfFile",
  ]

  func tableCall(_ call: EvaluatedCall) -> Value? {
    if let type = call.typeName, Self.dictionaryTypes.contains(type) { return newTable(call, type: type) }
    guard var table = call.receiver?.table else { return nil }
    payForCopying(table.entries.count)

    switch call.selector {
    case "":
      // Swift's `[String: Any]()`, whose types were taken for an entry.
      return .table(Table())
    case "subscript", "objectforkey", "valueforkey":
      guard table.files.isEmpty, let key = call[0].text, let entry = table.entries[key] else { return nil }
      return entry.value
    case "setobject:forkey", "setvalue:forkey", "updatevalue:forkey":
      table.set(resolved(call[0], as: []), for: resolved(call[1], as: []))
      return change(call, to: .table(table))
    case "removevalueforkey", "removeobjectforkey":
      table.set(.unknown, for: resolved(call[0], as: []))
      return change(call, to: .table(table))
    case "addentriesfromdictionary", "addentriesfrom":
      return change(call, to: layering(call[0], over: table))
    case "allkeys" where !table.isOpen && table.files.isEmpty:
      return .list(table.orderedEntries.map(\.key))
    default:
      guard call.name == "merge" || call.name == "merging" else { return nil }
      // Which of two entries wins is up to a closure.
      let merged = Value.table(table.merged(with: call[0].table ?? .open))
      return call.name == "merge" ? change(call, to: merged) : merged
    }
  }

  /// Stored preferences that are laid over a dictionary make that a registration.
  private func layering(_ top: Value, over table: Table) -> Value {
    guard let suite = top.suite else { return .table(table.adding(top.table ?? .open)) }
    _ = register(.table(table), in: suite)
    return top
  }

  private func change(_ call: EvaluatedCall, to changed: Value) -> Value {
    guard let name = call.syntax.receiver?.variableName else { return .unknown }
    if let suite = changed.suite { findings.lessons.append(.storeVariable(name, suite, file: frame.symbol.fileIndex)) }
    frame.assign(changed, to: name)
    return .unknown
  }

  private func newTable(_ call: EvaluatedCall, type: String) -> Value {
    if call.name == "alloc" { return .type(type) }
    if call.selector.has("contentsof") { return load(call[0]) }
    if call.arguments.isEmpty || call.selector.has("capacity") { return .table(Table()) }

    var table = Table()
    if call.selector.has("objectsandkeys") || call.selector.hasSuffix("object:forkey") {
      let arguments = call.arguments.filter { $0 != .null }
      for index in stride(from: 1, to: arguments.count, by: 2) {
        table.set(arguments[index - 1], for: arguments[index])
      }
    } else if call.selector.hasSuffix("objects:forkeys"), case .list(let values) = call[0],
      case .list(let keys) = call[1]
    {
      for (key, value) in zip(keys, values) { table.set(value, for: key) }
    } else if call.selector.hasSuffix("dictionary"), call[0].table != nil || call[0].suite != nil {
      return call[0]
    } else {
      table = .open
    }
    return .table(table)
  }

  /// A file in a Preferences folder is a store, and any other a table.
  func load(_ path: Value) -> Value {
    var written = path.text
    if case .pattern(let pattern) = path { written = pattern }
    guard let written, written.ends(with: ".plist") else { return .table(.open) }

    let isNameKnown = !written.fileName.has("*")
    if written.has("Library/Preferences/") { return .store(isNameKnown ? .named(written.stem) : .unnamed) }
    guard isNameKnown else { return .table(.open) }
    if written.isAbsolutePath { findings.loadedFiles.append(written) }
    return .table(Table(files: [written]))
  }
}

extension Table {
  fileprivate func merged(with other: Table) -> Table {
    var both = adding(other)
    for (key, entry) in orderedEntries {
      guard let theirs = key.text.flatMap({ other.entries[$0] }) else { continue }
      both.set(entry.value.joined(with: theirs.value), for: key)
    }
    return both
  }
}
