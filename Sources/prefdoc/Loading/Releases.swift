import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsReader
import SystemCalls

extension Invocation {
  var diffOptions: BundleDiff.Options {
    var options = BundleDiff.Options()
    (options.ignoredKeys, options.ignoredPages, options.devices) = (
      list(.ignoreKeys), list(.ignorePages), configuration.devices
    )
    return options
  }

  /// The earlier releases that `--since` and `--tags` name, the oldest first.
  func releases(before current: SettingsBundle) throws(Failure) -> [Release] {
    var releases: [Release] = []
    for argument in list(.since) {
      guard Disk.status(of: argument) != nil || argument.has(":") || (try? git(around: current).prefix()) == nil else {
        releases += try follow(current, through: [argument])
        continue
      }
      let bundle = try bundle(in: argument, counterpart: current.pathInInput)
      releases.append(Release(name: Self.name(of: argument, bundle), bundle: bundle))
    }
    var tags: [String] = []
    for pattern in list(.tags) {
      guard pattern.contains(where: "*?[".contains) else {
        tags.append(pattern)
        continue
      }
      guard let found = try git(around: current).tags(matching: pattern).orNil else {
        throw Failure("no git tag matches \(pattern.quoted)")
      }
      tags += found
    }
    return releases + (try follow(current, through: tags.distinct()))
  }

  private static func name(of argument: String, _ bundle: SettingsBundle) -> String {
    guard let path = Disk.realPath(of: argument) else { return String(argument.prefix { $0 != ":" }) }
    return bundle.app.version ?? argument.pieces("/").last {
      !$0.ends(with: ".bundle", ".plist") && $0 != "Resources" && !$0.hasPrefix(".")
    } ?? path.fileName
  }

  private func git(around bundle: SettingsBundle) -> Git {
    Disk.status(of: bundle.location)?.kind == .folder ? Git(in: bundle.location) : Git()
  }

  /// Goes back from the newest revision. Where the bundle is not in its place, it is the one with most of its keys.
  private func follow(_ current: SettingsBundle, through revisions: [String]) throws(Failure) -> [Release] {
    guard !revisions.isEmpty else { return [] }
    let git = git(around: current)
    var path = Disk.status(of: current.location)?.kind == .folder ? try git.prefix() : nil
    var (releases, later) = ([Release](), current)
    for revision in revisions.reversed() {
      var candidates = try path.map { (path) throws(Failure) in try bundles(git, revision: revision, path: path) } ?? []
      if candidates.isEmpty {
        let keys = Set(later.keyIndex.map(\.id.key))
        candidates = try bundles(git, revision: revision, path: "").map {
          ($0, $0.keyIndex.count { keys.contains($0.id.key) })
        }
        .filter { $1 > 0 || $0.pathInInput.fileName == path?.fileName }.sorted(on: { -$0.1 }).map(\.0)
        path = candidates.first?.pathInInput ?? path
      }
      guard let found = candidates.first else {
        terminal.say("warning: \(revision) does not have this bundle, and is left out.")
        continue
      }
      later = found
      releases.append(Release(name: revision, bundle: found))
    }
    guard !releases.isEmpty else {
      throw Failure("\(path ?? "the bundle") is absent from \(revisions.listed(limit: 5))")
    }
    return releases.reversed()
  }

  private func bundles(_ git: Git, revision: String, path: String) throws(Failure) -> [SettingsBundle] {
    guard let input = try Input(git, revision: revision, path: path) else { return [] }
    return try input.bundleSites().compactMap { try? input.read($0, options: readingOptions) }
  }
}

extension Option {
  static let ignoreKeys = Option(
    name: "ignore-keys", value: .text("PATTERNS"), isList: true, isShared: true,
    help: "Leave these keys out of changes; * stands for any text.")
  static let ignorePages = Option(
    name: "ignore-pages", value: .text("PATTERNS"), isList: true, isShared: true,
    help: "Leave these pages out of changes.")
}
