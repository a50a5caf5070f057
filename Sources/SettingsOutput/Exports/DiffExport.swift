import Basics
import Mustache
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

extension ChangesView {
  package func markdown(design: Design) throws(Diagnostic) -> Bytes { try design.markdown.render("diff", fields()) }

  private func words(_ change: Change, isNew: Bool) -> String? {
    parts(of: change, isNew: isNew).map(\.text).joined(separator: ", ").nonEmpty
  }

  /// Lists cosmetic changes too: a program can filter by severity.
  package var json: JSON {
    let changes = diff.changes.map { change -> JSON in
      func side(_ place: RowID?, of bundle: SettingsBundle, isNew: Bool) -> JSON? {
        place.map {
          [
            "text": words(change, isNew: isNew), "default": bundle[$0].defaultValue, "file": bundle.files[$0.file].path,
            "line": bundle[$0].position?.line,
          ]
        }
      }
      return [
        "kind": change.kind.rawValue, "severity": change.severity.rawValue, "store": change.id.store.kind.rawValue,
        "domain": change.id.store.domain,
        "key": change.id.key, "files": change.files, "title": title(of: change), "page": page(of: change),
        "old": side(change.old, of: diff.old.bundle, isNew: false),
        "new": side(change.new, of: diff.new.bundle, isNew: true),
        "hint": hint(for: change).map { "\($0.words) \($0.name)" },
      ]
    }
    let translations = translationChanges.map { changes -> JSON in
      let texts = changes.items.map { ["table": $0.table, "source": $0.source, "old": $0.old, "new": $0.new] as JSON }
      return [
        "language": changes.language.tag, "added": changes.addedCount, "changed": changes.changedCount,
        "removed": changes.removedCount, "texts": options.listsTranslations ? texts : nil,
      ]
    }
    return [
      "formatVersion": 1, "changes": changes,
      "isComplete": !diff.old.bundle.isIncomplete && !diff.new.bundle.isIncomplete,
      "unverifiedKeys": diff.unverified.map(\.key),
      "pages": [
        "added": diff.pages.added.map { diff.new.bundle.pages[$0].name },
        "removed": diff.pages.removed.map { diff.old.bundle.pages[$0].name },
      ] as JSON,
      "licensePages": [
        "added": diff.pages.addedLicenseCount, "removed": diff.pages.removedLicenseCount,
        "changed": diff.pages.changedLicenseCount,
      ] as JSON,
      "languages": ["added": diff.addedLanguages.map(\.tag), "removed": diff.removedLanguages.map(\.tag)] as JSON,
      "translations": translations,
    ]
  }

  package var csv: Bytes {
    let changes = diff.changes.filter { options.listsCosmetic || $0.severity != .cosmetic }.map { change -> [String?] in
      [
        change.severity.rawValue, change.kind.rawValue, change.id.store.domain, change.id.key, title(of: change),
        page(of: change),
        words(change, isNew: false), words(change, isNew: true), hint(for: change).map { "\($0.words) \($0.name)" },
        change.files.joined(separator: "; "), nil,
      ]
    }
    let translations = (options.listsTranslations ? translationChanges : []).flatMap { changes in
      changes.items.map { item -> [String?] in
        [
          "cosmetic", "translation", nil, item.source, nil, nil, item.old, item.new, nil,
          item.table.map { $0 + ".strings" },
          changes.language.tag,
        ]
      }
    }
    let header = ["severity", "kind", "domain", "key", "title", "page", "old", "new", "hint", "files", "language"]
    return CSV.document([header] + (changes + translations).map { $0.map { $0 ?? "" } })
  }
}
