import Basics
import BuildSystems

/// The flags that `#if` can ask about in the source of a target and of the libraries that it carries.
struct BuildFlags {
  /// With their values.
  let defined: [String: String]
  /// Those that the project uses to tell its builds apart, and that this build lacks.
  private(set) var undefined: Set<String> = []

  /// `twins` are the other apps that ship the bundle.
  init(of target: Target, libraries: [Target], twins: [Target]) {
    defined = target.definitions
    let built = [target] + libraries
    guard built.allSatisfy(\.settings.isComplete) else { return }
    let ofTwins = twins.flatMap(\.definitions).filter { _, value in value != "0" }.map(\.key)
    let ofThisBuild = built.flatMap(\.definitions.keys)
    undefined = target.flagsOfAllConfigurations.union(ofTwins).subtracting(ofThisBuild)
  }
}
