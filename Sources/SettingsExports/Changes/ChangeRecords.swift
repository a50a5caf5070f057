import Basics
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import SettingsReports

/// Release notes for programs.
extension ReleaseNotes {
  /// Lists cosmetic changes too: a program can filter by severity.
  package var json: ExportedFile {
    let pages: JSON = [
      "added": diff.pages.added.map { new.bundle.pages[$0].name },
      "removed": diff.pages.removed.map { old.bundle.pages[$0].name },
    ]
    let licensePages: JSON = [
      "added": diff.pages.addedLicenseCount,
      "removed": diff.pages.removedLicenseCount,
      "changed": diff.pages.changedLicenseCount,
    ]
    let languages: JSON = [
      "added": diff.addedLanguages.map(\.tag),
      "removed": diff.removedLanguages.map(\.tag),
    ]
    let document: JSON = [
      "formatVersion": 1,
      "changes": diff.changes.map(json(of:)),
      "rowChanges": diff.rowChanges.map(json(of:)),
      "newFindings": newFindings.map(\.json),
      "isComplete": diff.isComplete,
      "unverifiedKeys": diff.unverified.map(\.key),
      "pages": pages,
      "licensePages": licensePages,
      "languages": languages,
      "translations": jsonOfTranslations,
    ]
    return ExportedFile(json: document, listing: "changes")
  }

  func json(of change: Change) -> JSON {
    .object(facts(of: change).members + [JSON.Member("fingerprint", fingerprint(of: change))])
  }

  /// What a baseline knows the change by, in every language.
  func fingerprint(of change: Change) -> String {
    inDevelopmentLanguage.fingerprintWithOwnTitles(of: change)
  }

  /// What a report without fingerprints knows it by, whose titles are in the language that it was made with.
  func fingerprintWithOwnTitles(of change: Change) -> String {
    AcceptedChanges.fingerprint(ofEnglish: wordedToCompare.facts(of: change))
  }

  private func facts(of change: Change) -> JSON {
    let (removedValues, addedValues) = valuesGoneAndNew(in: change)
    let record: JSON = [
      "kind": change.kind.rawValue,
      "severity": change.severity.rawValue,
      "store": change.id?.wholeKey?.store.kind.rawValue,
      "domain": change.id?.store.domain,
      "key": change.id?.wholeKey?.key,
      "files": change.files,
      "title": speaker.sayAsData(title(of: change)),
      "page": speaker.sayAsData(page(of: change)),
      "old": change.old.map { json(of: $0, in: old.bundle, parts: before(change)) },
      "new": change.new.map { json(of: $0, in: new.bundle, parts: after(change)) },
      "hint": hint(for: change).map(\.text).map(speaker.sayAsData),
      "fields": change.fields.nonEmpty,
      "removedValues": removedValues,
      "addedValues": addedValues,
    ]
    return record.adding(whereSet: ["field": change.id?.field, "property": change.id?.property])
  }

  /// Nil for any change but one of choices.
  private func valuesGoneAndNew(in change: Change) -> ([PlistValue]?, [PlistValue]?) {
    guard change.kind == .choicesChanged, let oldID = change.old, let newID = change.new else { return (nil, nil) }
    let before = old.bundle[oldID]
    let after = new.bundle[newID]
    return (after.takesAnyText ? [] : before.values(notOfferedBy: after), after.values(notOfferedBy: before))
  }

  private func json(of row: RowID, in bundle: SettingsBundle, parts: [CellPart]) -> JSON {
    [
      "text": parts.joinedText.map(speaker.sayAsData),
      "default": bundle[row].defaultValue,
      "file": bundle.path(of: row),
      "line": bundle[row].position?.line,
    ]
  }

  /// A translation can get worse without a change: where its original has gained an argument, or its language is gone.
  private var jsonOfTranslations: [JSON] {
    let changes = translationChanges
    let changesByTag = changes.keyed(by: \.language.tag)
    let regressionsByTag = Dictionary(grouping: regressions, by: \.language.tag)
    let tags = (changes.map(\.language.tag) + regressions.map(\.language.tag)).distinct()
    return tags.map { tag in
      let own = changesByTag[tag]
      return [
        "language": tag,
        "added": own?.addedCount ?? 0,
        "changed": own?.changedCount ?? 0,
        "removed": own?.removedCount ?? 0,
        "texts": options.listsTranslations ? own?.items.map(json(of:)) ?? [] : nil,
        "regressions": regressionsByTag[tag, default: []].map(\.json),
      ]
    }
  }

  private func json(of item: TranslationChanges.Item) -> JSON {
    [
      "table": item.table,
      "source": item.source,
      "original": item.original,
      "old": item.old,
      "new": item.new,
      "place": place(ofText: item.text).map(speaker.sayAsData),
    ]
  }
}

extension TranslationRegression {
  var json: JSON {
    ["kind": kind.rawValue, "table": table, "source": source, "original": original, "old": old, "new": new]
  }
}

/// Release notes for spreadsheets.
extension ReleaseNotes {
  private enum Column: String, CaseIterable {
    case severity, kind, domain, key, title, page, old, new, hint, files, language
  }

  package var csv: ExportedFile {
    var records = requestedChanges.map(record(of:)) + regressions.map(record(of:))
    if options.listsTranslations { records += translationChanges.flatMap(records(of:)) }
    let fields = records.map { record in Column.allCases.map { record[$0] ?? nil } }
    return CSV.file(header: Column.allCases.map(\.rawValue), records: fields)
  }

  private func record(of change: Change) -> [Column: String?] {
    [
      .severity: change.severity.rawValue,
      .kind: change.kind.rawValue,
      .domain: change.id?.store.domain,
      .key: change.id?.wholeKey?.key,
      .title: speaker.sayAsData(title(of: change)),
      .page: speaker.sayAsData(page(of: change)),
      .old: before(change).joinedText.map(speaker.sayAsData),
      .new: after(change).joinedText.map(speaker.sayAsData),
      .hint: hint(for: change).map(\.text).map(speaker.sayAsData),
      .files: change.files.joined(separator: "; "),
    ]
  }

  private func record(of regression: TranslationRegression) -> [Column: String?] {
    [
      .severity: Change.Severity.cosmetic.rawValue,
      .kind: regression.kind.nameAmongChanges,
      .key: regression.source,
      .title: regression.original,
      .page: place(ofText: regression.text).map(speaker.sayAsData),
      .old: regression.old,
      .new: regression.new,
      .hint: consequence(of: regression).map(speaker.sayAsData),
      .files: regression.table?.asTableFile,
      .language: regression.language.tag,
    ]
  }

  private func records(of changes: TranslationChanges) -> [[Column: String?]] {
    changes.items.map { item in
      [
        .severity: Change.Severity.cosmetic.rawValue,
        .kind: "translation",
        .key: item.source,
        .title: item.original,
        .page: place(ofText: item.text).map(speaker.sayAsData),
        .old: item.old,
        .new: item.new,
        .files: item.table?.asTableFile,
        .language: changes.language.tag,
      ]
    }
  }
}
