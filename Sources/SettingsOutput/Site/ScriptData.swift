import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

/// What the site's script reads. A page on disk cannot fetch, so each piece is a script that registers itself.
struct ScriptData: Sendable {
  let site: Site

  private var bundle: SettingsBundle { site.bundle }

  private static func script(_ name: String, _ json: Bytes) -> Bytes {
    Bytes("(window.prefdocData ??= {})[\"\(name)\"] = ".utf8) + json + Bytes(";\n".utf8)
  }

  /// The page tree, each page as `[slug, title, depth, settings, shownOn, isLicense]`.
  func pages(in language: LanguageID) -> Bytes {
    let pages = zip(bundle.pages.indices, bundle.pages).map { id, page -> JSON in
      .array([
        page.slug.json, bundle.title(of: id, in: language).json, page.depth.json, site.settingCounts[id].json,
        FactsView.code(site.availability.reachable[id]).json, page.isLicense.json,
      ])
    }
    return Self.script("pages/" + bundle.languages[language].tag, pages.json.compact)
  }

  /// What search looks through, each row as `[page, anchor, key, title, other texts]`, with texts by number.
  var rows: Bytes {
    let places = bundle.pages.filter { !$0.isLicense }.flatMap { $0.shownFiles[0] }.flatMap(bundle.rowIDs)
    let rows = places.map { place -> JSON in
      let (row, title) = (bundle[place], bundle.caption(of: place))
      let others = row.allTexts.map(\.id).filter { $0 != title?.id }
      return .array([
        bundle.files[place.file].page.json, row.anchor.json, (row.key ?? "").json, (title?.id.offset ?? -1).json,
        others.json,
      ])
    }
    return Self.script("rows", rows.json.compact)
  }

  /// Every text as one language shows it, its state as a letter, and what a reviewer should know about it.
  func texts(in language: LanguageID) -> Bytes {
    let slips = site.checks.slips(in: language)
    var (json, states, details) = (Bytes("{\"shown\":[".utf8), Bytes(), [JSON.Member]())
    for id in bundle.texts.indices {
      let resolution = bundle.texts[id].resolutions[language]
      if id > 0 { json.write(ascii: ",") }
      json.write(jsonString: resolution.shown, inScript: true)
      states.append(resolution.state == .same ? UInt8(ascii: "=") : resolution.state.rawValue.utf8.first ?? 0)
      let comment =
        bundle.entry(of: resolution)?.comment == nil || language == 0
        ? nil : bundle.comment(on: bundle.texts[id], in: language)
      let ownComment = comment == nil || bundle.comment(on: bundle.texts[id]) != nil ? nil : comment
      guard resolution.state.isProblem || slips[id] != nil || ownComment != nil else { continue }
      let detail: JSON = [
        "cause": bundle.explanation(of: resolution), "slips": slips[id]?.map(\.sentence), "comment": ownComment,
        "lost": resolution.state == .dropped ? bundle.entry(of: resolution)?.value : nil,
      ]
      details.append(.init(String(id.offset), JSON.object(detail.members.filter { $0.value != .null })))
    }
    let rest: JSON = [
      "states": states.text, "details": JSON.object(details), "notes": site.notes.searchTexts(in: language),
    ]
    return Self.script("texts/" + bundle.languages[language].tag, json + Bytes("],".utf8) + rest.compact.dropFirst())
  }
}
