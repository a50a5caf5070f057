import Basics
import SettingsGraph

/// A bundle as it stood in an earlier release.
package struct Release: Sendable {
  package let name: String
  /// Such as `2026-03-01`, for a release from git.
  package let date: String?
  package let bundle: SettingsBundle

  package init(name: String, date: String? = nil, bundle: SettingsBundle) {
    self.name = name
    self.date = date
    self.bundle = bundle
  }
}

/// The changes from each release to the next.
package struct History: Sendable {
  package final class Step: Sendable {
    package let from: String
    /// For changes that are not released yet, the app's version if that is a new one.
    package let to: String?
    /// Nil for changes that are not released yet.
    package let release: Release?
    package let diff: BundleDiff

    init(from: String, to: String?, release: Release? = nil, diff: BundleDiff) {
      self.from = from
      self.to = to
      self.release = release
      self.diff = diff
    }
  }

  /// A change, and the step that brought it.
  package struct Event: Sendable {
    package let step: Step
    package let change: Change
    package let setting: SettingID
  }

  /// The newest first.
  package let steps: [Step]
  private let eventsBySetting: [SettingID: [Event]]

  /// `releases` go from the oldest to the newest, and `current` follows them.
  package init(releases: [Release], current: SettingsBundle, options: DiffOptions = DiffOptions()) {
    var oldestFirst = Array(zip(releases, releases.dropFirst())).parallelMap { earlier, later in
      let diff = BundleDiff(from: earlier.bundle, to: later.bundle, options: options)
      return Step(from: earlier.name, to: later.name, release: later, diff: diff)
    }
    if let latest = releases.last {
      let diff = BundleDiff(from: latest.bundle, to: current, options: options)
      let newVersion = current.app.version == latest.bundle.app.version ? nil : current.app.version
      if oldestFirst.isEmpty || !diff.isEmpty {
        oldestFirst.append(Step(from: latest.name, to: newVersion, diff: diff))
      }
    }
    steps = oldestFirst.reversed()
    eventsBySetting = Dictionary(grouping: Self.events(in: steps), by: \.setting)
  }

  private static func events(in steps: [Step]) -> [Event] {
    steps.flatMap { step in
      step.diff.changes.filter { $0.severity != .cosmetic }.compactMap { change in
        change.id.map { Event(step: step, change: change, setting: $0) }
      }
    }
  }

  /// What happened to a setting, the newest first, without cosmetic changes.
  package func events(of id: SettingID) -> [Event] {
    eventsBySetting[id] ?? []
  }

  /// What the newest step did to a setting.
  package func latestEvents(of id: SettingID) -> [Event] {
    events(of: id).filter { $0.step === steps.first }
  }

  /// The oldest release, unless the setting came after it.
  package func oldestRelease(having id: SettingID) -> String? {
    events(of: id).last?.change.kind == .added ? nil : steps.last?.from
  }

  /// The last removal of each setting that has not come back.
  package var removals: [Event] {
    Self.events(in: steps).filter { event in
      event.change.kind == .removed && events(of: event.setting).first?.step === event.step
    }
  }
}
