import Basics
import PropertyLists
import SettingsGraph

/// Reads Preferences specifier plists and PreferenceLoader entries.
enum PreferencesDialect {
  static func read(_ file: inout PageFile) {
    let top = file.properties
    let nodes = top["items"]?.nodes ?? top.entry("entry").map { [$0.node] } ?? []
    let inherited = top["specifierAttributes"]?.dictionary
    file.rows = nodes.enumerated().map { row($0, $1, inherited: inherited) }
    if let entry = top.entry("title"), let title = entry.value.text?.nonEmpty {
      file.title = TextUse(field: "title", role: .pageTitle, source: title, position: entry.node.position)
    }
  }

  private static func row(_ index: Int, _ node: PlistNode, inherited: PlistDictionary?) -> Row {
    var row = Row(index: index, node: node, inherited: inherited)
    row.cellName = row.string("cell") ?? row.string("cellClass") ?? ""
    row.cell = cell(of: row)
    readStorage(&row)
    readTexts(&row)
    readControl(&row)
    readAppearance(&row)
    noteCode(&row)
    row.conditions = RowConditions.ofPreferencesRow(row.properties)
    return row
  }

  private static let colorLibraries = ["libcolorpicker", "libsparkcolourpicker"]

  private static func cell(of row: Row) -> Cell {
    let declared = row.string("cell").flatMap { Vocabulary.preferencesCells[$0] }
    let cellClass = row.string("cellClass") ?? ""
    if let known = Vocabulary.customCells[cellClass], declared != .group { return known }
    let isColorClass = (cellClass.has("Color") || cellClass.has("Colour")) && row.properties.has("key")
    if declared == .link || declared == nil, isColorClass || colorLibraries.contains(where: row.properties.has) {
      return .color
    }
    if declared == nil, cellClass.has("Slider"), row.properties.has("max") { return .slider }
    // Without choices or a key, a list cell is only a way to open a controller.
    if declared == .list,
      !["validValues", "validTitles", "valuesDataSource", "key"].contains(where: row.properties.has)
    {
      return .link
    }
    return declared ?? (cellClass.isEmpty ? .unknown : .custom)
  }

  private static func readStorage(_ row: inout Row) {
    let nested = colorLibraries.lazy.compactMap { [row] in row.properties[$0]?.dictionary }.first
    func value(_ key: String) -> PlistValue? { row.properties[key] ?? nested?[key] }
    row.key = value("key")?.text?.nonEmpty
    row.notification = value("PostNotification")?.text?.nonEmpty
    guard row.cell != .group, row.cell != .button, row.cellName != "PSButtonCell" else { return }
    row.defaultValue = value("default") ?? (row.cell == .color ? value("fallback") : nil)
    if row.key != nil { row.store = value("defaults")?.text?.nonEmpty.map(Store.named) ?? .unknown }
  }

  private static func readTexts(_ row: inout Row) {
    for (key, role): (String, TextRole) in [
      ("label", .title), ("singularLabel", .singular), ("cellSubtitleText", .subtitle), ("headerDetailText", .subtitle),
      ("subtitle", .subtitle), ("placeholder", .placeholder), ("suffix", .suffix), ("prompt", .sheetPrompt),
      ("okTitle", .sheetConfirm), ("cancelTitle", .sheetCancel),
    ] { row.addText(key, as: role) }
    row.addTexts("validTitles", as: .choice)
    row.addTexts("shortTitles", as: .shortChoice)
    row.addText("staticTextMessage", as: .choiceFooter)
    row.addSheet("confirmation", parts: ["title", "prompt", "okTitle", "cancelTitle"])
    row.addText("footerText", as: .footer)
  }

  private static func readControl(_ row: inout Row) {
    row.choices = row.properties["validValues"]?.array ?? []
    switch row.cell {
    case .toggle where row.flag("negate"):
      (row.toggle.on, row.toggle.off, row.toggle.isNegated) = (.bool(false), .bool(true), true)
    case .slider, .stepper:
      let (minimum, maximum) = (row.number("min") ?? 0, row.number("max") ?? (row.cell == .slider ? 1 : 100))
      let segments = row.flag("isSegmented") ? row.number("segmentCount").flatMap { $0 >= 1 ? $0 : nil } : nil
      let isWhole = row.cell == .stepper || row.string("cellClass") == "HBDiscreteSliderTableCell"
      row.range = ValueRange(
        minimum: minimum, maximum: maximum, step: isWhole ? 1 : segments.map { (maximum - minimum) / $0 })
    case .url:
      row.link = row.string("url").map(Link.url)
      row.appearance.detail =
        row.string("account") ?? row.string("user").map { "@" + $0 } ?? row.string("packageIdentifier")
    case .link, .list, .giant:
      if row.choices.isEmpty, let screen = row.string("detail") ?? row.string("bundle"),
        screen != "PSListItemsController"
      {
        row.link = .code(screen)
      }
    default: break
    }
  }

  private static func readAppearance(_ row: inout Row) {
    row.addImage("icon", at: .icon, belongsInBundle: !row.properties.has("bundle"))
    row.addImage("iconImageSystem", at: .icon, belongsInBundle: false)
    if row.flag("hasIcon"), row.appearance.images.isEmpty {
      row.appearance.images.append(
        ImageReference(.icon, name: "icon.png", position: row.position, belongsInBundle: false))
    }
    for (key, place): (String, ImageReference.Place) in [("leftImage", .minimum), ("rightImage", .maximum)] {
      row.addImage(key, at: place)
      row.addImage(key + "System", at: place, belongsInBundle: false)
    }
    // Rows count their alignments from 1, headers and footers from 0.
    func alignment(_ key: String, first: Double) -> Appearance.Alignment? {
      row.number(key).flatMap { [first: .start, first + 1: .center, first + 2: .end][$0] }
    }
    row.appearance.alignment = alignment("alignment", first: row.cell == .group ? 0 : 1)
    row.appearance.footerAlignment = alignment("footerAlignment", first: 0)
    row.appearance.height = row.number("height").flatMap { $0 > 0 ? min($0, 400) : nil }
    row.appearance.keyboard = keyboard(of: row)
    row.appearance.capitalization =
      ["sentences": "sentences", "words": "words", "all": "characters"][row.string("autoCaps") ?? ""]
    row.add(.secure, if: row.cellName == "PSSecureEditTextCell")
    row.add(.destructive, if: row.flag("isDestructive") || row.string("cellClass") == "PSDeleteTableCell")
    row.add(.disabled, if: row.properties["enabled"]?.isTrue == false)
    row.add(.orange, if: row.flag("alternateColors"))
    row.add(.loading, if: row.flag("control-loading"))
    row.add(.showsValue, if: row.flag("showValue"))
    row.add(.noChevron, if: row.flag("hidesDisclosureIndicator"))
    row.add(.noCorrection, if: row.flag("noAutoCorrect"))
    row.add(.tinted, if: row.string("cellClass") == "HBTintedTableCell")
  }

  private static func keyboard(of row: Row) -> Appearance.Keyboard? {
    if row.flag("isURL") { return .url }
    if ["isEmail", "isEmailAddressing", "isEmailAdressing"].contains(where: row.flag) { return .email }
    if row.flag("isDecimalPad") || row.flag("isIP") { return .decimal }
    if row.flag("isNumeric") { return .numeric }
    return ["numbers": .decimal, "phone": .tel][row.string("keyboard") ?? ""]
  }

  private static func noteCode(_ row: inout Row) {
    for (key, sentence) in [
      ("get", "Code supplies the value"), ("set", "Code stores the value"),
      ("bestGuess", "Code suggests the first value"),
      ("action", "Code handles the tap"), ("headerCellClass", "Code draws the header"),
      ("footerCellClass", "Code draws the footer"),
      ("cellClass", "Code draws this row"),
    ] {
      if let name = row.string(key), Vocabulary.customCells[name] == nil {
        row.codeNotes.append("\(sentence) (\(name)).")
      }
    }
    if row.cell == .list || row.cell == .segments, row.choices.isEmpty {
      row.codeNotes.append("Code supplies the choices\(row.string("valuesDataSource").map { " (\($0))" } ?? "").")
    } else if let name = row.string("titlesDataSource") {
      row.codeNotes.append("Code supplies the choices’ titles (\(name)).")
    }
  }
}
