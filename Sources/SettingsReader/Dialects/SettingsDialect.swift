import Basics
import PropertyLists
import SettingsGraph

/// Reads pages of a Settings bundle, with InAppSettingsKit's additions.
enum SettingsDialect {
  static func read(_ file: inout PageFile) {
    file.rows = (file.properties["PreferenceSpecifiers"]?.nodes ?? []).enumerated().map { row($0, $1) }
  }

  /// `prefix` leads the fields of a row that is nested in a list group.
  private static func row(_ index: Int, _ node: PlistNode, prefix: String = "") -> Row {
    var row = Row(index: index, node: node)
    row.cellName = row.string("Type") ?? ""
    row.cell = Vocabulary.settingsCells[row.cellName] ?? .unknown
    row.key = row.string("Key")
    if [.url, .mail, .button, .link].contains(row.cell) {
      row.appearance.detail = row.string("DefaultValue")
    } else if row.cell != .group {
      row.defaultValue = row.properties["DefaultValue"]
      if row.key != nil, prefix.isEmpty { row.store = .app }
    }
    readTexts(&row, prefix: prefix)
    readControl(&row, prefix: prefix)
    readAppearance(&row)
    readLink(&row)
    if let idioms = row.properties["SupportedUserInterfaceIdioms"]?.texts.nonEmpty {
      row.conditions.append(.idioms(idioms))
    }
    return row
  }

  private static func readTexts(_ row: inout Row, prefix: String) {
    if row.cell != .slider { row.addText("Title", as: .title, prefix: prefix) }
    row.addText("IASKSubtitle", as: .subtitle, prefix: prefix)
    for (item, entry) in (row.properties["IASKSubtitle"]?.dictionary?.entries ?? []).enumerated() {
      row.addText(entry.node, field: "\(prefix)IASKSubtitle/\(entry.key)", as: .valueSubtitle, item: item)
    }
    row.addText("IASKPlaceholder", as: .placeholder, prefix: prefix)
    row.addText("IASKChildTitle", as: .childTitle, prefix: prefix)
    switch row.cell {
    case .list, .radio, .value:
      row.addTexts("Titles", as: .choice, prefix: prefix)
      if row.cell == .list { row.addTexts("ShortTitles", as: .shortChoice, prefix: prefix) }
    case .toggle:
      row.addText("Description", as: .subtitle, prefix: prefix)
      for (item, key) in ["TrueConfirmationPrompt", "FalseConfirmationPrompt"].enumerated() {
        row.addSheet(key, parts: ["Title", "Prompt", "ConfirmText", "DenyText"], item: item + 1)
      }
    case .url: row.addText("File", as: .address, prefix: prefix)
    case .mail:
      row.addText("IASKMailComposeSubject", as: .mailSubject, prefix: prefix)
      row.addText("IASKMailComposeBody", as: .mailBody, prefix: prefix)
    default: break
    }
    if row.cell.opensSection || row.cell == .list {
      row.addText("FooterText", as: row.cell == .list ? .choiceFooter : .footer, prefix: prefix)
    }
  }

  private static func readControl(_ row: inout Row, prefix: String) {
    switch row.cell {
    case .toggle:
      row.toggle.on = row.properties["TrueValue"] ?? .bool(true)
      row.toggle.off = row.properties["FalseValue"] ?? .bool(false)
    case .slider:
      row.range = ValueRange(minimum: row.number("MinimumValue") ?? 0, maximum: row.number("MaximumValue") ?? 1)
    case .list, .radio, .value:
      row.choices = row.properties["Values"]?.array ?? []
      if row.choices.isEmpty, row.cell != .value { row.codeNotes.append("The app supplies the choices.") }
    case .listGroup where prefix.isEmpty:
      row.nested = ["ItemSpecifier", "AddSpecifier"].compactMap { key in
        guard let entry = row.properties.entry(key) else { return nil }
        var nested = self.row(row.index, entry.node, prefix: key + "/")
        nested.anchor = key
        return nested
      }
    case .custom: row.codeNotes.append("The app draws this row.")
    case .button: row.codeNotes.append("The app handles the tap.")
    case .unknown where row.cellName.isEmpty: row.codeNotes.append("The row has no Type, so Settings does not draw it.")
    default: break
    }
  }

  private static let keyboards: [String: Appearance.Keyboard] = [
    "NumberPad": .numeric, "DecimalPad": .decimal, "NumbersAndPunctuation": .decimal, "PhonePad": .tel, "URL": .url,
    "EmailAddress": .email,
  ]
  private static let alignments: [String: Appearance.Alignment] = [
    "IASKUITextAlignmentLeft": .start, "IASKUITextAlignmentCenter": .center, "IASKUITextAlignmentRight": .end,
  ]
  private static let capitalizations = [
    "None": "none", "Sentences": "sentences", "Words": "words", "AllCharacters": "characters",
  ]

  private static func readAppearance(_ row: inout Row) {
    row.addImage("Icon", at: .icon)
    row.addImage("IASKCellImage", at: .icon, belongsInBundle: false)
    row.appearance.alignment = row.string("IASKTextAlignment").flatMap { alignments[$0] }
    switch row.cell {
    case .slider:
      row.addImage("MinimumValueImage", at: .minimum)
      row.addImage("MaximumValueImage", at: .maximum)
    case .field, .textView, .custom:
      row.add(.secure, if: row.flag("IsSecure"))
      row.add(.noCorrection, if: row.string("AutocorrectionType") == "No")
      row.appearance.keyboard = row.string("KeyboardType").flatMap { keyboards[$0] }
      row.appearance.capitalization = row.string("AutocapitalizationType").flatMap { capitalizations[$0] }
    case .list, .radio:
      row.add(.sorted, if: row.flag("DisplaySortedByTitle"))
      for (item, name) in (row.properties["IconNames"]?.texts ?? []).enumerated() where !name.isEmpty {
        row.appearance.images.append(
          ImageReference(.choice(item), name: name, position: row.position, belongsInBundle: false))
      }
    case .toggle: row.add(.checkmark, if: row.string("IASKToggleStyle") == "Checkmark")
    case .date:
      row.appearance.dateMode =
        ["Date": "date", "Time": "time"][row.string("DatePickerMode") ?? ""] ?? "datetime-local"
      row.add(.wheels, if: row.string("DatePickerStyle").map { $0 != "Compact" } ?? false)
    case .listGroup: row.add(.deletable, if: row.flag("Deletable"))
    case .button where row.appearance.alignment == nil && row.appearance.images.isEmpty:
      row.appearance.alignment = .center
    default: break
    }
  }

  private static func readLink(_ row: inout Row) {
    let file = row.string("File")
    switch row.cell {
    case .link, .custom:
      if let screen = Vocabulary.codeScreenKeys.lazy.compactMap(row.string).first {
        row.link = .code(screen)
      } else if file != nil || row.cell == .link {
        row.link = .missing(file ?? "")
      }
    case .url: row.link = file.map(Link.url)
    case .mail:
      row.link = .url("mailto:" + (row.properties["IASKMailComposeToRecipents"]?.texts ?? []).joined(separator: ","))
    default: break
    }
  }
}
