import Basics
import PropertyLists
import SettingsGraph
import SwiftViews

/// Reads the screens that an app's SwiftUI source makes.
struct ScreenDialect {
  /// No file has these keys. They are what two releases of a row are compared by, beyond what the model holds.
  static let vocabulary = Vocabulary(
    cells: [:], pageKeys: [], rowKeys: ["cell", "title", "footer", "address", "minimum", "maximum", "step"],
    keysByField: [.cell: ["cell"], .title: ["title"], .minimum: ["minimum"], .maximum: ["maximum"]])

  private let screens: [Screen]
  private let tables: AppTables
  private let appIdentifier: String?
  private let firstFile: FileID
  private let firstPage: PageDraftID
  private let indicesByName: [String: Int]
  /// Those that rows with different titles set. Each use of one cell has a variable of its own, though all have one name.
  private let ambiguousProperties: Set<String>

  /// The screens' files and pages are numbered on from `firstFile` and `firstPage`.
  init(screens: [Screen], tables: AppTables, appIdentifier: String?, firstFile: FileID, firstPage: PageDraftID) {
    self.screens = screens
    self.tables = tables
    self.appIdentifier = appIdentifier
    self.firstFile = firstFile
    self.firstPage = firstPage
    indicesByName = screens.indices.keyed { index in screens[index].name }
    ambiguousProperties = Self.ambiguousProperties(in: screens, tables: tables)
  }

  func page(of screen: Screen, named name: String) -> FileDraft {
    var rows = screen.rows.enumerated().map { index, row in self.row(row, index: index, on: screen) }
    rows += rowsForPresentedScreens(of: screen, firstIndex: rows.count)
    let titlePlace = screen.title?.place.flatMap { place in place.file == screen.place.file ? place : nil }
    let title = screen.title.flatMap { title in
      TextDraft(tables.recipe(for: title), field: "title", role: .pageTitle, at: (titlePlace ?? screen.place).position)
    }
    let source = PlistSource(dialect: .screens, view: screen.view)
    return FileDraft(
      path: screen.place.file, variant: Variant(pageName: name), source: source, title: title, rows: rows)
  }

  /// What a screen is compared with in a release from before it.
  static func blankPage(before screen: ScreenLikeness) -> FileDraft {
    let source = PlistSource(dialect: .screens, view: screen.name)
    return FileDraft(path: screen.path, variant: Variant(pageName: screen.name), source: source)
  }

  private func row(_ source: ScreenRow, index: Int, on screen: Screen) -> RowDraft {
    var row = RowDraft(index: index, place: source.place)
    let control = ScreenControl(of: source)
    row.cellName = source.viewName
    row.cell = control.cell
    row.control = control.control
    row.traits = control.traits
    row.add(.mayBeDisabled, if: source.mayBeDisabled)
    row.caveats = control.caveats
    if source.startsDisabled { row.caveats.append(.app(.enablesControl)) }
    row.link = link(of: source)
    if row.cell == .link, row.link == nil { row.caveats.append(.app(.handlesTap)) }
    if let symbol = source.symbol {
      row.images = [ImageDraft(slot: .icon, name: symbol, position: row.position, belongsInBundle: false)]
    }
    readTexts(of: source, choiceTitles: control.choiceTitles, into: &row)
    if let storage = source.setting?.storage {
      read(storage, isConverted: control.isConverted, into: &row)
    } else if let setting = source.setting {
      row.defaultOrigin = .unknown
      row.storage = .property(name(ofProperty: setting.property, setBy: row, on: screen))
    }
    for condition in source.conditions { add(condition, to: &row) }
    row.properties = Self.properties(of: row)
    return row
  }

  /// A page is reached through a row, so one stands in for whatever else opens a screen, such as a toolbar's button.
  private func rowsForPresentedScreens(of screen: Screen, firstIndex: Int) -> [RowDraft] {
    let presented = screens.filter { other in other.presenter == screen.name }
    guard !presented.isEmpty else { return [] }
    let section = Self.bareRow(.group, index: firstIndex, place: screen.place)
    let standIns = zip(presented, (firstIndex + 1)...).map { other, index in
      var row = Self.bareRow(.custom, index: index, place: screen.place)
      row.cellName = other.view
      row.link = link(toScreen: other.name)
      row.caveats = [.app(.opensPageWithoutRow)]
      return row
    }
    return [section] + standIns
  }

  private static func bareRow(_ cell: Cell, index: Int, place: Place) -> RowDraft {
    var row = RowDraft(index: index, place: place)
    row.cell = cell
    row.properties = properties(of: row)
    return row
  }

  // MARK: Links and conditions

  private func link(of row: ScreenRow) -> LinkDraft? {
    if case .url(let address?) = row.kind { return .settled(.url(address)) }
    switch row.destination {
    case .screen(let name): return link(toScreen: name)
    case .view(let name?): return .settled(.code(name))
    case .view(nil), nil: return nil
    }
  }

  private func link(toScreen name: String) -> LinkDraft? {
    indicesByName[name].map { index in .page(firstPage.advanced(by: index), .declared) }
  }

  private func add(_ condition: ScreenCondition, to row: inout RowDraft) {
    var found: Condition?
    switch condition {
    case .idioms(let idioms):
      found = .idioms(idioms)
    case .otherIdiomsThan(let idioms):
      found = .otherIdiomsThan(idioms)
    case .systemSince(let version):
      found = SystemVersion(text: version).map { first in .systemVersion(from: first, to: nil) }
    case .systemBefore(let version):
      found = SystemVersion(text: version).map(Condition.systemBefore)
    case .setting(let screen, let index, let values):
      guard let offset = indicesByName[screen], let other = screens[offset].rows[safe: index] else { break }
      let otherID = RowID(file: firstFile.advanced(by: offset), index: index)
      let offered = values.compactMap(ScreenControl(of: other).offeredValue(for:))
      guard other.setting != nil, !offered.isEmpty else { break }
      row.requiredValues.append(RowDraft.RequiredValues(row: otherID, values: offered))
      return
    case .code:
      break
    }
    let understood = found ?? .decidedByCode
    if !row.conditions.contains(understood) { row.conditions.append(understood) }
  }

  // MARK: Storage

  /// Settings are told apart by name, and a binding may end in no property.
  private func name(ofProperty property: String, setBy row: RowDraft, on screen: Screen) -> String {
    let label = row.title?.source ?? "row \(row.index + 1)"
    guard !property.isEmpty else { return "\(screen.name): \(label)" }
    return ambiguousProperties.contains(property) ? "\(property): \(label)" : property
  }

  private static func ambiguousProperties(in screens: [Screen], tables: AppTables) -> Set<String> {
    var titlesByProperty: [String: Set<String?>] = [:]
    for row in screens.flatMap(\.rows) {
      guard let setting = row.setting, setting.storage == nil else { continue }
      titlesByProperty[setting.property, default: []].insert(row.title.map(tables.recipe(for:))?.source)
    }
    return Set(titlesByProperty.filter { _, titles in titles.count > 1 }.keys)
  }

  private func read(_ storage: ScreenStorage, isConverted: Bool, into row: inout RowDraft) {
    row.defaultOrigin = .unknown
    row.key = storage.key
    row.store = store(of: storage)
    row.isKeyDeclared = storage.isDeclared
    if case .field(let name) = storage.form {
      row.storage = .field(name)
    } else if isConverted {
      row.storage = .converted(to: storage.valueType?.kind)
    }
    guard let declared = storage.declaredDefault else { return }
    row.defaultValue = PlistValue(declared, storedAs: storage.valueType)
    row.defaultOrigin = .code
  }

  private func store(of storage: ScreenStorage) -> Store {
    switch storage.suite {
    case .standard: .app
    case .named(let name) where name == appIdentifier: .app
    case .named(let name) where name.hasPrefix("group."): .group(name)
    case .named(let name): .suite(name)
    case .unnamed, .untraced: .unknown
    }
  }

  // MARK: Texts

  private func readTexts(of source: ScreenRow, choiceTitles: [ScreenText?], into row: inout RowDraft) {
    add(source.title, field: "title", as: .title, to: &row)
    add(source.subtitle, field: "subtitle", as: .subtitle, to: &row)
    add(source.placeholder, field: "placeholder", as: .placeholder, to: &row)
    add(source.detail, field: "value", as: .detail, to: &row)
    for (index, title) in choiceTitles.enumerated() {
      add(title, field: "choices/\(index)", as: .choice, owner: .choice(index), to: &row)
    }
    add(source.footer, field: "footer", as: .footer, to: &row)

    // A control may well have no label, and then goes by the header above it.
    let needsTitle = source.setting == nil && row.cell != .group
    row.add(.unknownTitle, if: row.title == nil && needsTitle)
  }

  private func add(
    _ text: ScreenText?, field: String, as role: TextRole, owner: TextOwner = .row, to row: inout RowDraft
  ) {
    guard let recipe = text.map(tables.recipe(for:)),
      let whole = TextDraft(recipe, field: field, role: role, owner: owner, at: row.position)
    else { return }
    row.texts.append(whole)
    for (index, part) in recipe.otherEntries.enumerated() {
      row.texts += Array(ifPresent: TextDraft(part, field: "\(field)/parts/\(index)", role: .part, at: row.position))
    }
  }

  /// Without the names of views and files, which change when the source is only tidied.
  private static func properties(of row: RowDraft) -> PlistDictionary {
    var address: String?
    if case .settled(.url(let url)) = row.link { address = url }
    let range = row.control.knownRange
    let all: [(String, PlistValue?)] = [
      ("cell", .string(row.cell.rawValue)),
      ("title", row.title.map { text in .string(text.source) }),
      ("footer", row.footer.map { text in .string(text.source) }),
      ("address", address.map(PlistValue.string)),
      ("minimum", range.map { range in .real(range.minimum) }),
      ("maximum", range.map { range in .real(range.maximum) }),
      ("step", range?.step.map(PlistValue.real)),
    ]
    return PlistDictionary(pairs: all.compactMap { name, value in value.map { value in (name, value) } })
  }
}
