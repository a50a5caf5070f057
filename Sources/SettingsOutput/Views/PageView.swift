import Basics
import Mustache
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

/// One page of settings: its place in the graph, and a mocked screen for each variant.
struct PageView {
  let site: Site
  let page: PageID
  let words: Words
  let addresses: Addresses

  private var bundle: SettingsBundle { site.bundle }

  /// Languages with equal keys show the same files, images and order of choices, and can share one rendering.
  static func layoutKey(of page: Page, in bundle: SettingsBundle) -> (LanguageID) -> [Int] {
    let varies = page.files.contains { file in
      bundle.files[file].rows.contains { row in
        row.control.choices?.sortedOrder != nil || row.text(.address) != nil
          || row.appearance.images.contains { $0.image.all.count > 1 }
      }
    }
    return { page.shownFiles[$0].map(\.offset) + [varies ? $0.offset : -1] }
  }

  var fields: Fields {
    let own = bundle.pages[page]
    let route = bundle.route(to: page)
    let files = own.shownFiles[words.language]
    let openers = own.openedFrom.filter { bundle.page(of: $0).shownFiles[words.language].contains($0.file) }.distinct {
      bundle.files[$0.file].page
    }
    let notes = files.flatMap { bundle.files[$0].rows }.compactMap { $0.setting?.key }.distinct().compactMap { key in
      site.notes.key(key, words: words, addresses: addresses).map { $0 + ["key": key] }
    }
    return [
      "id": addresses.id(nil, in: own.documentName), "title": title(of: page), "name": own.name, "slug": own.slug,
      "breadcrumbs": route.pages.dropLast().enumerated().map {
        link(to: $1) + ["isBeforeGap": $0 == 0 && route.isShortened]
      },
      "back": own.openingRow.map { link(to: bundle.files[$0.file].page) },
      "openedFrom": openers.prefix(8).map {
        link(to: bundle.files[$0.file].page) + ["href": addresses.row($0, in: bundle, language: words.language)]
      },
      "isOpened": !openers.isEmpty, "moreOpeners": openers.count > 8 ? openers.count - 8 : nil,
      "isUnlinked": !own.isRoot && own.openedFrom.isEmpty,
      "isLicense": own.isLicense, "conditions": site.availability.inherited[page].map(\.words),
      "pageNote": site.notes.page(own, words: words, addresses: addresses), "keyNotes": notes,
      "hasKeyNotes": !notes.isEmpty,
      "hasVariants": files.count > 1, "screens": files.map(screen),
    ]
  }

  private func title(of page: PageID) -> TemplateValue { words.each { [site] in site.bundle.title(of: page, in: $0) } }

  private func link(to page: PageID) -> Fields {
    ["title": title(of: page), "href": addresses.page(bundle.pages[page])]
  }

  private func screen(_ id: FileID) -> Fields {
    let file = bundle.files[id]
    let paths = bundle.languages.mapIDs { bundle.tapPath(to: id, in: $0) }
    let tapPath = words.each { paths[$0] }
    let (mock, facts) = (
      MockView(bundle: bundle, words: words, addresses: addresses),
      FactsView(site: site, words: words, addresses: addresses)
    )

    func row(_ place: RowID) -> Fields {
      let row = bundle[place]
      let id = addresses.id(row.anchor, in: bundle.pages[page].documentName)
      let name = bundle.caption(of: place).map { words.shown($0, in: bundle) } ?? .string(row.key ?? row.cell.label)
      let stored = row.setting.flatMap(site.values.stored)
      return mock.fields(of: row, showing: stored == nil ? row.defaultValue : stored?.value, id: id, name: name)
        + facts.fields(of: place, tapPath: tapPath)
        + [
          "isHeader": row.cell == .group, "opensSection": row.cell.opensSection,
          "isSecret": stored?.value == nil && stored != nil,
          "footer": row.cell.opensSection ? nil : mock.text(row.text(.footer)),
        ]
    }
    let sections = file.sections.map { rows -> Fields in
      let opener = rows.first.map { file.rows[$0] }.flatMap { $0.cell.opensSection ? $0 : nil }
      return [
        "rows": rows.map { row(RowID(file: id, index: $0)) }, "footer": mock.text(opener?.text(.footer)),
        "footerAlignment": opener?.appearance.footerAlignment.map { "\($0)" },
      ]
    }
    let pageKeys = file.dialect == .settings ? ["PreferenceSpecifiers"] : ["items", "title"]
    return [
      "file": file.path, "variant": file.variant.label,
      "shownOn": FactsView.code(site.availability.answers(forFile: id)),
      "fileCondition": file.condition?.words, "sections": sections, "hasRows": !sections.isEmpty,
      "isInApp": file.lookupRules == .inapp,
      "editsListItem": file.editsListItem,
      "needsAppIdentifier": file.dialect == .settings && bundle.app.identifier == nil && site.settingCounts[page] > 0,
      "pageKeys": file.source.properties.entries.filter { !pageKeys.contains($0.key) }.map {
        ["name": $0.key, "literal": $0.value.literal.excerpt(200)] as Fields
      },
      "failure": file.source.failure.map {
        ["place": Place(file.path, at: $0.position).description, "cause": $0.message] as Fields
      },
    ]
  }
}
