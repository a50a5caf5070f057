import Basics
import Mustache
import PropertyLists
import SettingsGraph
import SettingsLint
import SettingsWording

/// What a cell's partial needs to draw one row as the device does.
struct MockView {
  let bundle: SettingsBundle
  let words: Words
  let addresses: Addresses

  /// A localized text: `text`, and the `slot` by which the script swaps in another language.
  func text(_ use: TextUse?) -> Fields? { use.map { ["text": words.shown($0, in: bundle), "slot": $0.id] } }

  /// `id` names the row's radio buttons. Without one the mock is a picture that cannot be operated.
  func fields(of row: Row, showing value: PlistValue?, id: String?, name: TemplateValue) -> Fields {
    let hidesTitle = (row.cell == .slider || row.cell == .segments) && !row.properties.has("cellClass")
    var fields: Fields = [
      "cell": "cells/" + row.cell.rawValue, "cellName": row.source.cellName, "id": id, "name": name,
      "title": hidesTitle ? nil : text(row.title), "subtitle": text(row.text(.subtitle)),
      "classes": classes(of: row), "height": row.appearance.height?.plain, "icon": image(.icon, of: row),
      "isDisabled": row.appearance.has(.disabled), "detail": row.appearance.detail,
      "href": id == nil ? nil : href(of: row), "subtitles": subtitles(of: row, showing: value),
    ]
    switch row.cell {
    case .toggle:
      fields.set("isOn", row.toggle.isOn(value))
      fields.set("on", row.toggle.on.token)
      fields.set("off", row.toggle.off.token)
      fields.set("isLoading", row.appearance.has(.loading))
    case .slider, .stepper: addRange(of: row, showing: value, to: &fields)
    case .list, .radio, .segments, .value: addChoices(of: row, showing: value, to: &fields)
    case .field, .textView:
      let inputType = row.appearance.has(.secure) ? "password" : "text"
      fields =
        fields + [
          "value": value?.text, "placeholder": text(row.text(.placeholder)), "suffix": text(row.text(.suffix)),
          "inputType": inputType, "isSecure": row.appearance.has(.secure),
          "keyboard": row.control.textInput?.keyboard.map {
            $0 == .digits ? "numeric" : $0 == .phone ? "tel" : "\($0)"
          },
          "capitalization": row.control.textInput?.capitalization.map { $0 == .never ? "none" : "\($0)" },
          "isUncorrected": row.appearance.has(.noCorrection),
        ]
    case .date:
      let mode = row.control.datePicker.map { $0.mode == .dateAndTime ? "datetime-local" : "\($0.mode)" }
      fields.set("inputType", mode)
      fields.set(
        "step", row.properties["MinuteInterval"]?.number.flatMap { $0 >= 1 && $0 <= 30 ? ($0 * 60).plain : nil })
      if case .date(let date) = value {
        let minutes = date.iso8601.dropLast(4)
        fields.set(
          "value",
          String(
            mode == "date"
              ? minutes.prefix(10) : mode == "time" ? minutes.suffix(5) : minutes))
      }
    case .color: fields.set("color", Self.color(value?.text))
    case .listGroup:
      fields.set(
        "nested",
        row.nestedRows.map { nested in
          self.fields(of: nested, showing: nested.defaultValue, id: id.map { "\($0)-\(nested.anchor)" }, name: name)
            + ["isAdd": nested.anchor == "AddSpecifier", "nested": false]
        })
    case .custom, .unknown: fields.set("className", row.properties["cellClass"]?.text ?? row.source.cellName)
    default: break
    }
    return fields
  }

  private func classes(of row: Row) -> String {
    let names: [Appearance.Trait: String] = [
      .alternateColors: "orange", .showsValue: "shows-value", .noChevron: "no-chevron", .noCorrection: "no-correction",
    ]
    let classes =
      row.appearance.traits.map { names[$0] ?? "\($0)" } + Array(ifPresent: row.appearance.alignment.map { "\($0)" })
    return classes.map { " " + $0 }.joined()
  }

  private func href(of row: Row) -> String? {
    if case .url(let address) = row.link {
      return Addresses.external(bundle.words(of: row.text(.address), in: words.language) ?? address)
    }
    return row.link?.page.map { addresses.page(bundle.pages[$0]) }
  }

  private func image(_ place: ImageReference.Slot, of row: Row) -> Fields? {
    row.appearance.images.first { $0.slot == place }.map { reference in
      let image = reference.image[words.language]
      return ["src": image.map(addresses.image), "width": image?.width, "imageName": reference.name]
    }
  }

  private func addRange(of row: Row, showing value: PlistValue?, to fields: inout Fields) {
    guard let range = row.range else { return }
    let number = min(max(value?.number ?? range.minimum, range.minimum), range.maximum)
    fields =
      fields + [
        "minimum": range.minimum.plain, "maximum": range.maximum.plain, "step": range.step?.plain ?? "any",
        "value": number.plain, "showsValue": row.appearance.has(.showsValue), "minimumImage": image(.minimum, of: row),
        "maximumImage": image(.maximum, of: row),
      ]
    guard row.cell == .stepper else { return }
    let (format, singular) = (row.title, row.text(.singular))
    fields.set("singular", text(singular))
    fields.set(
      "count",
      words.each { [bundle] language in
        let text = bundle.words(of: number == 1 ? singular ?? format : format, in: language) ?? "%i"
        return text.replacing("%i", with: number.plain).replacing("%d", with: number.plain)
      })
  }

  private func addChoices(of row: Row, showing value: PlistValue?, to fields: inout Fields) {
    let chosen = row.choiceIndex(of: value)
    fields.set("choices", choices(of: row, chosen: chosen, isDrawn: true))
    fields.set("choiceFooter", text(row.text(.choiceFooter)))
    fields.set(
      "chosen", chosen.flatMap { text(row.text(.shortChoice, ofChoice: $0) ?? row.text(.choice, ofChoice: $0)) })
    // A read-only row shows a value that has no title as it is. A list shows nothing for it.
    fields.set("value", row.cell == .value || row.choices.isEmpty ? value?.text : nil)
  }

  /// Titles past the last value are kept. Unless `isDrawn`, a choice has only its words and its value.
  func choices(of row: Row, chosen: Int? = nil, isDrawn: Bool = false) -> [Fields] {
    func byItem(_ role: TextRole) -> [TextUse?] {
      var uses: [TextUse?] = []
      for use in row.texts where use.role == role {
        uses += Array(repeating: nil, count: (use.choiceIndex ?? 0) - uses.count) + [use]
      }
      return uses
    }
    let (titles, shortTitles) = (byItem(.choice), byItem(.shortChoice))
    let order = row.control.choices?.sortedOrder?[words.language] ?? Array(row.choices.indices)
    return (order + titles.indices.dropFirst(row.choices.count)).map { item in
      var fields: Fields = ["title": text(titles[safe: item] ?? nil), "literal": row.choices[safe: item]?.literal]
      if let short = text(shortTitles[safe: item] ?? nil) { fields.set("short", short) }
      guard isDrawn else { return fields }
      return fields + [
        "item": item, "token": row.choices[safe: item]?.token, "isChosen": item == chosen,
        "icon": image(.choice(item), of: row),
      ]
    }
  }

  /// Subtitles that depend on the value. `states` lists the choices, or 1 and 0 for on and off, that show each.
  private func subtitles(of row: Row, showing value: PlistValue?) -> [Fields] {
    let uses = row.texts.filter { $0.role == .valueSubtitle }
    guard !uses.isEmpty else { return [] }
    let names = row.cell == .toggle ? ["NO", "YES"] : row.choices.map { $0.text ?? "" }
    func field(for name: String) -> String? {
      (uses.first { $0.field.hasSuffix("/" + name) } ?? uses.first { $0.field.hasSuffix("/__default__") })?.field
    }
    let current = field(for: row.cell == .toggle ? names[row.toggle.isOn(value) ? 1 : 0] : value?.text ?? "")
    return uses.map { use in
      let states = names.indices.filter { field(for: names[$0]) == use.field }.map(String.init).joined(separator: " ")
      return (text(use) ?? [:]) + ["states": states, "isHidden": use.field != current]
    }
  }

  /// `#rrggbb`, from the hexadecimal spellings that color libraries store.
  private static func color(_ text: String?) -> String? {
    let digits = String((text ?? "").drop { $0 == "#" }.prefix { $0.isASCII && $0.isHexDigit }).lowercased()
    return digits.count == 3
      ? "#" + digits.map { "\($0)\($0)" }.joined() : digits.count >= 6 ? "#" + digits.prefix(6) : nil
  }
}

extension PlistValue {
  /// `type:text`, the form in which controls carry their values for the script.
  var token: String {
    switch self {
    case .string(let text): "string:" + text
    case .data, .array, .dictionary: "xml:" + xmlFragment
    default: "\(kind.rawValue):\(literal)"
    }
  }
}
