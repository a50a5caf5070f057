import Basics
import MustacheEngine
import SettingsGraph

/// The scripts from which `plan-cases.js` puts the cases into a plan. Each language adds only its distinct texts.
struct PlanData: Sendable {
  /// The markup with its gaps: one layout, and another for each language that has cases of its own.
  let cases: Bytes
  /// Which layout a language has, and what fills its gaps.
  let texts: [LanguageID: Bytes]

  static let nameOfCases = "plan"

  static func name(ofTextsIn language: Language) -> String { "plan/" + language.tag }

  struct Builder {
    let site: Site
    private var cases = ScriptData.startOfScript(registering: PlanData.nameOfCases) + "[".utf8
    private var layoutCount = 0
    private var texts: [LanguageID: Bytes] = [:]

    init(site: Site) {
      self.site = site
    }

    mutating func startLayout() -> SplitRendering {
      defer { cases = [] }
      return SplitRendering(of: site.templates[.html], after: cases)
    }

    mutating func finishLayout(_ split: SplitRendering, serving languages: [LanguageID]) {
      cases = split.takeLayout()
      let speakers = languages.map { language in site.speakers[language] }
      for (language, list) in zip(languages, split.texts(by: speakers)) {
        let parts = [Bytes(#"{"layout":\#(layoutCount),"texts":"#.utf8), list, Bytes("}".utf8)]
        let name = PlanData.name(ofTextsIn: site.bundle.languages[language])
        texts[language] = ScriptData.script(registeringParts: parts, as: name)
      }
      layoutCount += 1
    }

    mutating func finish() -> PlanData {
      cases += "];\n".utf8
      return PlanData(cases: cases, texts: texts)
    }
  }
}
