import Basics

/// Making, reading and changing dictionaries.
extension Evaluator {
  private static let dictionaryTypes: Set = ["NSDictionary", "NSMutableDictionary", "Dictionary"]
  /// The names and labels of the calls that load a dictionary from a file.
  static let fileLoaders = [
    "dictionaryWithContentsOfFile", "dictionaryWithContentsOfURL", "initWithContentsOfFile", "initWithContentsOfURL",
    "contentsOfFile",
  ]

  /// Runs a known call on a dictionary, or on a dictionary's type. Nil for any other call.
  func tableCall(_ call: EvaluatedCall) -> Value? {
    if let type = call.typeName, Self.dictionaryTypes.contains(type) {
      guard call.name != "alloc" else { return .type(type) }
      return copy(of: newTable(call), isMutable: type == "NSMutableDictionary")
    }
    guard var table = call.receiver?.table else { return nil }
    payForCopying(table.entries.count)

    switch call.selector {
    case "":
      // Swift's `[String: Any]()`, whose types were taken for an entry.
      return .table(Table())
    case "subscript", "objectforkey", "valueforkey":
      guard let key = resolvedAsKey(call[0]).text, table.hasOnlyKnownKeys else {
        return untracedAccess(call) ?? .unknown
      }
      findings.harmlessTokens += Array(ifPresent: table.entries[key]?.location)
      return table.entries[key]?.value ?? .null
    case "setobject:forkey", "setvalue:forkey", "updatevalue:forkey":
      table.set(asElement(call[0]), for: resolvedAsKey(call[1]))
    case "removevalueforkey", "removeobjectforkey":
      table.set(.null, for: resolvedAsKey(call[0]))
    case "addentriesfromdictionary", "addentriesfrom":
      if let suite = call[0].suite { return addStoredValues(from: suite, to: table, by: call) }
      table = table.adding(call[0].table ?? .open)
    case "count", "allkeys", "allvalues", "description", "writetofile:atomically", "writetourl:atomically":
      return member(call.name, of: table) ?? .unknown
    default:
      return mergeCall(call, on: table)
    }
    return changeReceiver(of: call, to: .table(table))
  }

  /// A member such as `keys`. Nil for one that is not known.
  func member(_ name: String, of table: Table) -> Value? {
    guard name == "allKeys" || name == "keys", table.hasOnlyKnownKeys else { return nil }
    return .unorderedList(table.orderedEntries.map(\.key))
  }

  /// Runs Swift's `merge` or `merging`, where a closure decides between two entries. Nil for any other call.
  private func mergeCall(_ call: EvaluatedCall, on table: Table) -> Value? {
    guard call.name == "merge" || call.name == "merging" else { return nil }
    let other = call[0].table ?? .open
    let merged: Table =
      switch call.syntax.arguments.last?.value.closure?.indexOfReturnedParameter {
      case 0: other.adding(table)
      case 1: table.adding(other)
      // Tuist's own `merging` takes no closure, and lets the other's entry win.
      default: call.arguments.count == 1 ? table.adding(other) : table.merged(with: other)
      }
    if call.name == "merging" { return .table(merged) }
    return changeReceiver(of: call, to: .table(merged))
  }

  /// A tweak often adds its stored preferences to a dictionary of defaults. That counts as a registration of these
  /// defaults, and the dictionary stands for the store from then on.
  private func addStoredValues(from suite: Suite, to table: Table, by call: EvaluatedCall) -> Value {
    register(.table(table), in: suite)
    return changeReceiver(of: call, to: .store(suite))
  }

  /// Gives the variable that receives the call a new value. Returns the value of the call itself, which is unknown.
  func changeReceiver(of call: EvaluatedCall, to changed: Value) -> Value {
    guard let receiver = call.syntax.receiver?.withoutCasts else { return .unknown }
    if let table = changed.table { change(table) }
    if let cell = cell(of: receiver) { store(changed, in: cell) } else { spoilVariable(behind: receiver) }
    return .unknown
  }

  /// Changes an `NSMutableDictionary` in every variable that holds it.
  func change(_ table: Table) {
    guard let identity = table.identity else { return }
    let holders = memory.values.filter { _, held in held.table?.identity == identity }
    for cell in holders.keys {
      memory[cell] = .table(table)
      findings.assignedCells.append(cell)
    }
  }

  /// A dictionary of its own with the same entries. Any other value stays as it is.
  func copy(of original: Value, isMutable: Bool) -> Value {
    guard var table = original.table else { return original }
    table.identity = isMutable ? newNumber() : nil
    return .table(table)
  }

  /// The dictionary that a call such as `[NSDictionary dictionaryWithObjectsAndKeys:…]` makes.
  private func newTable(_ call: EvaluatedCall) -> Value {
    let selector = call.selector
    if selector.has("contentsof") { return loadPropertyList(at: call[0]) }
    if call.arguments.isEmpty || selector.has("capacity") { return .table(Table()) }

    if selector.has("objectsandkeys") || selector.hasSuffix("object:forkey") {
      // The first nil ends the list.
      let objects = call.arguments.prefix { argument in argument != .null }
      return table(of: stride(from: 1, to: objects.count, by: 2).map { index in (objects[index], objects[index - 1]) })
    }
    if selector.hasSuffix("objects:forkeys"), let values = call[0].list, let keys = call[1].list {
      return table(of: Array(zip(keys, values)))
    }
    if selector.hasSuffix("uniquekeyswithvalues"), let pairs = call[0].elements {
      return table(of: pairs.map { pair in (pair.list?.first ?? .unknown, pair.list?.last ?? .unknown) })
    }
    // A copy, as `dictionaryWithDictionary:` makes it.
    if selector.hasSuffix("dictionary"), call[0].table != nil || call[0].isStore { return call[0] }
    return .table(.open)
  }

  private func table(of pairs: [(key: Value, value: Value)]) -> Value {
    var table = Table()
    for (key, value) in pairs { table.set(asElement(value), for: resolvedAsKey(key)) }
    return .table(table)
  }

  /// What loading a property list gives: a store if the file is in a Preferences folder, and otherwise a dictionary.
  func loadPropertyList(at pathValue: Value) -> Value {
    guard let path = pathValue.textOrPattern, path.ends(with: ".plist") else { return .table(.open) }
    let isNameKnown = !path.fileName.has("*")

    if path.has("Library/Preferences/") {
      guard isNameKnown else { return .store(.unnamed) }
      return .store(.named(path.stem))
    }
    guard isNameKnown else { return .table(.open) }
    if path.isAbsolutePath { findings.loadedFiles.append(path) }
    return .table(Table(with: .file(path)))
  }
}

extension Closure {
  /// 1 for `{ _, new in new }` and `{ $1 }`. Nil if it does more than return a parameter.
  fileprivate var indexOfReturnedParameter: Int? {
    guard case .return(let result?) = body.returningOnlyExpression.only, case .name(let name) = result.form else {
      return nil
    }
    return parameterNames.firstIndex(of: name)
  }
}
