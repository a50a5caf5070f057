import Basics

/// Making, reading and changing arrays.
extension Evaluator {
  private static let longestList = 2000

  /// Runs a known call on an array, or one that makes an array. Nil for any other call.
  func listCall(_ call: EvaluatedCall) -> Value? {
    if call.firstSelectorPart == "arraywithobjects", call.typeName == "NSArray" {
      return .list(call.arguments.prefix { argument in argument != .null }.map(asElement))
    }
    if call.name == "Array", call.syntax.arguments.only?.label == nil, call[0].list != nil { return call[0] }
    guard let items = call.receiver?.list else { return nil }
    payForCopying(items.count)

    switch call.selector {
    case "":
      // Swift's `[String]()`, whose type was taken for an element.
      return call.arguments.isEmpty ? .list([]) : nil
    case Call.subscriptName, "objectatindex":
      guard case .integer(let index) = call[0].literal else { return .unknown }
      return items[safe: index] ?? .unknown
    case "append" where items.count < Self.longestList:
      return changeReceiver(of: call, to: .list(items + [asElement(call[0])]))
    case "appendcontentsof" where items.count < Self.longestList:
      return changeReceiver(of: call, to: call[0].list.map { added in .list(items + added) } ?? .unknown)
    case "joinedseparator", "componentsjoinedbystring":
      return text(joining: Array(items.map { item in [item] }.joined(separator: [call[0]])))
    default:
      return nil
    }
  }
}
