import Basics
import Mustache
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

/// Languages against pages, with counts by state.
struct CoverageView {
  let site: Site

  private static let states = TextState.allCases.filter { $0 != .unlocalized }

  static func summary(of id: LanguageID, site: Site) -> Fields {
    let counts = site.coverage.totals[id]
    return Fields(site.bundle.languages[id]) + [
      "isDevelopment": id == 0, "percent": counts.percentTranslated, "translated": counts[.translated],
      "translatable": counts.translatable,
      "problems": counts.problems.nonZero,
      "problemPercent": counts.translatable == 0 ? 0 : counts.problems * 100 / counts.translatable,
      "isCounted": counts.total > 0,
    ]
  }

  var fields: Fields {
    let bundle = site.bundle
    let pages = bundle.pages.indices.filter { page in
      !bundle.pages[page].isLicense
        && bundle.languages.indices.contains {
          site.coverage.counts(on: page, in: $0).total > 0
        }
    }
    let titles = bundle.pages.mapIDs { bundle.title(of: $0, in: 0) }
    let languages = (site.coverage.ranking.filter(site.languages.contains) + [0]).map { language -> Fields in
      let cells = pages.map { page -> Fields in
        let counts = site.coverage.counts(on: page, in: language)
        return [
          "slug": bundle.pages[page].slug, "title": titles[page],
          "counts": Self.counts(counts, of: Self.states.filter { counts[$0] > 0 }),
        ]
      }
      return Self.summary(of: language, site: site) + [
        "counts": Self.counts(site.coverage.totals[language], of: Self.states), "cells": cells,
      ]
    }
    return [
      "ranking": languages, "states": Self.states.map(\.rawValue.capitalizedFirst),
      "textCount": counted(site.coverage.totals[0].total, "distinct text"),
      "isLocalized": !pages.isEmpty,
      "pages": pages.map { ["title": titles[$0], "slug": bundle.pages[$0].slug] as Fields },
    ]
  }

  private static func counts(_ counts: Coverage.Counts, of states: [TextState]) -> [Fields] {
    states.map { ["state": $0.rawValue, "count": counts[$0].nonZero, "isProblem": $0.isProblem] }
  }

  /// The development language beside one other, page by page, for Markdown.
  func sideBySide(with language: LanguageID) -> Fields {
    let (bundle, slips) = (site.bundle, site.checks.slips(in: language))
    let pages = bundle.pages.indices.filter { !bundle.pages[$0].isLicense && !site.coverage.textsByPage[$0].isEmpty }
      .map { page -> Fields in
        let texts = site.coverage.textsByPage[page].map { id -> Fields in
          let (text, resolution) = (bundle.texts[id], bundle.texts[id].resolutions[language])
          return [
            "source": text.source, "original": text.resolutions[0].shown, "shown": resolution.shown,
            "state": resolution.state.rawValue,
            "isProblem": resolution.state.isProblem, "cause": bundle.explanation(of: resolution),
            "slips": slips[id]?.map(\.sentence), "comment": bundle.comment(on: text),
          ]
        }
        return ["title": bundle.title(of: page, in: 0), "slug": bundle.pages[page].slug, "texts": texts]
      }
    return Self.summary(of: language, site: site) + ["development": Fields(bundle.languages[0]), "pages": pages]
  }
}
