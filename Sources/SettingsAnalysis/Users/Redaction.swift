import Basics
import PropertyLists
import SettingsGraph

/// Copies of a bundle that have only what its pages show: no key, stored value, file name, source or identifier.
///
/// Each part is built from nothing, so whatever the model gains later stays out until it is added here. Pages, files
/// and rows keep their identifiers.
struct Redaction {
  private let bundle: SettingsBundle
  private let devices: [Device]
  private let names: PublicNames
  private let texts: PublicTexts
  /// Rows of one setting share a stand-in, so that it is listed and counted once.
  private let standInsOfSettings: [SettingID: String]

  private static let noFields = WrittenFields(
    PlistDictionary(pairs: []), vocabulary: Vocabulary(cells: [:], pageKeys: [], rowKeys: [], keysByField: [:]))

  init(of bundle: SettingsBundle, devices: [Device]) {
    self.bundle = bundle
    self.devices = devices
    names = PublicNames(bundle)
    texts = PublicTexts(of: bundle)
    let numbered = bundle.settingIndex.enumerated().map { number, entry in (entry.id, String(number)) }
    standInsOfSettings = Dictionary(uniqueKeysWithValues: numbered)
  }

  /// With the texts that the device shows, and with those for sentences. The two differ in nothing else.
  var result: (drawn: SettingsBundle, readable: SettingsBundle) {
    let drawn = SettingsBundle(
      location: BundleLocation(folder: bundle.app.name?.slug.nonEmpty ?? "settings", onlyPage: nil, displayPath: ""),
      app: app,
      build: BuildFacts(),
      languages: bundle.languages,
      pages: bundle.pages.mapIDs(page),
      files: bundle.files.mapValues(file),
      texts: texts.drawn,
      tables: PerTable(),
      inventory: Inventory(paths: [], failures: [], unfollowedLinks: [], mayLackPages: bundle.isIncomplete),
      code: nil,
      secretKeys: SecretKeys(),
      spareEntries: SpareEntries(),
      projectWarnings: [])
    return (drawn, drawn.replacing(texts: texts.readable))
  }

  private var app: AppInfo {
    AppInfo(
      name: bundle.app.name,
      localizedNames: bundle.app.localizedNames,
      identifier: nil,
      debugIdentifier: nil,
      version: bundle.app.version,
      icon: bundle.app.icon.map { icon in AppInfo.Icon(icon.image, path: "") },
      shipping: .unknown,
      configuration: nil,
      languages: [],
      isOnWatch: bundle.app.isOnWatch,
      hasCustomStore: false)
  }

  private func page(_ id: PageID) -> Page {
    let page = bundle.pages[id]
    return Page(
      name: "",
      slug: names.slugs[id],
      files: page.files,
      shownFiles: page.shownFiles,
      openedFrom: page.openedFrom,
      openingRow: page.openingRow,
      depth: page.depth,
      isRoot: page.isRoot,
      isLicense: page.isLicense)
  }

  private func file(_ file: PageFile) -> PageFile {
    var source = FileSource(otherKeys: [], failure: nil)
    if file.isMadeByCode { source.view = "" }
    let rows = file.rows.map { row in
      self.row(row, anchor: names.anchor(replacing: row.anchor, on: file.page), in: file)
    }
    return PageFile(
      path: "",
      variant: Variant(pageName: "", like: file.variant),
      page: file.page,
      owner: file.owner,
      source: source,
      lookupRules: file.lookupRules,
      title: file.title.flatMap { title in texts.use(replacing: title, owner: .row) },
      rows: rows,
      condition: file.condition,
      editsListItem: file.editsListItem)
  }

  // MARK: Rows

  private func row(_ row: Row, anchor: String, in file: PageFile) -> Row {
    let values = PublicValues(of: row)
    // A nested row's anchor only says whether it shows an item or adds one.
    let control = values.control.mappingNestedRows { nested in self.row(nested, anchor: nested.anchor, in: file) }
    let standIn = row.setting.flatMap { setting in standInsOfSettings[setting] }
    let hasUnknownChoices = row.caveats.contains { caveat in
      caveat.part == .changesChoices || caveat.part == .suppliesChoices
    }
    return Row(
      source: RowSource(index: row.index, position: nil, fields: Self.noFields),
      cell: cell(of: row),
      control: control,
      anchor: anchor,
      key: nil,
      store: nil,
      storage: standIn.map(Storage.property) ?? .asShown,
      defaultValue: values.defaultValue,
      defaultOrigin: values.defaultValue == nil ? .unknown : .page,
      texts: texts(of: row, values: values),
      appearance: appearance(of: row),
      conditions: row.conditions.map { condition in self.condition(condition, in: file) }.distinct(),
      link: link(of: row),
      notification: nil,
      caveats: hasUnknownChoices ? [.app(.changesChoices)] : [])
  }

  /// A mock says what only code knows, and names the class. Help draws just the row's title then.
  private func cell(of row: Row) -> Cell {
    let lacksChoices = row.listedValues.isEmpty && (row.listsAllChoices || row.text(.choice) == nil)
    return switch row.cell {
    case .custom, .unknown: row.link == nil ? .text : .link
    case .list where lacksChoices: .link
    case .segments where lacksChoices: .text
    case .radio where lacksChoices: .group
    default: row.cell
    }
  }

  private func texts(of row: Row, values: PublicValues) -> [TextUse] {
    let choiceCount = values.control.choices?.values.count ?? 0
    let shown = row.texts.compactMap { use -> TextUse? in
      // A plist's title without a value is never shown. On a screen, only the value is not known.
      let isSpareTitle = row.listsAllChoices && use.choiceIndex.map { index in index >= choiceCount } == true
      guard !isSpareTitle, let owner = values.standIn(for: use.owner) else { return nil }
      return texts.use(replacing: use, owner: owner)
    }
    // A mock would show the value of a choice that has no title.
    let untitled = (0..<choiceCount).filter { index in row.text(.choice, ofChoice: index) == nil }
    return untitled.map(texts.unknownTitle) + shown
  }

  private func appearance(of row: Row) -> Appearance {
    // A mock has a gray square for an image that is not in the bundle.
    let drawable = row.appearance.images.filter { image in image.slot != .macIcon && image.image.development != nil }
    let images = drawable.map { image in
      ImageReference(slot: image.slot, name: "", position: nil, belongsInBundle: false, image: image.image)
    }
    return Appearance(
      titleDisplay: row.appearance.titleDisplay,
      traits: row.appearance.traits,
      alignment: row.appearance.alignment,
      footerAlignment: row.appearance.footerAlignment,
      height: row.appearance.height,
      detail: row.appearance.detail,
      images: images)
  }

  private func link(of row: Row) -> Link? {
    switch row.link {
    case .page(let page, _): .page(page, .declared)
    case .url(let address): .url(address)
    case .missing, .written, .outside, .code, nil: nil
    }
  }

  // MARK: Conditions

  private func condition(_ condition: Condition, in file: PageFile) -> Condition {
    switch condition {
    case .switchOn(let reference):
      let anchor = names.anchor(replacing: reference.anchor, on: file.page)
      return anchor.isEmpty ? .decidedByCode : .switchOn(SwitchReference(anchor: anchor, key: nil, title: nil))
    case .choice(let required):
      return choice(required).map(Condition.choice) ?? .decidedByCode
    case .hiddenByCode(_, let patterns):
      return idiomsHidden(by: condition).map(Condition.otherIdiomsThan) ?? .hiddenByCode(reason: nil, devices: patterns)
    case .idioms, .otherIdiomsThan, .anyOf, .capability, .capabilityValue, .coreFoundation, .systemVersion,
      .systemBefore,
      .decidedByCode:
      return condition
    }
  }

  /// Nil where the other row or one of its choices has no title to be named by.
  private func choice(_ required: RequiredChoice) -> RequiredChoice? {
    let values = PublicValues(of: bundle[required.row])
    let options = required.options.compactMap { option -> RequiredChoice.Option? in
      guard option.name != .title(nil), let value = values.standIn(for: option.value) else { return nil }
      return RequiredChoice.Option(value, name: option.name)
    }
    guard options.count == required.options.count, let title = required.title else { return nil }
    let setting = SettingID(property: standInsOfSettings[required.setting] ?? "")
    return RequiredChoice(row: required.row, setting: setting, title: title, options: options)
  }

  /// Nil unless the condition hides its row on all iPads, or the like, and nowhere else.
  private func idiomsHidden(by condition: Condition) -> [String]? {
    let idioms = devices.filter { device in device.answer(condition) == .no }.map(\.idiom).distinct()
    let isOnlyAboutIdioms = devices.allSatisfy { device in
      device.answer(condition) == device.answer(.otherIdiomsThan(idioms))
    }
    return isOnlyAboutIdioms ? idioms.nonEmpty : nil
  }
}
