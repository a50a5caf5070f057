import Basics
import Mustache
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

/// The key index.
struct KeysView {
  let site: Site
  let words: Words
  let addresses: Addresses

  private var bundle: SettingsBundle { site.bundle }

  var fields: Fields {
    let titles = bundle.pages.mapIDs { page in
      let titles = bundle.languages.mapIDs { bundle.title(of: page, in: $0) }
      return words.each { titles[$0] }
    }
    let unexplained = site.values.unexplained.map { ["key": $0.key, "type": $0.type, "file": $0.file] as Fields }
    let removed =
      site.history.map { history in
        history.removals.map { event -> Fields in
          let old = event.step.diff.old.bundle
          return [
            "key": event.change.id.key, "title": event.change.old.map { old.title(of: $0, in: 0) },
            "when": event.step.when,
          ]
        }
      } ?? []
    return [
      "id": addresses.id(nil, in: "keys"), "keys": site.keys.map { entry($0, pageTitles: titles) },
      "hasKeys": !site.keys.isEmpty,
      "keyCount": counted(site.keys.count, "key"), "hasHistory": site.history != nil,
      "hasValues": !site.values.files.isEmpty,
      "unexplained": unexplained, "hasUnexplained": !unexplained.isEmpty, "removed": removed,
      "hasRemoved": !removed.isEmpty,
    ]
  }

  private func entry(_ entry: KeyEntry, pageTitles: PerPage<TemplateValue>) -> Fields {
    let places = bundle.rows(of: entry, in: words.language)
    let row = bundle[places[0]]
    let defaults = places.distinct { bundle[$0].defaultValue }
    let choices =
      row.cell == .toggle || row.choices.isEmpty
      ? [] : MockView(bundle: bundle, words: words, addresses: addresses).choices(of: row)
    return [
      "id": addresses.id(entry.id.anchor, in: "keys"), "key": entry.id.key,
      "domain": entry.id.store.label(in: bundle.app),
      "type": places.map { bundle[$0].typeName }.distinct().listed("or"),
      "defaults": defaults.map { place in
        [
          "default": FactsView.value(bundle[place].defaultValue, of: bundle[place], in: bundle, words: words),
          "file": defaults.count > 1 ? bundle.files[place.file].path : nil,
        ] as Fields
      },
      "allowed": choices, "hasAllowed": !choices.isEmpty, "range": row.range?.words,
      "manyChoices": choices.count > 8 ? counted(choices.count, "choice") : nil,
      "switchValues": row.cell == .toggle
        ? ["on": row.toggle.on.literal, "off": row.toggle.off.literal] as Fields : nil,
      "choicesComeFromCode": [.list, .radio, .segments].contains(row.cell) && row.choices.isEmpty,
      "conditions": site.availability.conditions(ofAny: places).map(\.words),
      "shownOn": FactsView.code(site.availability.answers(forAny: places)),
      "rows": places.map { place in
        let file = bundle.files[place.file]
        return [
          "title": bundle.caption(of: place).map { words.shown($0, in: bundle) }
            ?? .string("Untitled \(bundle[place].cell.label)"),
          "pageTitle": pageTitles[file.page], "variant": file.variant.suffix.isEmpty ? nil : file.variant.label,
          "href": addresses.row(place, in: bundle, language: words.language),
        ] as Fields
      },
      "note": site.notes.key(entry.id.key, words: words, addresses: addresses),
      "events": site.history?.life(of: entry.id),
      "onDevice": site.values.stored(for: entry.id).map {
        FactsView(site: site, words: words, addresses: addresses).onDevice($0, row: row)
      },
    ]
  }
}
