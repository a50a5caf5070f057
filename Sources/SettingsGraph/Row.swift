import Basics
import PropertyLists

/// One specifier of a page, whichever dialect it was written in.
package final class Row: Sendable {
  package let source: RowSource
  package let cell: Cell
  package let control: Control
  /// A name that is unique on the page, the same in every language, and the same wherever the row moves.
  package let anchor: String
  /// A setting's key, or a mere name on a row that stores nothing.
  package let key: String?
  /// Nil on a row that is no setting.
  package let store: Store?
  package let defaultValue: PlistValue?
  package let texts: [TextUse]
  package let appearance: Appearance
  package let conditions: [Condition]
  package let link: Link?
  /// The Darwin notification that a change posts.
  package let notification: String?
  package let caveats: [Caveat]
  private let choiceLookup: ChoiceLookup?

  package init(
    source: RowSource,
    cell: Cell,
    control: Control,
    anchor: String,
    key: String?,
    store: Store?,
    defaultValue: PlistValue?,
    texts: [TextUse],
    appearance: Appearance,
    conditions: [Condition],
    link: Link?,
    notification: String?,
    caveats: [Caveat]
  ) {
    self.source = source
    self.cell = cell
    self.control = control
    self.anchor = anchor
    self.key = key
    self.store = store
    self.defaultValue = defaultValue
    self.texts = texts
    self.appearance = appearance
    self.conditions = conditions
    self.link = link
    self.notification = notification
    self.caveats = caveats
    choiceLookup = ChoiceLookup(values: control.choices?.values ?? source.valuesForCode, texts: texts)
  }

  package var index: Int { source.index }
  package var position: SourcePosition? { source.position }

  package var setting: SettingID? {
    guard let store, let key else { return nil }
    return SettingID(store: store, key: key)
  }

  /// A list group's rows for an item and for adding one.
  package var nestedRows: [Row] {
    guard case .listGroup(let group) = control else { return [] }
    return [group.itemRow, group.addingRow].compacted()
  }

  package var withNestedRows: [Row] { [self] + nestedRows }

  /// The pages that the row or the rows nested in it open.
  package var openedPages: [PageID] {
    Array(ifPresent: link?.page) + nestedRows.flatMap(\.openedPages)
  }
}

/// Texts.
extension Row {
  package var title: TextUse? { text(.title) }

  /// Its own texts and those of the rows nested in it.
  package var allTexts: [TextUse] { texts + nestedRows.flatMap(\.texts) }

  package func text(_ role: TextRole) -> TextUse? {
    texts.first { $0.role == role }
  }

  package func texts(_ role: TextRole) -> [TextUse] {
    texts.filter { $0.role == role }
  }

  /// The title or short title of one choice.
  package func text(_ role: TextRole, ofChoice index: Int) -> TextUse? {
    if let choiceLookup { return choiceLookup.text(role, of: .choice(index)) }
    return texts.first { $0.role == role && $0.owner == .choice(index) }
  }
}

/// Values.
extension Row {
  /// The values that the row lists, whether or not its control offers them.
  package var listedValues: [PlistValue] { control.choices?.values ?? source.valuesForCode }

  /// Whether the app gets another default than the one that is written here.
  package var isDefaultSetByBuild: Bool {
    source.fields.names(of: .defaultValue).contains(where: source.keysSetByBuild.contains)
  }

  /// Whether the app has the row with this default, as far as the build's scripts tell.
  package var shipsAsWritten: Bool { !source.isInFileOfBuild && !isDefaultSetByBuild }

  /// Which choice the row shows for the value.
  package func choiceIndex(of value: PlistValue?) -> Int? {
    guard let index = indexOfChoice(meantBy: value) else { return nil }
    let mixesTextAndNumber = (listedValues[index].kind == .string) != (value?.kind == .string)
    return mixesTextAndNumber && control.choices?.matchesStrictly == true ? nil : index
  }

  /// Which listed value this is: exactly, else with types set aside.
  package func indexOfChoice(meantBy value: PlistValue?) -> Int? {
    guard let value else { return nil }
    if let choiceLookup { return choiceLookup.candidates(for: value).first { listedValues[$0].means(value) } }
    return listedValues.firstIndex(of: value) ?? listedValues.firstIndex { $0.means(value) }
  }

  /// The types that the control writes. They follow from the control and its values, never from the default.
  package var storedKinds: [PlistValue.Kind] {
    switch control {
    case .toggle(let values): [values.on.kind, values.off.kind].distinct()
    case .range: [.real]
    case .text, .color: [.string]
    case .date: [.date]
    case .listGroup: [.array]
    case .choice, .readOnly, .none: listedValues.map(\.kind).distinct()
    }
  }
}
