import Basics
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// The sentences of release notes that count changes rather than list them.
extension ReleaseNotes {
  /// "2 settings added and 1 default changed."
  package var summary: Phrase {
    let namedKinds: [Change.Kind] = [.added, .removed, .defaultChanged]
    let listed = listedChanges
    func count(_ words: (Int) -> Phrase, where holds: (Change) -> Bool) -> Phrase? {
      listed.filter(holds).map(\.id).distinct().count.nonZero.map(words)
    }
    let counts = [
      count(Words.summary.added) { change in change.kind == .added },
      count(Words.summary.removed) { change in change.kind == .removed },
      count(Words.summary.defaults) { change in change.kind == .defaultChanged && change.severity != .cosmetic },
      count(Words.summary.others) { change in !namedKinds.contains(change.kind) && change.severity != .cosmetic },
    ]
    if let counts = counts.compacted().nonEmpty { return counts.listed().asSentence }
    return diff.isComplete ? Words.summary.none : Words.summary.noneReadable
  }

  /// Where the code starts with a row's new default, that is one piece of news and not two.
  package var listedChanges: [Change] {
    let withNewDefault = diff.changes.filter { $0.kind == .defaultChanged }.keyed(by: \.id)
    let ofSettings = diff.changes.filter { change in
      guard change.kind == .freshValueChanged, let setting = change.id else { return true }
      guard let row = withNewDefault[setting]?.new, let newDefault = new.bundle[row].defaultValue else { return true }
      return new.startingValues[setting]?.isLike(newDefault) != true
    }
    return ofSettings + diff.rowChanges
  }

  /// The changes of settings that both releases have, and of rows that store nothing.
  package func alterations(_ severity: Change.Severity) -> [Change] {
    let altered = listedChanges.filter { $0.kind != .added && $0.kind != .removed }
    let found = altered.filter { $0.severity == severity }
    guard severity == .cosmetic else { return found }
    // A control that stores another type is named with that change, and is not without effect.
    let retyped = Set(altered.filter { $0.kind == .typeChanged }.map(\.id))
    return found.filter { !($0.kind == .controlChanged && retyped.contains($0.id)) }
  }

  /// "Translations changed in German and French."
  package var translationSummary: Phrase? {
    guard let names = names(of: translationChanges.map(\.language)).nonEmpty else { return nil }
    let mostNamed = 5
    guard names.count <= mostNamed else { return Words.notes.translationsInMany(count: names.count) }
    return Words.notes.translations(languages: names.listed())
  }

  /// A fault in a shared text recurs in every language, so each rule shows only its first few. Findings stay English.
  package var newProblems: [Phrase] {
    let mostOfOneRule = 5
    return newFindings.grouped(by: \.finding.ruleName).flatMap { rule, items -> [Phrase] in
      let shown = items.prefix(mostOfOneRule).map { item in Phrase.verbatim(item.sentence) }
      guard let rest = (items.count - shown.count).nonZero else { return shown }
      return shown + [Words.notes.moreProblems(count: rest, rule: .name(rule), command: .name("prefdoc lint"))]
    }
  }

  /// A sentence each for pages, languages, licenses and the cosmetic changes that are not listed.
  package var otherChanges: [Phrase] {
    let addedPages = diff.pages.added.map { page in new.bundle.pathBelowRoot(to: page, in: new.language) }
    let removedPages = diff.pages.removed.map { page in old.bundle.pathBelowRoot(to: page, in: old.language) }
    // A page that comes and goes in one place only has another file name.
    let renamed = Set(addedPages).intersection(removedPages)

    let sentences = [
      sentence(
        Words.summary.pageAdded, or: Words.summary.pagesAdded, naming: addedPages.filter { !renamed.contains($0) }),
      sentence(
        Words.summary.pageRemoved, or: Words.summary.pagesRemoved, naming: removedPages.filter { !renamed.contains($0) }
      ),
      sentence(Words.summary.pageRenamed, or: Words.summary.pagesRenamed, naming: addedPages.filter(renamed.contains)),
      sentence(Words.summary.rowAdded, or: Words.summary.rowsAdded, naming: titlesOfRows(.rowAdded)),
      sentence(Words.summary.rowRemoved, or: Words.summary.rowsRemoved, naming: titlesOfRows(.rowRemoved)),
      sentence(Words.summary.languageAdded, or: Words.summary.languagesAdded, naming: names(of: diff.addedLanguages)),
      sentence(
        Words.summary.languageRemoved, or: Words.summary.languagesRemoved, naming: names(of: diff.removedLanguages)),
      licenseSummary,
      options.listsCosmetic ? nil : cosmeticSummary,
    ]
    return sentences.compacted()
  }

  /// In alphabetical order, and fit for a list.
  func names(of languages: [Language]) -> [Phrase] {
    speaker.sorted(languages, by: \.name).map { language in .verbatim(speaker.say(language.name).withoutComma) }
  }

  /// Links, buttons and the like that came or went. Headers are only counted.
  private func titlesOfRows(_ kind: Change.Kind) -> [Phrase] {
    let actions = diff.rowChanges.filter { $0.kind == kind && isNamedRow($0) }
    return actions.map(title).distinct()
  }

  private func isNamedRow(_ change: Change) -> Bool {
    guard change.kind == .rowAdded || change.kind == .rowRemoved, let (side, id) = latestRow(of: change) else {
      return false
    }
    let row = side.bundle[id]
    let isAction = row.setting == nil && row.cell != .group && row.cell != .text && row.link?.page == nil
    return isAction && row.title != nil
  }

  /// Nil without names.
  func sentence(
    _ ofOne: (Phrase) -> Phrase, or ofSeveral: (Phrase) -> Phrase, naming names: [Phrase]
  ) -> Phrase? {
    guard let names = names.distinct().nonEmpty else { return nil }
    let mostNamed = options.listsCosmetic ? Int.max : 12
    return names.count == 1 ? ofOne(names[0]) : ofSeveral(names.listed(limit: mostNamed))
  }

  private var licenseSummary: Phrase? {
    let counts = [
      diff.pages.addedLicenseCount.nonZero.map(Words.summary.licensesAdded),
      diff.pages.removedLicenseCount.nonZero.map(Words.summary.licensesRemoved),
      diff.pages.changedLicenseCount.nonZero.map(Words.summary.licensesUpdated),
    ]
    return counts.compacted().nonEmpty.map { counts in Words.summary.licenses(counts: counts.listed()) }
  }

  var unnamedCosmeticChanges: [Change] { alterations(.cosmetic).filter { !isNamedRow($0) } }

  private var cosmeticSummary: Phrase? {
    let counts = unnamedCosmeticChanges.sorted(on: \.kind.rank).grouped(by: \.kind).map { kind, changes in
      Self.count(ofCosmetic: changes, of: kind)
    }
    return counts.isEmpty ? nil : Words.summary.cosmetic(counts: counts.listed())
  }

  private static func count(ofCosmetic changes: [Change], of kind: Change.Kind) -> Phrase {
    let count = changes.count
    switch kind {
    case .moved: return Words.cosmetic.moved(count: count)
    case .titleChanged: return Words.cosmetic.titles(count: count)
    case .controlChanged: return Words.cosmetic.controls(count: count)
    case .defaultRespelled: return Words.cosmetic.respelled(count: count)
    case .defaultChanged: return Words.cosmetic.caughtUp(count: count)
    case .choiceRelabeled: return Words.cosmetic.lists(count: count)
    case .textChanged: return Words.cosmetic.texts(count: count)
    case .rowAdded: return Words.cosmetic.rowsAdded(count: count)
    case .rowRemoved: return Words.cosmetic.rowsRemoved(count: count)
    case .availabilityChanged: return Words.cosmetic.conditions(count: count)
    default:
      let keys = changes.flatMap(\.fields).distinct().map(Phrase.code)
      return Words.cosmetic.others(count: count).withDetail(keys.nonEmpty?.listed(limit: 3))
    }
  }
}

extension SettingsBundle {
  fileprivate func pathBelowRoot(to page: PageID, in language: LanguageID) -> Phrase {
    let titles = titles(onWayTo: page, in: language)
    let startsAtRoot = titles.count > 1 && route(to: page).pages.first == root
    return titles.dropFirst(startsAtRoot ? 1 : 0).joined(as: .path)
  }
}

extension String {
  /// In a list, "Chinese, Simplified" would read as two. It becomes "Chinese (Simplified)".
  fileprivate var withoutComma: String {
    guard let comma = firstRange(of: ", ") else { return self }
    return "\(self[..<comma.lowerBound]) (\(self[comma.upperBound...]))"
  }
}

extension TranslationChanges {
  /// "3 new, 1 lost".
  package var summary: Phrase {
    let counts = [
      addedCount.nonZero.map(Words.notes.newTranslations),
      changedCount.nonZero.map(Words.notes.changedTranslations),
      removedCount.nonZero.map(Words.notes.lostTranslations),
    ]
    return counts.compacted().joined(as: .items)
  }
}
