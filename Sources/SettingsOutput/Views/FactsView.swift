import Basics
import Mustache
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

/// What stands beside a row: its key, type, default and conditions, and how to set it.
struct FactsView {
  let site: Site
  let words: Words
  let addresses: Addresses

  private var bundle: SettingsBundle { site.bundle }

  /// A value as `label` (On, or a choice's title) and as typed `literal`. Nil is "no default".
  static func value(_ value: PlistValue?, of row: Row, in bundle: SettingsBundle, words: Words) -> Fields? {
    guard let value else { return nil }
    let label: TemplateValue =
      row.cell == .toggle
      ? .string(row.toggle.isOn(value) ? "On" : "Off")
      : words.shown(row.choiceIndex(of: value).flatMap { row.text(.choice, ofChoice: $0) }, in: bundle)
    return ["label": label, "literal": value.literal, "isEmpty": value == .string("")]
  }

  /// One letter for each device of the picker, or nil where all show it.
  static func code(_ answers: [Answer]) -> String? {
    answers.allSatisfy { $0 == .yes } ? nil : String(answers.map { $0 == .yes ? "y" : $0 == .no ? "n" : "u" })
  }

  func fields(of place: RowID, tapPath: TemplateValue) -> Fields {
    let row = bundle[place]
    let answers = site.availability.answers(for: place)
    let holdsValue =
      row.setting != nil || (bundle.files[place.file].editsListItem && row.key != nil && !row.storedKinds.isEmpty)
    let otherKeys = otherKeys(of: row)
    var fields: Fields = [
      "key": row.key, "kind": row.cell.label, "holdsValue": holdsValue, "type": holdsValue ? row.typeName : nil,
      "default": Self.value(row.defaultValue, of: row, in: bundle, words: words), "range": row.range?.words,
      "choiceCount": row.choices.isEmpty ? nil : counted(row.choices.count, "choice"),
      "conditions": row.conditions.map(\.words), "shownOn": Self.code(answers), "devices": devices(answers),
      "needs": needs(of: row, on: bundle.page(of: place)), "notification": row.notification,
      "codeNotes": row.caveats.map(\.sentence),
      "isDecidedByCode": !row.caveats.map(\.sentence).isEmpty, "opens": opens(row), "sheets": sheets(of: row),
      "otherTexts": otherTexts(of: row),
      "otherKeys": otherKeys, "hasOtherKeys": !otherKeys.isEmpty,
      "source": bundle.files[place.file].path + (row.position.map { ":\($0.line)" } ?? ""),
      "problems": site.problems[place]?.map {
        ["severity": $0.severity.rawValue, "message": $0.fault.message.capitalizedFirst, "rule": $0.rule.name] as Fields
      },
      "hasProblems": site.problems[place] != nil,
      "setting": row.setting.map { setting($0, row: row, tapPath: tapPath) },
    ]
    if !row.choices.isEmpty || row.text(.choice) != nil {
      fields.set("hasAllowed", true)
      fields.set("allowed", MockView(bundle: bundle, words: words, addresses: addresses).choices(of: row))
    }
    return fields
  }

  private func setting(_ id: SettingID, row: Row, tapPath: TemplateValue) -> Fields {
    let commands = SetCommands(setting: id, app: bundle.app)
    let stored = site.values.stored(for: id)
    let current = stored == nil ? row.defaultValue : stored?.value
    let sample = Self.sample(for: row, showing: current)
    return [
      "domain": id.store == .app ? bundle.app.identifier : id.store.domain, "otherDomain": id.store.domain,
      "isDomainUnknown": id.store == .unknown,
      "keyHref": addresses.document("keys", anchor: id.anchor), "current": current?.literal, "tapPath": tapPath,
      "launchArgument": commands.launchArgument, "defaultsWrite": commands.defaultsWrite,
      "xmlArgument": SetCommands.xmlArgument(sample),
      "defaultsArgument": SetCommands.defaultsArgument(sample), "onDevice": stored.map { onDevice($0, row: row) },
      "note": site.notes.key(id.key, words: words, addresses: addresses),
      "news": site.history?.latestEvents(of: id).map(\.words),
    ]
  }

  func onDevice(_ stored: DeviceValues.Stored, row: Row) -> Fields {
    [
      "stored": Self.value(stored.value, of: row, in: bundle, words: words), "withheld": stored.withheld,
      "differs": stored.value.map { row.defaultValue?.means($0) != true } ?? true,
    ]
  }

  /// The value that the control would store as it is drawn, which may differ in type from the default.
  private static func sample(for row: Row, showing value: PlistValue?) -> PlistValue {
    switch row.cell {
    case .toggle: row.toggle.isOn(value) ? row.toggle.on : row.toggle.off
    case .slider, .stepper: .real(value?.number ?? row.range?.minimum ?? 0)
    case .field, .textView: .string(value?.text ?? "")
    case .listGroup: value ?? .array([])
    case .date: value ?? .date(.reference)
    default: row.choices[safe: row.choiceIndex(of: value) ?? (row.cell == .value ? -1 : 0)] ?? value ?? .string("")
    }
  }

  func devices(_ answers: [Answer]) -> Fields? {
    guard answers.contains(where: { $0 != .yes }) else { return nil }
    func names(_ answer: Answer) -> String {
      zip(site.availability.devices, answers).filter { $1 == answer }.map(\.0.label).joined(separator: "; ")
    }
    return ["yes": names(.yes), "no": names(.no), "unknown": names(.unknown)]
  }

  private func needs(of row: Row, on page: Page) -> String {
    row.conditions.compactMap {
      if case .switchOn(let reference) = $0 { addresses.id(reference.anchor, in: page.documentName) } else { nil }
    }.joined(separator: " ")
  }

  private func opens(_ row: Row) -> Fields? {
    switch row.link {
    case .page(let page, let evidence):
      let title = words.each { [site] in site.bundle.title(of: page, in: $0) }
      return [
        "page": title, "href": addresses.page(bundle.pages[page]), "isGuess": evidence.isGuess,
        "evidence": evidence.words,
      ]
    case .missing(let name), .outside(let name): return ["page": false, "absent": name.nonEmpty ?? "(no File)"]
    case .code(let name): return ["page": false, "screen": name]
    case .url(let address):
      return ["page": false, "address": row.text(.address).map { words.shown($0, in: bundle) } ?? .string(address)]
    case nil: return nil
    }
  }

  private func sheets(of row: Row) -> [Fields] {
    let roles: [TextRole] = [.confirmationTitle, .confirmationPrompt, .confirmButton, .cancelButton]
    return row.texts.filter { roles.contains($0.role) }.map(\.owner).distinct().map { owner in
      let texts = roles.map { role in words.shown(row.texts(role).first { $0.owner == owner }, in: bundle) }
      return [
        "heading": texts[0], "prompt": texts[1], "confirm": texts[2], "cancel": texts[3],
        "when": [.turningOn: "on", .turningOff: "off"][owner] ?? "",
      ]
    }
  }

  /// Texts that the closed row does not show.
  private func otherTexts(of row: Row) -> [Fields] {
    let own = row.texts.filter { use in
      switch use.role {
      case .title:
        (row.cell == .slider || row.cell == .segments) && !row.properties.has("cellClass")
          || [.stepper, .textView, .image].contains(row.cell)
      case .placeholder, .suffix: row.cell != .field
      case .footer, .subtitle, .choice, .shortChoice, .address: false
      default: true
      }
    }
    return (own + row.nestedRows.flatMap(\.texts).filter { $0.role != .title }).map {
      ["role": $0.role.label.capitalizedFirst, "text": words.shown($0, in: bundle)]
    }
  }

  private func otherKeys(of row: Row) -> [Fields] {
    row.source.otherKeys.map { ["name": $0.key, "literal": $0.value.literal.excerpt(400)] }
  }
}
