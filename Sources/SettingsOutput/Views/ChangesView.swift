import Basics
import Mustache
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsWording

/// Release notes: the changes of one diff in words, and for the site with mocks.
package struct ChangesView {
  package struct Options {
    package var listsCosmetic = false
    package var listsTranslations = false
    /// The one language whose translation changes are wanted.
    package var translatedInto: String?
    package var headingLevel = 2

    package init() {}
  }

  let diff: BundleDiff
  let options: Options
  private let namesDomains: Bool
  let language: (old: LanguageID, new: LanguageID)

  package init(_ diff: BundleDiff, language: Language, options: Options = Options()) {
    (self.diff, self.options) = (diff, options)
    namesDomains = Set(diff.changes.map(\.id.store)).count > 1
    self.language = (diff.old.bundle.language(matching: language), diff.new.bundle.language(matching: language))
  }

  /// `extra` adds to each change what only the site shows.
  func fields(extra: (Change) -> Fields = { _ in [:] }) -> Fields {
    func group(_ changes: [Change]) -> Fields? {
      changes.isEmpty
        ? nil
        : [
          "changes": changes.map { fields(of: $0) + extra($0) }, "hasHints": changes.contains { hint(for: $0) != nil },
        ]
    }
    let altered = diff.changes.filter { $0.kind != .added && $0.kind != .removed }
    // A control that stores another type is named with that change, and is not without effect.
    let retyped = Set(altered.filter { $0.kind == .typeChanged }.map(\.id))
    let cosmetic = altered.filter {
      $0.severity == .cosmetic && !($0.kind == .controlChanged && retyped.contains($0.id))
    }
    let failures = (diff.old.bundle.unreadFiles.map { ("old", $0) } + diff.new.bundle.unreadFiles.map { ("new", $0) })
      .map {
        side, failure in
        [
          "side": side, "file": Place(failure.path, at: failure.error.position).description,
          "cause": failure.error.message,
        ]
          as Fields
      }
    let others = otherChanges + (options.listsCosmetic || cosmetic.isEmpty ? [] : [cosmeticSummary(cosmetic)])
    return [
      "heading": String(repeating: "#", count: options.headingLevel),
      "subheading": String(repeating: "#", count: min(6, options.headingLevel + 1)),
      "summary": summary, "failures": failures, "unverified": diff.unverified.map(\.key).listed(limit: 12).nonEmpty,
      "removed": group(diff.changes.filter { $0.kind == .removed }),
      "breaking": group(altered.filter { $0.severity == .breaking }),
      "behavior": group(altered.filter { $0.severity == .behavior }),
      "added": group(diff.changes.filter { $0.kind == .added }),
      "extended": group(altered.filter { $0.severity == .additive }),
      "cosmetic": options.listsCosmetic ? group(cosmetic) : nil,
      "others": others, "hasOthers": !others.isEmpty, "translations": translations,
    ]
  }

  private var summary: String {
    func count(_ noun: String, _ verb: String, where holds: (Change) -> Bool) -> String? {
      diff.changes.filter(holds).map(\.id).distinct().count.nonZero.map { "\(counted($0, noun)) \(verb)" }
    }
    let parts = [
      count("setting", "added") { $0.kind == .added }, count("setting", "removed") { $0.kind == .removed },
      count("default", "changed") { $0.kind == .defaultChanged },
      count("setting", "changed in other ways") {
        ![.added, .removed, .defaultChanged].contains($0.kind) && $0.severity != .cosmetic
      },
    ].compactMap { $0 }
    let isDoubtful = diff.old.bundle.isIncomplete || diff.new.bundle.isIncomplete
    return parts.isEmpty
      ? (isDoubtful
        ? "No changes in the pages that could be read." : "No setting was added, removed or changed in what it stores.")
      : parts.listed() + "."
  }

  private func fields(of change: Change) -> Fields {
    [
      "key": change.id.key, "title": title(of: change), "page": page(of: change), "change": change.kind.label,
      "severity": change.severity.rawValue,
      "domain": namesDomains ? change.id.store.domain : nil,
      "before": parts(of: change, isNew: false).fields,
      "after": parts(of: change, isNew: true).fields,
      "hint": hint(for: change).map { ["words": $0.words, "name": $0.name] as Fields },
      "onlyIn": change.isPartial ? change.files.listed() : nil,
    ]
  }

  private func side(of change: Change) -> (bundle: SettingsBundle, place: RowID?, language: LanguageID) {
    change.new == nil ? (diff.old.bundle, change.old, language.old) : (diff.new.bundle, change.new, language.new)
  }

  func title(of change: Change) -> String {
    let (bundle, place, language) = side(of: change)
    return place.map { bundle.title(of: $0, in: language) } ?? ""
  }

  /// The way to the row, down to the header of its section.
  func page(of change: Change) -> String {
    let (bundle, place, language) = side(of: change)
    guard let place else { return "" }
    let file = bundle.files[place.file]
    let header = file.rows[..<place.index].last { $0.cell.opensSection }.flatMap {
      $0.cell == .group ? bundle.words(of: $0.title, in: language)?.trimmed.nonEmpty : nil
    }
    let path = bundle.path(to: file.page, in: language)
    return header.map { path.hasSuffix($0) || $0 == title(of: change) || $0.count > 40 ? path : "\(path) › \($0)" }
      ?? path
  }

  func hint(for change: Change) -> (words: String, name: String)? {
    change.relative.map { relative in
      let direction = change.kind == .removed ? "to" : "from"
      return relative.key == change.id.key
        ? ("Moved \(direction) the domain", relative.store.label(in: diff.new.bundle.app))
        : ("Probably renamed \(direction)", relative.key)
    }
  }

  private var otherChanges: [String] {
    func line(_ noun: String, _ verb: String, _ names: [String]) -> String? {
      names.isEmpty ? nil : "\(noun)\(names.count == 1 ? "" : "s") \(verb): \(names.listed())."
    }
    let licenses = zip(
      [diff.pages.addedLicenseCount, diff.pages.removedLicenseCount, diff.pages.changedLicenseCount],
      ["added", "removed", "updated"]
    )
    .filter { $0.0 > 0 }.map { "\($0) \($1)" }
    return [
      line("Page", "added", diff.pages.added.map { diff.new.bundle.title(of: $0, in: language.new) }),
      line("Page", "removed", diff.pages.removed.map { diff.old.bundle.title(of: $0, in: language.old) }),
      line("Language", "added", diff.addedLanguages.map(\.englishName).sorted()),
      line("Language", "removed", diff.removedLanguages.map(\.englishName).sorted()),
      licenses.isEmpty ? nil : "License pages: \(licenses.listed()).",
    ].compactMap { $0 }
  }

  private func cosmeticSummary(_ changes: [Change]) -> String {
    let parts = changes.grouped(by: \.kind).map { kind, members in
      switch kind {
      case .moved: "\(counted(members.count, "setting")) moved"
      case .titleChanged: "\(counted(members.count, "title")) reworded"
      case .controlChanged: "\(counted(members.count, "control")) replaced"
      default: "\(counted(members.count, "default")) written another way"
      }
    }
    return "Without effect on stored values: \(parts.listed())."
  }

  var translationChanges: [TranslationChanges] {
    diff.translations.filter { $0.language.tag == options.translatedInto ?? $0.language.tag }
  }

  private var translations: Fields? {
    let languages = translationChanges.sorted(on: \.language.englishName).map { changes -> Fields in
      let counts = zip([changes.addedCount, changes.changedCount, changes.removedCount], ["new", "changed", "lost"])
        .filter {
          $0.0 > 0
        }.map { "\($0) \($1)" }
      let items = changes.items.map { ["source": $0.source, "old": $0.old, "new": $0.new] as Fields }
      return Fields(changes.language) + [
        "counts": counts.joined(separator: ", "), "items": options.listsTranslations ? items : [],
      ]
    }
    return languages.isEmpty
      ? nil
      : [
        "languages": languages, "languageCount": counted(languages.count, "language"), "isLong": languages.count > 8,
        "isListed": options.listsTranslations,
      ]
  }
}
