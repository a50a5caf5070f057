import Basics
import Mustache
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

/// The matrix of conditional pages and rows against devices.
struct CapabilitiesView {
  let site: Site
  let words: Words
  let addresses: Addresses

  /// The files that not every device uses, and the rows with conditions on the device.
  static func subjects(of bundle: SettingsBundle, availability: Availability, in language: LanguageID) -> [(
    file: FileID, row: RowID?
  )] {
    bundle.pages.flatMap { $0.shownFiles[language] }.flatMap { file -> [(FileID, RowID?)] in
      let rows = bundle.rowIDs(in: file).filter { place in
        bundle[place].conditions.contains { if case .switchOn = $0 { false } else { true } }
      }
      return (availability.answers(forFile: file).contains { $0 != .yes } ? [(file, nil)] : [])
        + rows.map { (file, $0) }
    }
  }

  var fields: Fields {
    let (bundle, availability) = (site.bundle, site.availability)
    let entries = Self.subjects(of: bundle, availability: availability, in: words.language).map { id, place -> Fields in
      let file = bundle.files[id]
      let conditions =
        place.map(availability.conditions) ?? availability.inherited[file.page] + [file.condition].compactMap { $0 }
      return [
        "title": place.map { place in words.each { bundle.title(of: place, in: $0) } },
        "key": place.flatMap { bundle[$0].key },
        "pageTitle": words.each { bundle.title(of: file.page, in: $0) }, "file": file.path,
        "href": addresses.page(bundle.pages[file.page], anchor: place.map { bundle[$0].anchor }),
        "conditions": conditions.map(\.words),
        "answers": (place.map(availability.answers) ?? availability.answers(forFile: id)).map {
          ["isYes": $0 == .yes, "isNo": $0 == .no, "isUnknown": $0 == .unknown] as Fields
        },
      ]
    }
    return ["id": addresses.id(nil, in: "capabilities"), "entries": entries, "hasEntries": !entries.isEmpty]
  }
}
