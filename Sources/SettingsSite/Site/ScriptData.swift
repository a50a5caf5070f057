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
    let data =
      switch self {
      case .rows: site.searchableRows
      case .settings: site.combinableSettings
      case .pages(let language): site.pageTree(in: language)
      case .texts(let language): site.audience == .team ? site.texts(in: language) : site.textsForSearch(in: language)
      }
    return Self.script(registering: data.compact, as: name(in: site.bundle))
  }

  static func script(registering json: Bytes, as name: String) -> Bytes {
    script(registeringParts: [json], as: name)
  }

  /// For a large plan, whose parts are then copied only once.
  static func script(registeringParts json: [Bytes], as name: String) -> Bytes {
    let parts = [Bytes("(window.prefdocData ??= {})[\"\(name)\"] = ".utf8)] + json + [Bytes(";\n".utf8)]
    var script = Bytes()
    script.reserveCapacity(parts.map(\.count).reduce(0, +))
    for part in parts { script += part }
    return script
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

  /// Without what only a reviewer needs.
  fileprivate func textsForSearch(in language: LanguageID) -> JSON {
    let shown = bundle.texts.indices.map { id in
      JSON.Member(String(textNumbers[id]), bundle.texts[id].words(in: language))
    }
    return [
      "shown": JSON.object(shown),
      "notes": notes.searchTexts(in: language),
      "development": bundle.languages[.development].tag,
    ]
  }

  fileprivate func texts(in language: LanguageID) -> JSON {
    let slips = translationChecks.slips(in: language)
    var shown: [JSON.Member] = []
    var states: [JSON.Member] = []
    var details: [JSON.Member] = []
    shown.reserveCapacity(bundle.texts.count)
    states.reserveCapacity(bundle.texts.count)
    // One pass for all three: the texts lie all over memory, and reaching each takes longer than writing it.
    for (id, text) in zip(bundle.texts.indices, bundle.texts) {
      let number = String(textNumbers[id])
      let resolution = text.resolutions[language]
      shown.append(JSON.Member(number, resolution.shown.json))
      states.append(JSON.Member(number, resolution.state.letter.json))
      if let detail = detail(of: id, in: language, slips: slips[id]) { details.append(JSON.Member(number, detail)) }
    }
    return [
      "shown": JSON.object(shown),
      "states": JSON.object(states),
      "details": JSON.object(details),
      "notes": notes.searchTexts(in: language),
      "development": bundle.languages[.development].tag,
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
  fileprivate var letter: String {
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
