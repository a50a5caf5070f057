import Basics

/// The pages that LicensePlist writes: a list named after its prefix, and a folder of that name with the licenses.
struct LicensePlist {
  private let outputFolder: ScriptPath
  private let prefix: String

  static let configurationName = "license_plist.yml"
  private static let usualPrefix = "com.mono0926.LicensePlist"

  /// An option on the command line wins over the same one in the configuration.
  init(call: ToolCall) {
    let configurationPath = call.path(call.values(of: "--config-path").last ?? Self.configurationName)
    let found = call.files.script(at: configurationPath)
    let configuration = call.files.spend(found?.bytes.count ?? 0) ? found : nil
    let typedFolder = call.values(of: "--output-path").last.map(call.path)
    outputFolder = typedFolder ?? configuration.flatMap(Self.outputFolder) ?? call.path(Self.usualPrefix + ".Output")
    prefix = call.values(of: "--prefix").last ?? configuration?.option("prefix") ?? Self.usualPrefix
  }

  /// For a run that no script shows, as from Xcode's menu. Without a folder, something copies the pages afterward.
  init(configuration: Script) {
    outputFolder = Self.outputFolder(in: configuration)?.splitAtBundle?.bundle ?? .inAnyBundle()
    prefix = configuration.option("prefix") ?? Self.usualPrefix
  }

  private static func outputFolder(in configuration: Script) -> ScriptPath? {
    let folder = ScriptPath.repository.appending(path: configuration.path.folder)
    return configuration.option("outputPath").map { written in ScriptPath(written, from: folder) }
  }

  var effects: [ScriptEffect] {
    let isFolderUnknown = outputFolder.splitAtBundle == nil && outputFolder.pattern.hasSuffix("*")
    let folder = isFolderUnknown ? .inAnyBundle() : outputFolder
    return [.write(folder.appending("./\(prefix).plist")), .write(folder.appending("./\(prefix)/*.plist"))]
  }
}

extension Script {
  /// The two options that matter are plain scalars with names of their own, so no YAML parser is needed.
  fileprivate func option(_ name: String) -> String? {
    let lines = bytes.split(whereSeparator: \.isNewline).map(\.text.trimmed)
    guard let value = lines.firstResult(of: { line in line.withoutPrefix(name + ":") }) else { return nil }
    let withoutComment = value.prefix { $0 != "#" }
    return withoutComment.filter { !"'\"".contains($0) }.trimmed.nonEmpty
  }
}
