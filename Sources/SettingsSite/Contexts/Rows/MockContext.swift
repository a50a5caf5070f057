import Basics
import MustacheEngine
import PropertyLists
import SettingsGraph
import SettingsWording

/// What a cell's partial needs to draw one row as the device does.
final class MockContext: TemplateContext {
  private let row: Row
  /// The value that the row's control is drawn with.
  private let value: PlistValue?
  private let id: String?
  private let accessibleName: TemplateText
  private let viewpoint: Viewpoint
  /// Stored, because each of a list's choices asks for it.
  private let hasSubtitles: Bool

  /// `id` names the row's radio buttons. Without one the mock is a picture that cannot be operated.
  init(_ row: Row, showing value: PlistValue?, id: String?, name: TemplateText, from viewpoint: Viewpoint) {
    self.row = row
    // Code decides which position of a switch, a slider or a stepper a converted value stands for.
    let hasPositions = row.control.toggle != nil || row.control.range != nil
    let isDrawable = !row.storage.isConverted || !hasPositions || value?.kind == .bool
    self.value = isDrawable ? value : nil
    self.id = id
    self.viewpoint = viewpoint
    accessibleName = name
    hasSubtitles = row.texts.contains { use in use.role == .subtitle || use.role == .valueSubtitle }
  }

  static let name = "Mock"
  static let variables = Variables<MockContext> {
    Variable("cell", means: "The partial that draws the row", \.partial)
    Variable("cellName", means: "Its type as written", \.row.source.cellName)
    Variable("id", means: "Its anchor. Without one, the cell is a picture that cannot be operated.", \.id)
    Variable("name", means: "A name for screen readers", \.accessibleName)
    Variable("title", means: "Its title, unless the device draws none", \.title)
    Variable("subtitle", means: "The text under its title") { $0.text(.subtitle) }
    Variable("subtitles", \.valueSubtitles)
    Variable("hasSubtitles", \.hasSubtitles)
    Variable("icon", means: "Its icon") { $0.image(at: .icon) }
    Variable("href", means: "What a tap opens", \.href)
    Variable("detail", means: "A fixed text at its end", \.detail)
    Variable("isDisabled", means: "Whether it is grayed out") { $0.has(.disabled) }
    Variable("classes", means: "CSS classes, each after a space", \.row.appearance.classes)
    Variable("height", means: "Its height in points, where it sets one", \.row.appearance.height?.plain)
    Variable("value", means: "What a field, slider, stepper, date picker or read-only row shows", \.shownValue)
    Variable("inputType", \.inputType)
    Variable("className", \.className)
    Variable("color", \.color)
    Variable("nested", \.nestedRows)

    // A switch
    Variable("isOn", means: "Whether a switch is on", \.isOn)
    Variable("on", \.row.control.toggle?.on.token)
    Variable("off", \.row.control.toggle?.off.token)
    Variable("isLoading") { $0.has(.loading) }

    // A slider or stepper
    Variable("minimum", means: "The lowest value of a slider or stepper", \.row.control.range?.minimum.plain)
    Variable("maximum", means: "Its highest value", \.row.control.range?.maximum.plain)
    Variable("step", means: "Its step, or `any`", \.step)
    Variable("minimumImage", means: "The image at its low end") { $0.image(at: .minimum) }
    Variable("maximumImage", means: "The image at its high end") { $0.image(at: .maximum) }
    Variable("hasEnds", means: "Whether those two are known, rather than made up", \.row.control.range?.isKnown)
    Variable("storesIntegers", \.row.control.range?.storesIntegers)
    Variable("stride", \.stepperStride)
    Variable("hasLabel") { mock in mock.row.appearance.titleDisplay == .label }
    Variable("hasValue", means: "Whether it is known where it stands") { mock in
      mock.value != nil || mock.row.defaultOrigin == .page
    }
    Variable("showsValue") { $0.has(.showsValue) }
    Variable("singular") { $0.text(.singular) }
    Variable("count", \.stepperTitle)

    // A text field
    Variable("placeholder", means: "What an empty text field shows") { $0.text(.placeholder) }
    Variable("suffix", means: "The text after a text field") { $0.text(.suffix) }
    Variable("isSecure", means: "Whether it hides what is typed") { $0.has(.secure) }
    Variable("keyboard", means: "Its HTML input mode", \.row.control.textInput?.keyboard?.inputMode)
    Variable("capitalization", \.row.control.textInput?.capitalization?.autocapitalize)
    Variable("isUncorrected") { $0.has(.noCorrection) }

    // A list, radio group or segmented control
    Variable("choices", means: "The choices of a list, radio group or segmented control", \.choices)
    Variable("chosen", means: "The title, or short title, of the chosen one", \.chosenTitle)
    Variable("isUnfolded") { $0.has(.unfolded) }
    Variable("choiceFooter") { $0.text(.choiceFooter) }
  }

  /// The row's text of this role, leaving out one that only a Mac shows.
  private func text(_ role: TextRole) -> TextContext? {
    let use = row.texts.first { use in use.role == role && !use.isMacOnly }
    return viewpoint.context(of: use)
  }

  private func image(at slot: ImageReference.Slot) -> ImageContext? {
    viewpoint.image(at: slot, of: row)
  }

  private func has(_ trait: Appearance.Trait) -> Bool {
    row.appearance.has(trait)
  }

  // MARK: Any cell

  private var partial: String { CellPartial.name(of: row.cell) }

  var title: TextContext? {
    guard row.appearance.titleDisplay != .hidden else { return nil }
    return text(.title)
  }

  private var detail: TemplateText? {
    row.text(.detail).map(viewpoint.words) ?? row.appearance.detail.map(TemplateText.known)
  }

  private var valueSubtitles: [ValueSubtitleContext] { viewpoint.valueSubtitles(of: row, showing: value) }

  /// Nil in a picture, which has no links.
  private var href: String? {
    guard id != nil else { return nil }
    switch row.link {
    case .page(let page, _):
      return viewpoint.address(of: page)
    case .url(let address):
      let localizedAddress = viewpoint.languages.shared { language in
        viewpoint.bundle.words(of: row.text(.address), in: language)
      }
      return Addresses.external(localizedAddress ?? address)
    case .missing, .written, .outside, .code, nil:
      return nil
    }
  }

  /// The name to show on a cell that the app's code draws: its class, else its type.
  private var className: String? {
    if row.title == nil, let cellClass = row.source.cellClass { return cellClass }
    guard row.cell == .custom || row.cell == .unknown else { return nil }
    return row.source.cellClass ?? row.source.cellName
  }

  // MARK: Controls

  /// Nil for a row that is no switch.
  private var isOn: Bool? { row.control.toggle?.isOn(value) }

  var shownValue: String? {
    switch row.control {
    case .text, .readOnly:
      return value?.text
    case .choice(let choices):
      // A list shows nothing for a value that is none of its choices, unless code supplies those.
      guard choices.values.isEmpty else { return nil }
      return value?.text
    case .range(let range):
      return range.position(for: value).plain
    case .date(let picker):
      guard case .date(let date) = value else { return nil }
      return picker.inputValue(for: date)
    case .none, .toggle, .color, .listGroup:
      return nil
    }
  }

  /// The `type` attribute of a date picker's or text field's `<input>`.
  private var inputType: String? {
    switch row.control {
    case .date(let picker): picker.inputType
    case .text where has(.secure): "password"
    case .text: "text"
    default: nil
    }
  }

  /// The `step` attribute of a date picker's or slider's `<input>`.
  private var step: String? {
    switch row.control {
    case .date(let picker): picker.inputStep
    case .range(let range): range.step?.plain ?? "any"
    default: nil
    }
  }

  /// How far one tap moves a stepper.
  private var stepperStride: String { (row.control.range?.step ?? 1).plain }

  private var color: String? {
    guard row.cell == .color else { return nil }
    return value?.cssColor
  }

  /// A stepper's title with its number filled in.
  private var stepperTitle: TemplateText? {
    guard row.cell == .stepper, let range = row.control.range else { return nil }
    let number = range.position(for: value)
    let singularTitle = number == 1 ? row.text(.singular) : nil
    let title = singularTitle ?? row.title
    let bundle = viewpoint.bundle
    return viewpoint.languages.text { language in
      let format = bundle.words(of: title, in: language) ?? "%i"
      return format.replacing("%i", with: number.plain).replacing("%d", with: number.plain)
    }
  }

  private var choices: [ChoiceContext] {
    guard row.control.choices != nil else { return [] }
    return viewpoint.choices(of: row, chosen: row.choiceIndex(of: value))
  }

  var chosenTitle: TextContext? {
    guard row.control.choices != nil else { return text(.detail) }
    guard let index = row.choiceIndex(of: value) else { return nil }
    let title = row.text(.shortChoice, ofChoice: index) ?? row.text(.choice, ofChoice: index)
    return viewpoint.context(of: title)
  }

  private var nestedRows: [NestedRowContext] {
    row.nestedRows.map { nested in
      let nestedID = id.map { groupID in "\(groupID)-\(nested.anchor)" }
      let mock = MockContext(nested, showing: nested.defaultValue, id: nestedID, name: accessibleName, from: viewpoint)
      return NestedRowContext(mock: mock, addsItem: nested === row.control.listGroup?.addingRow)
    }
  }
}

/// A list group's row for an item, or for adding one.
struct NestedRowContext: TemplateContext {
  let mock: MockContext
  let addsItem: Bool

  static let name = "Nested row"
  static let variables = Variables<Self> {
    Including(\.mock)
    Variable("isAdd", \.addsItem)
  }
}

extension Row {
  /// Whether its switch or slider has to be drawn in some position, although its default is not known.
  var hasUnknownPosition: Bool { !defaultOrigin.isKnown && (control.toggle != nil || control.range != nil) }

  /// What a screen reader calls the row's mock when no text of the bundle names it.
  var nameWithoutCaption: TemplateText { key.map(TemplateText.known) ?? .phrase(cell.label) }
}
