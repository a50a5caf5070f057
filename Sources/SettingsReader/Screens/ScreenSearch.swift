import Basics
import BuildSystems
import Inputs
import SourceCode
import SwiftViews

/// An app's own settings screens, as its source has them.
struct FoundScreens: Sendable {
  /// The top one comes first. Empty for an earlier release that had none.
  var all: [Screen] = []
  /// Its product is the app.
  let project: HostProject
  /// With places as messages name them.
  var warnings: [Diagnostic] = []
}

/// Chooses the app of a project, and looks for its settings screens.
struct ScreenSearch {
  let project: HostProject
  let options: ReadingOptions

  /// Each costs a reading of its source.
  private static let mostAppsTried = 4

  /// Those of the likeliest app that has some.
  func run() throws(Diagnostic) -> FoundScreens? {
    guard project.files.paths.contains(where: \.isSwiftPath) else { return nil }
    var searchedFiles: [SourceFile] = []
    for app in try apps().prefix(Self.mostAppsTried) {
      let files = try LexedSources(appIn: SourceScope(app.withoutBundle), in: app).files
      searchedFiles += files
      guard let screens = screens(in: files) else { continue }
      let warnings = screens.warnings.map { warning in
        warning.place.map { place in warning.naming(file: app.input.location(of: place.file)) } ?? warning
      }
      let ofFiles = files.compactMap(\.faultOfViews).map { fault in
        app.warning(fault, costing: "its views are shown as placeholders")
      }
      return FoundScreens(all: screens.all, project: app, warnings: ofFiles + warnings)
    }
    guard !options.isForEarlierRelease else { return nil }
    let nameOfTop = options.topView ?? "Settings"
    if let fault = searchedFiles.filter({ file in file.path.fileName.has(nameOfTop) }).firstResult(of: \.faultOfViews) {
      throw fault.naming(file: project.input.location(of: fault.place?.file ?? ""))
    }
    if let name = options.topView {
      let hint = didYouMean(name, among: Screens.viewNames(in: searchedFiles))
      throw Diagnostic("the app has no view \(name.quoted).\(hint)", file: project.input.location)
    }
    return nil
  }

  /// In an earlier release, the top view may have had another name.
  private func screens(in files: [SourceFile]) -> Screens? {
    onLargeStack {
      let screens = Screens(in: files, top: options.topView)
      guard screens == nil, options.topView != nil, options.isForEarlierRelease else { return screens }
      return Screens(in: files, top: nil)
    }
  }

  /// The project with each of its apps as the product, the likeliest first.
  private func apps() throws(Diagnostic) -> [HostProject] {
    if case .xcode(let target, _) = project.product, target.kind == .application || options.target != nil {
      return [project]
    }
    let targets = try project.input.projectTargets.targets(in: project.files)
    if let name = options.target, !targets.all.isEmpty {
      let named = try targets.target(named: name, suggesting: targets.phoneApps)
      return [try project.building(named.forPhone ?? named, among: targets, options: options)]
    }
    // Where no target is an app, nothing says which files are.
    guard targets.all.contains(where: { target in target.kind == .application }) else { return [project] }
    let apps = targets.phoneApps.movingToFront { app in app.name == options.likelyTarget }
    let fitting = apps.filter { app in options.configuration.map(app.configurationNames.contains) ?? true }
    return try (fitting.nonEmpty ?? apps).prefix(Self.mostAppsTried).map { app throws(Diagnostic) in
      try project.building(app, among: targets, options: options)
    }
  }
}

extension SourceFile {
  /// Why its views cannot be read, if it may have some.
  fileprivate var faultOfViews: Diagnostic? {
    fault != nil && hasAny(ofNames: ["SwiftUI"]) ? fault : nil
  }
}

extension String {
  var isSwiftPath: Bool { fileKind == .swiftSource }
}
