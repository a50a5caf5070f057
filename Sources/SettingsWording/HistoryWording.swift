import Basics
import SettingsAnalysis
import SettingsGraph

extension Change.Kind {
  package var label: String {
    switch self {
    case .removed: "Removed"
    case .unreachable: "Out of reach"
    case .choiceRelabeled: "Choice relabeled"
    case .freshValueChanged: "App starts otherwise"
    case .rowAdded: "Row added"
    case .rowRemoved: "Row removed"
    case .textChanged: "Text changed"
    case .propertyChanged: "Property changed"
    case .typeChanged: "Type changed"
    case .choicesChanged: "Choices changed"
    case .rangeChanged: "Range changed"
    case .defaultChanged: "Default changed"
    case .availabilityChanged: "Availability changed"
    case .added: "New"
    case .moved: "Moved"
    case .titleChanged: "Title changed"
    case .controlChanged: "Control changed"
    case .defaultRespelled: "Default respelled"
    }
  }
}

extension History.Step {
  /// "in 2.0", or "since 1.0".
  package var when: String {
    guard let to else { return "since \(from)" }
    return "in \(to)"
  }

  /// The release before, unless `when` names it already.
  package var comparedWith: String? { to == nil ? nil : from }
}

extension History.Event {
  /// "Default changed in 2.0".
  package var words: String { "\(change.kind.label) \(step.when)" }
}

extension History {
  /// A current setting's events, back to the release in which it is first seen. Empty if it has never changed.
  package func life(of id: SettingID) -> [String] {
    guard let events = events(of: id).nonEmpty else { return [] }
    return events.map(\.words) + Array(ifPresent: oldestRelease(having: id).map { "Present in \($0)" })
  }
}
