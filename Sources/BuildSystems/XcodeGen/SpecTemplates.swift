import Basics

/// The templates of a spec's targets, or those of its schemes.
struct SpecTemplates {
  private let templates: [String: JSON.Member]
  /// What stands for the name of whatever uses a template.
  private let nameVariable: String
  private let budget: ProjectBudget

  init(_ templates: JSON?, nameVariable: String, budget: ProjectBudget) {
    self.templates = (templates?.withoutOwnReplaceMarks ?? []).keyed(by: \.name)
    self.nameVariable = nameVariable
    self.budget = budget
  }

  /// Each of `users` over its templates, with their variables filled in.
  func applied(to users: JSON?) throws(Diagnostic) -> [JSON.Member] {
    try (users?.withoutOwnReplaceMarks ?? []).map { user throws(Diagnostic) in
      var used: Set<String> = []
      let merged = JSON.merging(try parts(of: user.value, used: &used, depth: 0)).withoutReplaceMarks
      let named = try merged.replacingVariables([nameVariable: user.name], budget: budget)
      let attributes = (named["templateAttributes"]?.members ?? []).keyed(by: \.name).mapValues(\.value.settingText)
      return JSON.Member(user.name, try named.replacingVariables(attributes, budget: budget))
    }
  }

  /// A template's own templates come before it, and each comes once.
  private func parts(of user: JSON, used: inout Set<String>, depth: Int) throws(Diagnostic) -> [JSON] {
    let names = depth < Limits.nesting ? user["templates"]?.strings ?? [] : []
    try budget.spend(names.count + user.valueCount)
    var lowestFirst: [JSON] = []
    for name in names {
      guard let template = templates[name]?.value, template.isObject, used.insert(name).inserted else { continue }
      lowestFirst += try parts(of: template, used: &used, depth: depth + 1)
    }
    return lowestFirst + [user]
  }
}

extension JSON {
  fileprivate var withoutOwnReplaceMarks: [Member] {
    members.map { member in Member(member.unmarkedName, member.value) }
  }

  fileprivate var valueCount: Int {
    (elements + members.map(\.value)).map(\.valueCount).reduce(1, +)
  }
}
