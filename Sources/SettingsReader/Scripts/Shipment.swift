import Basics
import BuildSystems
import Inputs

/// Says which targets and configurations put a bundle into their product, as a resource or by a script.
struct Shipment {
  let matcher: BundleMatcher
  let scripts: ProjectScripts
  private let files: InputFiles
  private let scriptFiles: ScriptFiles

  init(of matcher: BundleMatcher, scripts: ProjectScripts, in files: InputFiles) {
    self.matcher = matcher
    self.scripts = scripts
    self.files = files
    scriptFiles = files.forScripts()
  }

  /// Targets may share a script that copies the bundle for only one of them.
  func isCopied(byScriptOf target: Target) -> Bool {
    let mayCopy = scripts.phases(of: target).flatMap(\.effects).contains(where: mayShipInSomeConfiguration)
    return mayCopy && !configurations(of: target).isEmpty
  }

  /// The target's configurations whose product has the bundle in the end.
  func configurations(of target: Target) -> [String] {
    let effects = scripts.phases(of: target).flatMap(\.effects)
    let dependsOnScripts = effects.contains { effect in mayShipInSomeConfiguration(effect) || matcher.isRemoving(effect)
    }
    let variants = target.configurationNames.map { name in target.configured(as: name) }
    let allSettings = variants.map(\.settings)
    let outcomes = variants.map { variant in
      let readings = dependsOnScripts ? variant.readScriptsAsConfigured(beside: allSettings, with: scriptFiles) : []
      return (name: variant.configuration, outcome: outcome(in: variant, after: readings))
    }
    // A removal that every configuration seems to make has a condition that only a run could answer.
    let kept = outcomes.filter { build in build.outcome == .kept }
    let keeping = kept.nonEmpty ?? outcomes.filter { build in build.outcome == .removed }
    return keeping.map(\.name)
  }

  /// The phases were read with one configuration's settings, and a path such as `Extra/$CONFIGURATION` varies with them.
  private func mayShipInSomeConfiguration(_ effect: ScriptEffect) -> Bool {
    guard case .copy(let source, let destination) = effect else { return false }
    return matcher.isShipping(effect) || (source.inRepository != nil && destination.isInProducts)
  }

  private enum Outcome { case neverCopied, kept, removed }

  private func outcome(in target: Target, after readings: [ScriptReading]) -> Outcome {
    var outcome = matcher.folder.map(target.ships) == true ? Outcome.kept : .neverCopied
    for effect in readings.flatMap(\.effects) {
      if matcher.isShipping(effect) {
        outcome = .kept
      } else if outcome == .kept, matcher.isRemoving(effect) {
        outcome = .removed
      }
    }
    return outcome
  }

  /// Whether the project has an app around the bundle, and no script or manifest has anything to do with copying it.
  func isSurelyLeftOut(by targets: [Target]) -> Bool {
    // Pages in a folder of another name may be shipped one by one, or be what a generator has left behind.
    guard let folder = matcher.folder, folder.ends(with: ".bundle") else { return false }
    let apps = targets.filter { target in target.kind == .application && folder.isInside(target.sourceRoot) }
    // A script or a resource that Tuist's manifest computes in a way that is not followed is dropped without a trace.
    let isComputed = apps.contains { app in files.has(app.sourceRoot.appending(path: "Project.swift")) }
    let readings = scripts.phases(besideThoseOf: nil) + scripts.looseScripts.map(\.reading)
    let mayShip = readings.contains { reading in
      reading.isIncomplete || reading.mayFillProduct || reading.effects.contains(where: matcher.mayBeShipping)
    }
    return !apps.isEmpty && !isComputed && !mayShip
  }
}
