import Basics
import Mustache
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

/// One page for side-by-side review: a line for each text, drawn in the development language.
/// The script copies each line's cell for the other languages and swaps the texts.
struct SheetView {
  let site: Site
  let page: PageID
  let addresses: Addresses

  private var bundle: SettingsBundle { site.bundle }
  private var mock: MockView { MockView(bundle: bundle, words: Words(0), addresses: addresses) }

  var fields: Fields {
    let files = bundle.pages[page].shownFiles[0]
    let screens = files.map { id -> Fields in
      let file = bundle.files[id]
      let title =
        file.title.map {
          [line($0, href: addresses.page(bundle.pages[page]), as: "cells/bar", ["title": mock.text($0)])]
        } ?? []
      let sections = file.sections.map { section(of: $0.map { RowID(file: id, index: $0) }) }
      return [
        "file": file.path, "variant": files.count > 1 ? file.variant.label : nil,
        "sections": ([title] + sections).filter { !$0.isEmpty }.map { ["lines": $0] as Fields },
      ]
    }
    return [
      "title": bundle.title(of: page, in: 0), "slug": bundle.pages[page].slug, "screens": screens,
      "development": Fields(bundle.languages[0]),
    ]
  }

  private func section(of places: [RowID]) -> [Fields] {
    var (lines, footers) = ([Fields](), [Fields]())
    for place in places {
      let href = addresses.row(place, in: bundle, language: site.home)
      for row in [bundle[place]] + bundle[place].nestedRows {
        let whole =
          mock.fields(of: row, showing: row.defaultValue, id: nil, name: .string(row.key ?? row.cell.label)) + [
            "subtitle": false, "subtitles": false,
          ]
        for use in row.texts {
          if use.role == .footer {
            footers.append(
              line(
                use, href: href, as: "cells/footer",
                ["footer": mock.text(use), "footerAlignment": row.appearance.footerAlignment.map { "\($0)" }]))
          } else {
            lines.append(line(use, of: row, whole: whole, href: href))
          }
        }
      }
    }
    return lines + footers
  }

  /// Each text is drawn where the device draws it, since that decides how much room it has.
  private func line(_ use: TextUse, of row: Row, whole: Fields, href: String) -> Fields {
    let own = "cells/" + row.cell.rawValue
    switch use.role {
    case .title where row.cell.opensSection: return line(use, href: href, as: "cells/group", whole)
    case .title where ![.slider, .segments, .textView, .image, .stepper].contains(row.cell),
      .choice where row.cell == .segments, .placeholder where row.cell == .field, .suffix where row.cell == .field:
      return line(use, href: href, as: own, whole + (use.role == .placeholder ? ["value": false] : [:]))
    case .shortChoice where row.cell == .list: return line(use, href: href, as: own, whole + ["chosen": mock.text(use)])
    case .choice:
      let isChosen = row.choiceIndex(of: row.defaultValue) == use.choiceIndex
      return line(
        use, href: href, as: "cells/choice",
        ["title": mock.text(use), "isChosen": isChosen, "id": false, "icon": false])
    default: return line(use, href: href, as: "cells/aside", ["title": mock.text(use)])
    }
  }

  private func line(_ use: TextUse, href: String, as cell: String, _ fields: Fields) -> Fields {
    let text = bundle.texts[use.id]
    return [
      "slot": use.id, "source": use.source, "excerpt": use.source.utf8.count > 80 ? use.source.excerpt(80) : nil,
      "table": text.table, "role": use.role == .title ? nil : use.role.label, "rowHref": href,
      "comment": bundle.comment(on: text), "state": text.resolutions[0].state.rawValue,
      "isBare": ["cells/group", "cells/footer", "cells/bar"].contains(cell), "mock": fields + ["cell": cell],
    ]
  }
}
