/// The cell names and keys that the two dialects know.
package enum Vocabulary {
  /// By `Type`.
  package static let settingsCells: [String: Cell] = [
    "PSGroupSpecifier": .group,
    "PSChildPaneSpecifier": .link,
    "PSToggleSwitchSpecifier": .toggle,
    "PSSliderSpecifier": .slider,
    "PSTitleValueSpecifier": .value,
    "PSTextFieldSpecifier": .field,
    "PSMultiValueSpecifier": .list,
    "PSRadioGroupSpecifier": .radio,
    "IASKOpenURLSpecifier": .url,
    "IASKMailComposeSpecifier": .mail,
    "IASKButtonSpecifier": .button,
    "IASKTextViewSpecifier": .textView,
    "IASKDatePickerSpecifier": .date,
    "IASKListGroupSpecifier": .listGroup,
    "IASKCustomViewSpecifier": .custom,
  ]

  /// By `cell`.
  package static let preferencesCells: [String: Cell] = [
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

  /// Classes from libraries in wide use, named by `cellClass`.
  package static let customCells: [String: Cell] = [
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

  /// With one of these, a child pane opens a screen of the app and no page.
  package static let codeScreenKeys = [
    "IASKViewControllerClass", "IASKViewControllerStoryBoardId", "IASKSegueIdentifier",
  ]

  package static let settingsPageKeys = [
    "PreferenceSpecifiers", "StringsTable", "ApplicationGroupContainerIdentifier", "Title",
  ]
  package static let preferencesPageKeys = ["items", "title", "id", "specifierAttributes", "entry"]

  package static let settingsRowKeys =
    codeScreenKeys
    + names(
      """
      Type Title Key DefaultValue FooterText File Icon TrueValue FalseValue Description TrueConfirmationPrompt
      FalseConfirmationPrompt MinimumValue MaximumValue MinimumValueImage MaximumValueImage Values Titles ShortTitles
      DisplaySortedByTitle IsSecure KeyboardType AutocapitalizationType AutocorrectionType SupportedUserInterfaceIdioms
      IASKMailComposeToRecipents IASKMailComposeCcRecipents IASKMailComposeBccRecipents IASKMailComposeSubject
      IASKMailComposeBody IASKMailComposeBodyIsHTML DatePickerMode DatePickerStyle MinuteInterval ItemSpecifier
      AddSpecifier Deletable IASKSubtitle IASKPlaceholder IASKChildTitle IASKTextAlignment IASKToggleStyle IASKCellImage
      IconNames IASKViewControllerSelector IASKTextContentType IASKAdjustsFontSizeToFitWidth License
      IASKViewControllerStoryBoardFile IASKQuickMultiValueSelection IASKWebViewShowProgress IASKWebViewFullscreen
      IASKWebViewHideBottomBar IASKWebViewShowNavigationalButtons BundleTable
      """)

  package static let preferencesRowKeys = names(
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

  /// The keys of a Settings bundle's rows that take one of a few words, with InAppSettingsKit's additions.
  package static let settingsRowValues: KeyValuePairs<String, [String]> = [
    "KeyboardType": names(
      "Alphabet NumbersAndPunctuation NumberPad URL EmailAddress DecimalPad PhonePad NamePhonePad AsciiCapable"),
    "AutocapitalizationType": names("None Sentences Words AllCharacters"),
    "AutocorrectionType": names("Default No Yes"),
    "SupportedUserInterfaceIdioms": names("Phone Pad Mac Reality TV"),
    "DatePickerMode": names("Date Time DateAndTime"),
    "DatePickerStyle": names("Compact Wheels Inline"),
    "IASKTextAlignment": names("IASKUITextAlignmentLeft IASKUITextAlignmentCenter IASKUITextAlignmentRight"),
  ]

  private static func names(_ text: String) -> [String] { text.split(whereSeparator: \.isWhitespace).map(String.init) }
}
