import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsLint
import SettingsReader
import SettingsWording
import SystemCalls

extension Invocation {
  var diffOptions: DiffOptions {
    DiffOptions(ignoredKeys: list(.ignoreKeys), ignoredPages: list(.ignorePages), devices: configuration.devices)
  }

  /// The earlier releases that `--since` and `--tags` name, the oldest first. `all` are the input's bundles.
  func releases(before current: SettingsBundle, among all: [SettingsBundle]) throws(Diagnostic) -> [Release] {
    guard !list(.since).isEmpty || !list(.tags).isEmpty else { return [] }
    let repository = Repository(around: current, input: input, options: readingOptions)
    var (releases, absent) = ([Release](), [String]())
    func follow(_ revisions: [String]) throws(Diagnostic) {
      let found = try repository.releases(revisions)
      releases += found
      absent += revisions.filter { revision in !found.contains { $0.name == revision } }
    }
    for argument in list(.since) {
      if Disk.status(of: argument) == nil, !argument.has(":"), repository.exists {
        try follow([argument])
      } else if let bundle = try ancestor(of: current, among: all, in: argument) {
        releases.append(Release(name: Self.name(of: argument, bundle), bundle: bundle))
      } else {
        absent.append(argument)
      }
    }
    try follow(try repository.tags(matching: list(.tags)))
    guard !absent.isEmpty else { return releases }
    // Of several bundles, one may well be new.
    let message = "\(current.location.displayPath) is absent from \(absent.listed(limit: 5))"
    guard !releases.isEmpty || all.count > 1 else { throw Diagnostic(message) }
    terminal.say("warning: \(message), so its history starts later.")
    return releases
  }

  private func ancestor(of current: SettingsBundle, among all: [SettingsBundle], in argument: String) throws(Diagnostic)
    -> SettingsBundle?
  {
    guard all.count > 1 else { return try bundle(in: argument, counterpart: current.location.pathInInput) }
    let earlier = try Input(argument).readableBundles(options: readingOptions)
    return earlier.first { $0.location.pathInInput == current.location.pathInInput }
      ?? current.closest(
        among: earlier.filter { old in !all.contains { $0.location.pathInInput == old.location.pathInInput } })
  }

  private static func name(of argument: String, _ bundle: SettingsBundle) -> String {
    guard let path = Disk.realPath(of: argument) else { return String(argument.prefix { $0 != ":" }) }
    return bundle.app.version ?? argument.split(on: "/").last {
      !$0.ends(with: ".bundle", ".plist") && $0 != "Resources" && !$0.hasPrefix(".")
    } ?? path.fileName
  }
}

extension Option {
  static let ignoreKeys = Option(
    name: "ignore-keys", value: .text("PATTERNS"), isList: true, isShared: true,
    help: "Leave these keys out of changes; * stands for any text.")
  static let ignorePages = Option(
    name: "ignore-pages", value: .text("PATTERNS"), isList: true, isShared: true,
    help: "Leave these pages out of changes, with the pages that only they lead to.")
}
