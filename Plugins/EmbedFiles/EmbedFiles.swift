import Foundation
import PackagePlugin

/// Compiles Templates/ and Themes/ into the program, so that the binary needs no files beside it.
@main
struct EmbedFiles: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
    let root = context.package.directoryURL
    let paths = try ["Templates", "Themes"].flatMap { folder in
      try FileManager.default.subpathsOfDirectory(atPath: root.appending(path: folder).path)
        .filter { path in [".mustache", ".css", ".js"].contains(where: path.hasSuffix) }.map { "\(folder)/\($0)" }
    }.sorted()
    let output = context.pluginWorkDirectoryURL.appending(path: "Embedded.swift")
    return [
      .buildCommand(
        displayName: "Embedding templates and themes", executable: try context.tool(named: "embed-files").url,
        arguments: [output.path, root.path] + paths, inputFiles: paths.map { root.appending(path: $0) },
        outputFiles: [output])
    ]
  }
}
