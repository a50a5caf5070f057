import Basics
import SettingsGraph

package struct Release: Sendable {
  package let name: String
  package let bundle: SettingsBundle

  package init(name: String, bundle: SettingsBundle) { (self.name, self.bundle) = (name, bundle) }
}

/// The changes from each release to the next.
package struct History: Sendable {
  package struct Step: Sendable {
    package let from: String
    /// Nil for changes that are not released yet.
    package let to: String?
    package let diff: BundleDiff

    /// "in 2.0", or "since 1.0".
    package var when: String { to.map { "in \($0)" } ?? "since \(from)" }
  }

  /// The newest first.
  package let steps: [Step]
  private let changes: [SettingID: [(step: Int, change: Change)]]

  /// `releases` go from the oldest to the newest, and `current` follows them.
  package init(releases: [Release], current: SettingsBundle, options: BundleDiff.Options = .init()) {
    var steps = zip(releases, releases.dropFirst()).map {
      Step(from: $0.name, to: $1.name, diff: BundleDiff(from: $0.bundle, to: $1.bundle, options: options))
    }
    if let last = releases.last {
      let diff = BundleDiff(from: last.bundle, to: current, options: options)
      let name = current.app.version == last.bundle.app.version ? nil : current.app.version
      if steps.isEmpty || !diff.isEmpty { steps.append(Step(from: last.name, to: name, diff: diff)) }
    }
    self.steps = steps.reversed()
    let all = self.steps.enumerated().flatMap { step, content in content.diff.changes.map { (step: step, change: $0) } }
    changes = Dictionary(grouping: all, by: \.change.id)
  }

  /// What happened to a setting, the newest first, without cosmetic changes.
  package func events(of id: SettingID) -> [(step: Int, change: Change)] {
    changes[id]?.filter { $0.change.severity != .cosmetic } ?? []
  }

  /// "Default changed in 2.0".
  package func words(for event: (step: Int, change: Change)) -> String {
    "\(event.change.kind.label) \(steps[event.step].when)"
  }

  /// A current setting's events in words, back to the release in which it is first seen.
  package func life(of id: SettingID) -> [String] {
    let events = events(of: id)
    let origin = events.last?.change.kind == .added ? nil : steps.last.map { "Present in \($0.from)" }
    return events.map(words) + (origin.map { [$0] } ?? [])
  }

  /// The last removal of each setting that has not come back.
  package var removals: [(step: Int, change: Change)] {
    steps.indices.flatMap { step in
      steps[step].diff.changes.filter { $0.kind == .removed && events(of: $0.id).first?.step == step }.map {
        (step, $0)
      }
    }
  }
}

extension BundleDiff {
  package var isEmpty: Bool {
    changes.isEmpty && unverified.isEmpty && translations.isEmpty && pages.added.isEmpty && pages.removed.isEmpty
      && pages.licenses == (0, 0, 0) && addedLanguages.isEmpty && removedLanguages.isEmpty
  }
}

extension Change.Kind {
  package var label: String { self == .added ? "New" : rawValue.split(on: "-").joined(separator: " ").capitalizedFirst }
}
