import Basics

/// The ways into a project's scripts: a target's phases, and the files that people or other tools run.
extension Target {
  /// What each script phase may do, in any configuration and whatever its conditions say.
  package func readScripts(with files: ScriptFiles) -> [ScriptReading] {
    scripts.map { phase in read(phase, files: files, takesEveryBranch: true, supplied: value) }
  }

  /// What each script phase does with the target's present settings. One that only `others` have is empty here.
  package func readScriptsAsConfigured(beside others: [BuildSettings], with files: ScriptFiles) -> [ScriptReading] {
    func supplied(_ name: String) -> String? {
      if let own = value(ofVariable: name) { return own }
      let isSetElsewhere = files.spend(others.count) && others.contains { settings in settings[name] != nil }
      return isSetElsewhere ? "" : nil
    }
    return scripts.map { phase in read(phase, files: files, takesEveryBranch: false, supplied: supplied) }
  }

  private func read(
    _ phase: ScriptPhase, files: ScriptFiles, takesEveryBranch: Bool, supplied: @escaping (String) -> String?
  ) -> ScriptReading {
    var reader = ShellReader(in: scriptFolder, files: files, takesEveryBranch: takesEveryBranch, supplied: supplied)
    let inputs = reader.declare(phase.inputPaths, as: "SCRIPT_INPUT_FILE_")
    let outputs = reader.declare(phase.outputPaths, as: "SCRIPT_OUTPUT_FILE_")

    let script = Script(path: "", bytes: Bytes(phase.text.utf8))
    if script.isShell {
      reader.follow(script: script.bytes)
    } else {
      reader.follow(script, arguments: [])
    }
    guard takesEveryBranch else { return reader.reading }
    return reader.reading.completed(byInputs: inputs, outputs: outputs)
  }

  private var scriptFolder: String { ScriptPath.repository.appending(path: sourceRoot) }

  /// Xcode hands every build setting to a script, with those that only a build has.
  private func value(ofVariable name: String) -> String? {
    switch name {
    case "SRCROOT", "SOURCE_ROOT", "PROJECT_DIR": scriptFolder
    case "PODS_ROOT": scriptFolder + "/Pods"
    case "BUILT_PRODUCTS_DIR", "TARGET_BUILD_DIR", "CONFIGURATION_BUILD_DIR": ScriptPath.products
    case "CODESIGNING_FOLDER_PATH": ScriptPath.builtApp
    case "WRAPPER_NAME", "FULL_PRODUCT_NAME", "CONTENTS_FOLDER_PATH", "UNLOCALIZED_RESOURCES_FOLDER_PATH":
      ScriptPath.appName
    case "PROJECT": settings["PROJECT_NAME"]
    case "TARGETNAME": self.name
    default: settings[name]
    }
  }
}

extension ShellReader {
  /// Gives the paths to the script, as variables that are numbered from 0.
  fileprivate mutating func declare(_ paths: [String], as prefix: String) -> [ScriptPath] {
    paths.enumerated().map { index, written in
      var parser = ShellParser(Bytes(MakeRecipes.withShellVariables(written).utf8))
      let declared = path(expand(parser.quotedWord()))
      variables.set(prefix + String(index), to: declared.asValue)
      return declared
    }
  }
}

extension ScriptReading {
  /// Where a phase's text shows no work on a bundle, the files that it declares to write tell what it does.
  fileprivate func completed(byInputs inputs: [ScriptPath], outputs: [ScriptPath]) -> ScriptReading {
    guard !effects.contains(where: \.changesBundle) else { return self }
    var reading = self
    for output in outputs {
      guard let (_, rest) = output.splitAtBundle else { continue }
      let source = inputs.first { input in input.splitAtBundle?.rest == "" }
      if rest.isEmpty, let source {
        reading.add(.copy(source, to: output))
      } else {
        reading.add(rest.isEmpty ? .mention(output) : .save(output))
      }
    }
    return reading
  }

  /// Whether a file that no phase calls may still ship a bundle or change one.
  package static func isWorthReading(_ path: String) -> Bool {
    let names: Set = [
      "Makefile", "Rakefile", "Mintfile", "Brewfile", "Package.swift", "Project.swift", "package.json", "app.json",
      "app.config.js", "app.config.ts", "plugin.xml", "config.xml", "CMakeLists.txt", "BUILD", "BUILD.bazel",
      "mise.toml", ".mise.toml", LicensePlist.configurationName,
    ]
    if listsShellCommands(path) { return true }
    return path.fileKind == .script || names.contains(path.fileName) || path.ends(with: ".rb", ".py", ".pl", ".podspec")
  }

  /// The tasks of just, Task and mise are lines for a shell, among others that do no harm when read as such.
  private static func listsShellCommands(_ path: String) -> Bool {
    let names = ["justfile", "taskfile.yml", "taskfile.yaml"]
    return names.contains(path.fileName.lowercased()) || path.folder.fileName == "mise-tasks"
  }

  /// CocoaPods, fastlane and Xcode Cloud run these on the way to a release.
  package static func isRunByBuildTool(_ path: String) -> Bool {
    ["Podfile", "Fastfile"].contains(path.fileName) || path.folder.fileName == "ci_scripts"
  }

  /// Reads a file that no phase calls. Nil if it has nothing to do with a bundle.
  package init?(ofFileAt path: String, with files: ScriptFiles) {
    guard let script = files.script(at: path) else { return nil }
    if path.fileName == LicensePlist.configurationName {
      self.init()
      effects = LicensePlist(configuration: script).effects
      return
    }
    let signs = [".bundle", "PreferenceSpecifiers", "icense", "settings_bundle", "settings-bundle"]
    guard signs.contains(where: { sign in script.bytes.find(sign) != nil }) else { return nil }

    // Nothing says where it is run from.
    var reader = ShellReader(in: .unknownPart, files: files, takesEveryBranch: true) { _ in nil }
    reader.variables.arguments = [ScriptPath.repository.appending(path: path)]
    if path.fileName == "Makefile" {
      reader.follow(script: MakeRecipes.asShell(script.bytes))
    } else if script.isShell || Self.listsShellCommands(path), !path.fileName.hasPrefix("BUILD") {
      reader.follow(script: script.bytes)
    } else {
      reader.follow(script, arguments: [])
    }
    self = reader.reading
    // Outside a phase, nothing tells it where the app is built.
    mayFillProduct = false
  }
}

extension ScriptEffect {
  fileprivate var changesBundle: Bool {
    switch self {
    case .copy(let source, let destination): source.splitAtBundle != nil || destination.splitAtBundle != nil
    case .set, .replace, .write, .rewrite, .save, .addLicenses: path.splitAtBundle != nil
    case .remove, .mention: false
    }
  }
}
