import Basics
import Phrasing
import PropertyLists
import SettingsAnalysis
import SettingsGraph
import SettingsWording

/// What a tester should expect.
extension CaseWording {
  private var code: KeyCode? { subject.isGone ? nil : subject.setting.flatMap { bundle.code?.settings[$0] } }

  package var expectation: Phrase { expectedSentences.compacted().joined(as: .sentences) }

  private var expectedSentences: [Phrase?] {
    switch testCase.check {
    case .freshInstall where row.isDefaultSetByBuild:
      [newTitle, Words.expect.setByBuild]
    case .freshInstall where row.storage.isConverted:
      [newTitle, row.defaultValue.map(\.asCode).map(Words.expect.converted) ?? Words.expect.convertedWithoutValue]
    case .freshInstall:
      [newTitle, shown(row.defaultValue)]
    case .value(.value(let value)) where row.plainSetting != nil:
      [shown(afterInput: value), Words.expect.stores(value: value.asCode)]
    case .value(.value(let value)):
      [shown(afterInput: value) ?? Words.expect.changed, lasting]
    case .value(.anyOther):
      [Words.expect.changed, lasting]
    case .value(.secret):
      [Words.expect.hiddenText]
    case .availability(let isShown, _), .dependence(_, let isShown):
      [isShown ? Words.expect.shown : Words.expect.hidden]
    case .choice(let required, let value):
      [required.values.contains(value) ? Words.expect.shown : Words.expect.hidden]
    case .upgrade(.untouched, let earlier):
      [shown(row.defaultValue), earlierDefault(of: earlier)]
    case .upgrade(.lost(let value), _):
      [expectation(ofEarlier: value)]
    case .upgrade(.reinterpreted(let value), _):
      [Words.expect.stillStored(value: value.asCode), shown(value)]
    case .upgrade(.gone, _):
      [Words.expect.removed, successor]
    }
  }

  /// Set where the code disagrees with the bundle.
  package var warning: Phrase? {
    if testCase.kind == .freshInstall, hasRivalDefault { return Words.expect.failsForRival }
    guard let code, row.control.takesInput, !row.source.isInFileOfBuild, testCase.kind != .availability else {
      return nil
    }
    if code.use == .no { return Words.expect.failsUnread }
    switch testCase.check {
    case .freshInstall, .upgrade(.untouched, _): break
    default: return nil
    }
    guard !plan.rowsOfOtherBuilds.contains(row) else { return nil }
    if let start = row.startingValues(differingIn: code).first {
      let value =
        start.shownValue.map { shown in label(of: shown)?.quoted ?? shown.asCode } ?? Words.expect.anotherValue
      let sentence =
        row.defaultOrigin == .code ? Words.expect.failsInPart(value:place:) : Words.expect.failsWithValue(value:place:)
      return sentence(value, .code(start.place.fileAndLine.fileName))
    }
    return row.showsUnregisteredDefault(in: code) ? Words.expect.failsWithoutValue : nil
  }

  private var hasRivalDefault: Bool {
    guard row.setting != nil, let own = row.defaultValue else { return false }
    return plan.rows(sharingSettingWith: subject.row).contains { other in
      let hasOtherDefault = other.defaultValue.map(own.isLike) == false
      return hasOtherDefault && other.conditions == row.conditions && !other.isAlternative(to: row)
    }
  }

  /// Nil unless the release has changed the row's title.
  private var newTitle: Phrase? {
    guard subject.changes.contains(where: { $0.kind == .titleChanged }) else { return nil }
    return Words.expect.title(title: plan.title(of: subject).quoted)
  }

  private func expectation(ofEarlier value: PlistValue) -> Phrase {
    guard let retyped = row.offeredValues.first(where: value.means) else {
      return Words.expect.noLongerOffered(value: value.asCode)
    }
    guard retyped != value else {
      return [Words.expect.stillStored(value: value.asCode), shown(value)].joined(as: .sentences)
    }
    return Words.expect.retyped(value: value.asCode, other: retyped.asCode)
  }

  /// Nil unless the setting probably has another key now.
  private var successor: Phrase? {
    subject.changes.first?.relative.map { successor in Words.expect.carriedOver(key: .code(successor.name)) }
  }

  /// Nil without a key: a view's own state ends with the view.
  private var lasting: Phrase? { row.key == nil ? nil : Words.expect.kept }

  /// The value is the control's own here, even where the app converts it.
  private func shown(afterInput value: PlistValue) -> Phrase? {
    guard row.control.isChoice else { return shown(value) }
    return row.titleOfChoice(value).map { title in Words.expect.selected(choice: plan.words(of: title).quoted) }
  }

  /// "The switch is on."
  private func shown(_ value: PlistValue?) -> Phrase {
    if let toggle = row.control.toggle { return toggle.isOn(value) ? Words.expect.on : Words.expect.off }
    if let range = row.control.range {
      let sentence = row.cell == .stepper ? Words.expect.stepperAt : Words.expect.sliderAt
      return sentence(.verbatim(range.position(for: value).plain))
    }
    if let label = label(of: value) { return Words.expect.shows(value: label.quoted) }
    if row.control.isChoice, !row.listedValues.isEmpty, row.listsAllChoices { return Words.expect.noChoice }
    guard let value, value != .string("") else {
      return row.takesAnyText ? Words.expect.emptyField : Words.expect.noValue
    }
    return row.appearance.has(.secure) ? Words.expect.hiddenText : Words.expect.shows(value: value.asCode)
  }

  private func earlierDefault(of earlier: RowID) -> Phrase? {
    guard let earlierRow = plan.earlierBundle?[earlier] else { return nil }
    let release = plan.earlierName
    guard earlierRow.defaultValue != row.defaultValue else { return Words.expect.earlierStart(release: release) }
    if earlierRow.appearance.has(.secure) { return Words.expect.earlierSecret(release: release) }
    guard let value = earlierRow.defaultValue else { return Words.expect.noEarlierDefault(release: release) }
    let words = plan.inEarlierRelease { bundle, language in
      bundle.label(of: value, in: earlierRow, language: language)?.quoted ?? value.asCode
    }
    return Words.expect.earlierValue(release: release, value: words)
  }
}
