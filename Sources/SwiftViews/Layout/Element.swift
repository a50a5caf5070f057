import Basics

/// One of SwiftUI's own views on a page, once the project's views have given way to what they hold.
struct Element {
  enum Role {
    /// A `Form` or a `List`.
    case list
    case section
    /// Its children stand side by side.
    case row
    case column
    case text(ScreenText)
    case symbol(String)
    /// Its children are its label.
    case control(Control)
    /// Something to tap. Its children are its label.
    case action(Target)
    case standIn
    /// Its children are what is known of one of the rows.
    case dataRows
  }

  var role: Role
  /// The type that makes it.
  var name: String
  let place: Place
  var children: [Element] = []
  var header: [Element] = []
  var footer: [Element] = []
  var condition = Predicate.always
  /// The value for which it stands in a picker.
  var tag: Value?
  /// The project's view that it is all of.
  var owner: String?
  /// A hash of what a control sets and offers, or of where a link leads. Branches that differ in it stay apart.
  var substance: Int?
  /// Whether it stands for a view that has passed a limit.
  var isCutOff = false
  var isDestructive = false
  var isLabelHidden = false

  init(_ role: Role, named name: String, at place: Place, children: [Element] = []) {
    self.role = role
    self.name = name
    self.place = place
    self.children = children
  }

  init(_ role: Role, madeBy call: Invocation, children: [Element] = []) {
    self.init(role, named: call.name, at: call.place, children: children)
  }
}

/// A view that changes a value.
struct Control {
  var kind: ScreenRow.Kind
  let slot: Slot
  /// A picker's content.
  var options: [Element] = []
  var prompt: ScreenText?
  /// What VoiceOver calls it.
  var spokenLabel: ScreenText?
  /// Whether a modifier has chosen its style or keyboard, which one further out then does not change.
  var isStyled = false
  var startsDisabled = false
  var mayBeDisabled = false
}

/// What a tap leads to.
enum Target {
  case view(Value)
  /// A value that something else turns into a view.
  case route(Value)
  case closure(Value)
  case address(String?)
}

extension Element {
  var text: ScreenText? {
    if case .text(let text) = role { text } else { nil }
  }

  var control: Control? {
    if case .control(let control) = role { control } else { nil }
  }

  var target: Target? {
    if case .action(let target) = role { target } else { nil }
  }

  var isStack: Bool {
    switch role {
    case .row, .column: true
    default: false
    }
  }

  /// Whether its children are rows of their own.
  var holdsRows: Bool {
    switch role {
    case .list, .section: true
    default: false
    }
  }

  var isInteractive: Bool { control != nil || target != nil }

  var holdsControl: Bool { contains { part in part.control != nil } }

  /// Whether there is nothing in it but texts and pictures.
  var isInert: Bool {
    !contains { part in part.isInteractive || part.holdsRows }
  }

  /// With all that it holds.
  var count: Int { (header + children + footer).map(\.count).reduce(1, +) }

  /// Whether it or anything in its stacks, lists and sections passes.
  func contains(where passes: (Element) -> Bool) -> Bool {
    passes(self) || ((isStack || holdsRows) && children.contains { child in child.contains(where: passes) })
  }

  /// What it holds, past all stacks, lists and sections, each with the conditions around it.
  var leaves: [Element] {
    guard isStack || holdsRows else { return [self] }
    return children.flatMap(\.leaves).map { leaf in leaf.requiring(condition) }
  }

  func requiring(_ outer: Predicate) -> Element {
    var element = self
    element.condition = outer.and(condition)
    return element
  }

  /// Lets `change` alter every control in it.
  mutating func changeControls(_ change: (inout Control) -> Void) {
    if var control {
      change(&control)
      role = .control(control)
    }
    for index in children.indices { children[index].changeControls(change) }
  }
}
