import Basics
import SourceCode

extension SettingFinder {
  /// The control's row with its setting, and with the values that its positions or choices stand for.
  func bind(_ control: Control, in draft: ScreenRow) -> (row: ScreenRow, found: FoundSetting) {
    var row = draft
    row.title = row.title ?? control.spokenLabel.flatMap { label in label.isKnown ? label : nil }
    let found: FoundSetting
    switch control.kind {
    case .toggle:
      found = setting(boundTo: control.slot, options: [.bool(true), .bool(false)])
      row.kind = .toggle(on: found.values[0], off: found.values[1])
    case .picker(let picker):
      let all = Self.choices(among: control.options)
      let options = all.filter { option in option.tag != nil }
      let type = interpreter.type(of: control.slot)
      let tags = options.map { option in interpreter.coerce(option.tag ?? .unknown, to: type) }
      found = setting(boundTo: control.slot, options: tags)

      let choices = zip(options, found.values).map { option, value in
        ScreenChoices.Choice(title: Label([option.unconditional]).title, value: value)
      }
      let isComplete = all.allSatisfy { option in
        option.condition == .always && (option.tag != nil || option.text != nil)
      }
      row.kind = .picker(ScreenChoices(style: picker.style, choices: choices, isComplete: isComplete))
    default:
      found = setting(boundTo: control.slot, options: [])
    }
    row.setting = found.setting
    row.startsDisabled = control.startsDisabled
    row.mayBeDisabled = control.mayBeDisabled
    return (row, found)
  }

  private static func choices(among content: [Element]) -> [Element] {
    content.flatMap { element -> [Element] in
      if element.isDataRows {
        var untagged = element
        untagged.tag = nil
        return [untagged]
      }
      guard element.holdsRows || (element.isStack && element.tag == nil) else { return [element] }
      return choices(among: element.children).map { choice in choice.requiring(element.condition) }
    }
  }
}
