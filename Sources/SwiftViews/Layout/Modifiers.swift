import Basics

/// The few of SwiftUI's modifiers that matter to a settings screen. Any other leaves its view as it is.
extension Expander {
  private static let pickerStyles: [String: ScreenChoices.Style] = [
    "segmented": .segmented, "SegmentedPickerStyle": .segmented, "palette": .segmented, "inline": .inline,
    "InlinePickerStyle": .inline,
  ]
  private static let keyboards: [String: ScreenRow.Keyboard] = [
    "numberPad": .digits, "asciiCapableNumberPad": .digits, "decimalPad": .decimal, "numbersAndPunctuation": .decimal,
    "phonePad": .phone, "URL": .url, "emailAddress": .email,
  ]

  func expand(_ base: Value, modifiedBy modifier: Invocation) -> [Element] {
    if modifier.name == "modifier", let applied = apply(modifier, to: base) {
      return expand(applied, at: modifier.place)
    }
    if modifier.name == "searchable" {
      interpreter.emptySearchFields.insert(interpreter.slot(boundBy: modifier["text"]).id)
    }
    var elements = expand(base, at: modifier.place)
    var argument: Value { interpreter.value(of: modifier.arguments.first) }

    switch modifier.name {
    case "navigationTitle", "navigationBarTitle":
      let title = label(of: modifier).firstResult(of: \.text)
      page.title = page.title ?? (title?.isKnown == true ? title : nil)
    case "tag":
      // Views without conditions are the lines of one choice.
      if elements.allSatisfy({ line in line.condition == .always }) {
        elements = stack(.column, of: elements, modifier)
      }
      for index in elements.indices { elements[index].tag = argument }
    case "pickerStyle", "keyboardType", "accessibilityLabel", "disabled":
      guard elements.contains(where: \.holdsControl) else { break }
      for index in elements.indices { elements[index].changeControls { control in apply(modifier, to: &control) } }
    case "hidden" where modifier.arguments.isEmpty:
      return []
    case "+":
      return joining(elements + expand(argument, at: modifier.place), at: modifier)
    case "onTapGesture":
      return addingTap(modifier, to: elements)
    case "toolbar", "navigationBarItems":
      noteBarItems(in: modifier)
    case "onDisappear", "onSubmit":
      page.finishingActions.append(interpreter.value(of: modifier.arguments.last))
    case "background", "overlay":
      return addingLink(behind: elements, in: modifier)
    case "onChange", "task", "onReceive":
      let observed = modifier.name == "onReceive" ? argument : interpreter.value(of: modifier["of", "id"])
      guard let slot = observed.currentSlot ?? interpreter.slot(boundBy: observed) else { break }
      interpreter.observe(slot, with: interpreter.value(of: modifier.arguments.last), at: modifier.site)
    case "sheet", "fullScreenCover", "popover", "navigationDestination":
      notePresentation(modifier)
    default:
      break
    }
    return elements
  }

  /// One of the project's `ViewModifier`s.
  private func apply(_ modifier: Invocation, to base: Value) -> Value? {
    guard let instance = interpreter.value(of: modifier.arguments.first).instance,
      let body = instance.type.members(named: "body").first(where: { body in body.kind == .function })
    else { return nil }
    let content = Value.modifiedContent(ModifiedContent(base, modifiedBy: body))
    return .helper(HelperCall(member: body, receiver: .object(instance), arguments: [content]))
  }

  private func apply(_ modifier: Invocation, to control: inout Control) {
    let name = interpreter.value(of: modifier.arguments.first).lastName ?? ""
    switch (modifier.name, control.kind) {
    case ("accessibilityLabel", _):
      control.spokenLabel = control.spokenLabel ?? label(of: modifier).firstResult(of: \.text)
    case ("disabled", _):
      let isDisabled = interpreter.predicate(of: interpreter.value(of: modifier.arguments.first))
      if isDisabled.holdsAtFirst == true { control.startsDisabled = true }
      if isDisabled != .never { control.mayBeDisabled = true }
    case ("pickerStyle", .picker) where !control.isStyled:
      control.kind = .picker(ScreenChoices(style: Self.pickerStyles[name] ?? .menu, choices: [], isComplete: false))
      control.isStyled = true
    case ("keyboardType", .field(let isSecure, _)) where !control.isStyled:
      control.kind = .field(isSecure: isSecure, Self.keyboards[name])
      control.isStyled = true
    default:
      break
    }
  }

  private func notePresentation(_ modifier: Invocation) {
    let content = modifier["content", "destination"] ?? modifier.trailingClosure
    if let trigger = modifier["isPresented", "item", "unwrapping", "store"] {
      present(content, when: trigger, in: modifier)
    } else if case .type(let type) = interpreter.value(of: modifier["for"]) {
      page.routers.append(Router(routeType: type, destination: interpreter.value(of: content)))
    }
  }

  /// A bar's items are no rows. Its buttons may save the page, and its links lead to pages.
  private func noteBarItems(in modifier: Invocation) {
    let items = modifier.arguments.filter { item in
      item.isClosure || item.label == "leading" || item.label == "trailing"
    }
    let leaves = laying(.aside) { items.flatMap { item in expand(item, of: modifier) } }.flatMap(\.leaves)
    for leaf in leaves {
      switch leaf.target {
      case .closure(let action): page.finishingActions.append(action)
      case .view(let view): page.viewsOfBars.append(view)
      default: break
      }
    }
  }

  /// A link, or a button without a label, behind a view makes that view its label.
  private func addingLink(behind elements: [Element], in modifier: Invocation) -> [Element] {
    let behind = interpreter.value(of: modifier["content"] ?? modifier.trailingClosure ?? modifier.unlabeled.first)
    guard behind.isCallable || interpreter.isView(behind) else { return elements }
    let leaves = laying(.aside) { expand(behind, at: modifier.place) }.flatMap(\.leaves)
    let links = leaves.filter { leaf in
      leaf.name == "NavigationLink" || (leaf.name == "Button" && leaf.children.isEmpty)
    }
    guard elements.allSatisfy(\.isInert), var link = links.first else { return elements }
    link.children = elements
    return [link]
  }

  /// `Text(…) + Text(…)`.
  private func joining(_ elements: [Element], at modifier: Invocation) -> [Element] {
    let text = elements.reduce(ScreenText(parts: [])) { text, element in
      text.appending(element.condition == .always ? element.text ?? .unknown : .unknown)
    }
    return [Element(.text(text), named: "Text", at: modifier.place)]
  }
}
