import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// What the site's script reads. A page on disk cannot fetch, so each piece is a script that registers itself.
enum ScriptData: Sendable {
  /// What search looks through.
  case rows
  /// What a combination of settings can hold, and the commands that set each.
  case settings
  /// The page tree.
  case pages(LanguageID)
  /// Every text as one language shows it, and what a reviewer should know about it.
  case texts(LanguageID)

  /// What the script asks for it by.
  func name(in bundle: SettingsBundle) -> String {
    switch self {
    case .rows: "rows"
    case .settings: "settings"
    case .pages(let language): "pages/" + bundle.languages[language].tag
    case .texts(let language): "texts/" + bundle.languages[language].tag
    }
  }

  func script(for site: Site) -> Bytes {
    let expression: [Bytes] =
      switch self {
      case .rows: [site.searchableRows.compact]
      case .settings: [site.combinableSettings.compact]
      case .pages(let language): [site.pageTree(in: language).compact]
      case .texts(let language): [Bytes("textsByNumber(".utf8), site.texts(in: language).compact, Bytes(")".utf8)]
      }
    return Self.script(registeringParts: expression, as: name(in: site.bundle))
  }

  static func script(registering json: Bytes, as name: String) -> Bytes {
    script(registeringParts: [json], as: name)
  }

  static func script(registeringParts expression: [Bytes], as name: String) -> Bytes {
    let parts = [startOfScript(registering: name)] + expression + [Bytes(";\n".utf8)]
    var script = Bytes()
    script.reserveCapacity(parts.map(\.count).reduce(0, +))
    for part in parts { script += part }
    return script
  }

  static func startOfScript(registering name: String) -> Bytes {
    Bytes("(window.prefdocData ??= {})[\"\(name)\"] = ".utf8)
  }
}

extension Site {
  /// Each page as `[slug, title, depth, settings, shownOn, isLicense, qualifier]`.
  fileprivate func pageTree(in language: LanguageID) -> JSON {
    let speaker = speakers[language]
    let entries = bundle.pages.indices.map { id -> JSON in
      let page = bundle.pages[id]
      return .array([
        page.slug.json,
        speaker.say(bundle.title(of: id, in: language)).json,
        page.depth.json,
        settingCounts[id].json,
        availability.reachable[id].pickerCode.json,
        page.isLicense.json,
        tapPaths.qualifier(of: id, in: language).map(speaker.say).json,
      ])
    }
    return entries.json
  }

  /// Each row as `[page, anchor, key, title, other texts]`, with pages and texts by number.
  fileprivate var searchableRows: JSON {
    var sectionTitle: TextUse?
    let entries = bundle.originalFiles.flatMap(bundle.rowIDs).map { id -> JSON in
      let row = bundle[id]
      if id.index == 0 { sectionTitle = nil }
      if row.cell.opensSection { sectionTitle = row.title }
      let caption = bundle.caption(of: id)?.id
      let otherTexts = (row.allTexts + Array(ifPresent: sectionTitle)).map(\.id).filter { $0 != caption }
      return .array([
        bundle.pageID(of: id).offset.json,
        row.anchor.json,
        (row.key ?? "").json,
        (caption.map { textNumbers[$0] } ?? -1).json,
        otherTexts.map { textNumbers[$0] }.json,
      ])
    }
    return entries.json
  }

  /// As lists in one order, which `base-texts.js` turns into tables by number. Help needs texts only for its search.
  fileprivate func texts(in language: LanguageID) -> JSON {
    let forSearch: JSON = [
      "numbers": Array(textNumbers),
      "shown": bundle.texts.map { text in
        audience == .team ? text.resolutions[language].shown : text.words(in: language)
      },
      "notes": notes.searchTexts(in: language),
      "development": bundle.languages[.development].tag,
    ]
    guard audience == .team else { return forSearch }
    return .object(forSearch.members + factsForReview(ofTextsIn: language).members)
  }

  private func factsForReview(ofTextsIn language: LanguageID) -> JSON {
    let slips = translationChecks.slips(in: language)
    var states = ""
    var details: [JSON.Member] = []
    for id in bundle.texts.indices {
      states.append(bundle.texts[id].resolutions[language].state.letter)
      guard let detail = detail(of: id, in: language, slips: slips[id]) else { continue }
      details.append(JSON.Member(String(textNumbers[id]), detail))
    }
    return [
      "states": states,
      "details": JSON.object(details),
      "isRegionalForm": bundle.languages[language].isRegionalForm(of: bundle.languages[.development]),
    ]
  }

  /// Nil where a reviewer needs to know nothing more. The review has the words of the home language.
  private func detail(of id: TextID, in language: LanguageID, slips: [TranslationSlip]?) -> JSON? {
    let text = bundle.texts[id]
    let news = textNews?.kind(of: id, in: language)
    let resolution = text.resolutions[language]
    // The development language's comment stands beside the line already.
    let ownComment = bundle.comment(on: text, in: language).flatMap { bundle.comment(on: text) == nil ? $0 : nil }
    let isWordless = text.hasWordlessOriginal && resolution.translation?.isWordless == true
    guard resolution.state.isProblem || slips != nil || ownComment != nil || news != nil || isWordless else {
      return nil
    }
    let detail: JSON = [
      "cause": bundle.explanation(of: resolution).map(homeSpeaker.say),
      "slips": slips?.map(\.sentence).map(homeSpeaker.say),
      "comment": ownComment,
      "isWordless": isWordless ? true : nil,
      "since": news?.rawValue,
      "was": news == .outdated ? textNews?.earlierOriginal(of: id) : nil,
      "lost": resolution.state == .dropped ? bundle.entry(of: resolution)?.value : nil,
    ]
    return detail.withoutNulls
  }
}

extension TextState {
  fileprivate var letter: Character {
    switch self {
    case .translated: "t"
    case .same: "="
    case .source: "s"
    case .missing: "m"
    case .dropped: "d"
    case .fallback: "f"
    case .unlocalized: "u"
    }
  }
}
