import Basics
import Phrasing
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// One release's notes for the people who have the app. Its phrases serve every language.
package struct UserNews {
  /// A heading and the lines under it.
  package struct Section {
    package let heading: Phrase
    package let lines: [Line]
  }

  /// One change.
  package struct Line {
    package let words: Phrase
    /// In the new release. Nil for what is gone.
    package let row: RowID?
  }

  private let changes: UserChanges
  private let old: ReleaseNames
  private let new: ReleaseNames
  private let listsCosmetic: Bool

  private static let mostChoicesNamed = 8

  /// `languages` are those that the notes are spoken in. An earlier release may have had others.
  package init(_ changes: UserChanges, languages: PerLanguage<Language>, listsCosmetic: Bool = false) {
    self.changes = changes
    self.listsCosmetic = listsCosmetic
    old = ReleaseNames(bundle: changes.old, languages: languages)
    new = ReleaseNames(bundle: changes.new, languages: languages)
  }

  /// What is new, what has changed and what is gone. None is empty.
  package var sections: [Section] {
    let added = new.orderedByPlace(changes.added).map { row in Line(words: new.titleAndPlace(of: row), row: row) }
    let removed = old.orderedByPlace(changes.removed).map { row in Line(words: old.titleAndPlace(of: row), row: nil) }
    let requested = changes.alterations.filter { alteration in listsCosmetic || !alteration.difference.isCosmetic }
    let losses = requested.filter(\.difference.isLoss)
    let others = requested.filter { alteration in !alteration.difference.isLoss }
    let sections = [
      Section(heading: Words.notes.added, lines: added),
      Section(heading: Words.whatsNew.changed, lines: others.map(line)),
      Section(heading: Words.whatsNew.gone, lines: removed + losses.map(line)),
    ]
    return sections.filter { section in !section.lines.isEmpty }
  }

  /// The page or section comes first, since a title such as “Size” says little by itself.
  private func line(about alteration: UserChanges.Alteration) -> Line {
    let sentence = sentence(about: alteration)
    if case .page = alteration.difference { return Line(words: sentence, row: alteration.new) }
    let labeled = new.nearestHeading(above: alteration.new).map { heading in
      Words.text.labeled(label: heading, text: sentence)
    }
    return Line(words: labeled ?? sentence, row: alteration.new)
  }

  private func sentence(about alteration: UserChanges.Alteration) -> Phrase {
    let title = new.title(of: alteration.new).quoted
    switch alteration.difference {
    case .gainedChoices(let choices):
      return Words.news.gained(title: title, gained: Self.list(choices, on: new))
    case .lostChoices(let choices):
      return Words.news.lost(title: title, lost: Self.list(choices, on: old))
    case .range(let range):
      return Words.news.range(
        title: title, minimum: .verbatim(range.minimum.plain), maximum: .verbatim(range.maximum.plain))
    case .defaultValue:
      return sentence(aboutDefaultOf: alteration.new, titled: title)
    case .becameEditable:
      return Words.news.editable(title: title)
    case .gainedIdioms(let idioms):
      return Words.whatsNew.onDevices(title: title, devices: Self.list(idioms: idioms))
    case .lostIdioms(let idioms):
      return Words.whatsNew.offDevices(title: title, devices: Self.list(idioms: idioms))
    case .title:
      return Words.whatsNew.renamed(before: old.title(of: alteration.old).quoted, now: title)
    case .page:
      return Words.whatsNew.moved(title: title, place: new.place(of: alteration.new))
    }
  }

  private func sentence(aboutDefaultOf id: RowID, titled title: Phrase) -> Phrase {
    let row = new.bundle[id]
    if let toggle = row.control.toggle {
      let sentence = toggle.isOn(row.defaultValue) ? Words.whatsNew.onByDefault : Words.whatsNew.offByDefault
      return sentence(title)
    }
    if let choice = row.defaultValue.flatMap(row.titleOfChoice) {
      return Words.news.default(title: title, now: new.words(of: choice).quoted)
    }
    guard row.showsItsNumber, let number = row.defaultValue?.number else {
      return Words.whatsNew.otherDefault(title: title)
    }
    return Words.news.default(title: title, now: .verbatim(number.plain))
  }

  private static func list(_ choices: [TextUse], on release: ReleaseNames) -> Phrase {
    choices.map { choice in release.words(of: choice).quoted }.listed(limit: mostChoicesNamed)
  }

  private static func list(idioms: [String]) -> Phrase {
    idioms.map { idiom in Phrase.name(Device.name(ofIdiom: idiom)) }.listed()
  }
}

extension UserChanges.Difference {
  fileprivate var isLoss: Bool {
    switch self {
    case .lostChoices, .lostIdioms: true
    case .gainedChoices, .range, .defaultValue, .becameEditable, .gainedIdioms, .title, .page: false
    }
  }

  fileprivate var isCosmetic: Bool {
    switch self {
    case .title, .page: true
    case .gainedChoices, .lostChoices, .range, .defaultValue, .becameEditable, .gainedIdioms, .lostIdioms: false
    }
  }
}
