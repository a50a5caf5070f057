import SettingsGraph

/// The names of the Preferences framework, and of the libraries that tweaks use with it.
extension PreferencesDialect {
  static let vocabulary = Vocabulary(
    cells: cells,
    pageKeys: ["items", "title", "id", "specifierAttributes", "entry"],
    rowKeys: rowKeys,
    keysByField: keysByField,
    dependencies: dependencies)

  /// Classes from libraries in wide use, named by `cellClass`.
  static let customCells: [String: Cell] = [
    "HBLinkTableCell": .url,
    "HBTwitterCell": .url,
    "HBMastodonTableCell": .url,
    "HBPackageTableCell": .url,
    "HBStepperTableCell": .stepper,
    "HBImageTableCell": .image,
    "HBPackageNameHeaderCell": .giant,
    "HBDiscreteSliderTableCell": .slider,
    "HBColorPickerTableCell": .color,
    "GcColorPickerCell": .color,
    "CSColorDisplayCell": .color,
    "PFSimpleLiteColorCell": .color,
    "SparkColourPickerCell": .color,
  ]

  /// By `cell`.
  private static let cells: [String: Cell] = [
    "PSGroupCell": .group,
    "PSLinkCell": .link,
    "PSLinkListCell": .list,
    "PSListItemCell": .item,
    "PSTitleValueCell": .value,
    "PSSliderCell": .slider,
    "PSSwitchCell": .toggle,
    "PSStaticTextCell": .text,
    "PSEditTextCell": .field,
    "PSSegmentCell": .segments,
    "PSGiantIconCell": .giant,
    "PSGiantCell": .giant,
    "PSSecureEditTextCell": .field,
    "PSButtonCell": .button,
    "PSEditTextViewCell": .textView,
    "PSSpinnerCell": .spinner,
  ]

  private static let keysByField: [RowField: [String]] = [
    .cell: ["cell"],
    .key: ["key"],
    .title: ["label"],
    .defaultValue: ["default"],
    .values: ["validValues"],
    .choiceTitles: ["validTitles", "shortTitles"],
    .switchValues: ["value", "negate"],
    .minimum: ["min"],
    .maximum: ["max"],
    .devices: ["pl_filter", "minCFVersion", "maxCFVersion", "minVer", "maxVer"],
    .capabilities: ["requiredCapabilities", "requiredCapabilitiesOr"],
    .table: ["strings", "BundleTable"],
    .setter: ["set"],
    .identifier: ["id"],
  ]

  private static let inField = Vocabulary.Dependency.cell(["PSEditTextCell", "PSSecureEditTextCell"])
  private static let inChoice = Vocabulary.Dependency.cell(["PSLinkListCell", "PSSegmentCell"])
  private static let inSlider = Vocabulary.Dependency.cell(["PSSliderCell"])
  private static let inSwitch = Vocabulary.Dependency.cell(["PSSwitchCell"])

  private static let dependencies: [String: [Vocabulary.Dependency]] = [
    "prompt": [inField],
    "placeholder": [inField],
    "suffix": [inField],
    "bestGuess": [inField],
    "noAutoCorrect": [inField],
    "validValues": [inChoice],
    "validTitles": [inChoice],
    "shortTitles": [inChoice],
    "valuesDataSource": [inChoice, .absenceOfKey("validValues")],
    "titlesDataSource": [inChoice, .absenceOfKey("validTitles")],
    "staticTextMessage": [.cell(["PSLinkListCell"])],
    "leftImage": [inSlider],
    "rightImage": [inSlider],
    "min": [inSlider],
    "max": [inSlider],
    "showValue": [inSlider],
    "alternateColors": [inSwitch],
    "control-loading": [inSwitch],
    "alignment": [.cell(["PSGroupCell", "PSStaticTextCell"])],
    "confirmation": [.cell(["PSSwitchCell", "PSButtonCell"])],
    "isStaticText": [.cell(["PSGroupCell"])],
    "internal": [.key("bundle")],
    "hasIcon": [.key("bundle")],
    "overridePrincipalClass": [.key("isController")],
    "pane": [.key("detail")],
    "okTitle": [.key("prompt")],
    "cancelTitle": [.key("prompt")],
  ]

  private static let rowKeys = Vocabulary.names(
    """
    requiredCapabilities requiredCapabilitiesOr cell label id get set action enabled defaults key default height
    dontIndentOnRemove negate PostNotification bundle internal isController overridePrincipalClass detail pane hasIcon
    icon cellClass customControllerClass autoCaps keyboard prompt okTitle cancelTitle placeholder suffix isIP isURL
    isNumeric isEmail isEmailAddressing isEmailAdressing bestGuess noAutoCorrect validValues validTitles shortTitles
    valuesDataSource titlesDataSource staticTextMessage rightImage leftImage min max showValue alternateColors
    control-loading alignment confirmation isDestructive isStaticText footerText headerCellClass footerCellClass
    footerAlignment cellSubtitleText headerDetailText isSegmented segmentCount isRadioGroup isDecimalPad
    hidesDisclosureIndicator strings pl_filter nestedEntryCount minCFVersion maxCFVersion minVer maxVer url subtitle
    user account initials singularLabel fallback libcolorpicker libsparkcolourpicker iconImageSystem leftImageSystem
    rightImageSystem
    """)
}
