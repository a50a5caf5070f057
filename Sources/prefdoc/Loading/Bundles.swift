import Basics
import SettingsGraph
import SettingsLint
import SettingsOutput
import SettingsReader
import SettingsWording

extension Invocation {
  var readingOptions: ReadingOptions {
    var options = configuration.readingOptions
    options.lookupRules = text(.rules).flatMap(LookupRules.init)
    options.appName = text(.appName)
    options.appIdentifier = text(.appID)
    options.developmentLanguage = text(.developmentLanguage)
    options.tableFolders = list(.tables)
    return options
  }

  /// Every bundle of the input, or the one that `--bundle` names.
  func bundles() throws(Diagnostic) -> [SettingsBundle] {
    let opened = try Input(input)
    var bundles: [SettingsBundle] = []
    for site in try sites(in: opened, named: input) {
      bundles.append(try opened.read(site, options: readingOptions))
    }
    return bundles
  }

  /// The one bundle of an input. `counterpart` is the path of the bundle that it is to be compared with.
  func bundle(in argument: String? = nil, counterpart: String? = nil) throws(Diagnostic) -> SettingsBundle {
    let opened = try Input(argument ?? input)
    let sites = try sites(in: opened, named: argument ?? input, counterpart: counterpart)
    guard sites.count == 1 else {
      throw Self.choice(among: sites, "holds \(sites.count) bundles", input: argument ?? input)
    }
    return try opened.read(sites[0], options: readingOptions)
  }

  private func sites(in input: Input, named name: String, counterpart: String? = nil) throws(Diagnostic)
    -> [FoundBundle]
  {
    let sites = try input.findBundles()
    guard !sites.isEmpty else {
      throw Diagnostic(
        "holds no settings bundle: no plist in it has PreferenceSpecifiers or items. \(input.searchAdvice)", file: name)
    }
    guard let wanted = isTyped(.bundle) ? text(.bundle) : counterpart?.nonEmpty ?? text(.bundle),
      sites.map(\.path) != [""]
    else { return sites }
    let path = (wanted.relative(to: name.withoutSuffix("/") ?? name) ?? wanted).confined ?? wanted
    if let found = sites.filter({ $0.path == path }).nonEmpty
      ?? sites.filter({ $0.path.ends(with: "/" + path) }).nonEmpty
    {
      return found
    }
    // The configuration's choice is among the bundles of its own input.
    if counterpart == nil, !isTyped(.bundle), !arguments.positional.isEmpty { return sites }
    // In another release the one bundle may stand elsewhere.
    guard sites.count == 1, counterpart != nil || command.name == "diff" else {
      throw Self.choice(among: sites, "has no bundle \(wanted)", input: name)
    }
    if sites[0].path.fileName != path.fileName {
      terminal.say("\(name): warning: it has no bundle \(wanted); its only bundle, \(sites[0].path), is compared")
    }
    return sites
  }

  private static func choice(among sites: [FoundBundle], _ cause: String, input: String) -> Diagnostic {
    Diagnostic(
      "\(cause). Choose one with --bundle PATH:\n" + sites.map { "  " + $0.path }.joined(separator: "\n"), file: input)
  }

  func notes() throws(Diagnostic) -> Notes {
    try text(.notes).map { (folder) throws(Diagnostic) in try Notes(folder: folder) } ?? Notes()
  }

  func notes(for bundle: SettingsBundle) throws(Diagnostic) -> Notes {
    try notes().serving(bundle.location.siteFolder, among: [])
  }

  func language(in bundle: SettingsBundle) throws(Diagnostic) -> LanguageID {
    try text(.language).map(bundle.requiredLanguage) ?? .development
  }

  /// Nil unless `--lang` narrows them.
  func languages(in bundle: SettingsBundle) throws(Diagnostic) -> [LanguageID]? {
    try list(.languages).map(bundle.requiredLanguage).distinct().nonEmpty
  }

  /// Names the damaged files, and gives the exit status that follows from them.
  func report(on bundles: [SettingsBundle]) -> ExitStatus {
    for bundle in bundles {
      for line in bundle.failureLines { terminal.say(error: line) }
      let faults = bundle.tables.compactMap { table in
        table.file.fault.map {
          "\(Place(bundle.location.displayPath.appending(path: table.path), at: $0.position).description): warning: \($0.message)"
        }
      }
      for line in faults.prefix(8) { terminal.say(line) }
      if faults.count > 8 { terminal.say("\(faults.count - 8) more tables are damaged; prefdoc lint lists them.") }
    }
    for doubt in doubts(about: bundles).distinct() { terminal.say(doubt) }
    return bundles.contains(where: \.isIncomplete) ? .incomplete : .done
  }
}

extension SettingsBundle {
  var failureLines: [String] {
    inventory.unreadFiles.map(location.displayed).map { "\($0.place?.description ?? ""): error: \($0.message)" }
  }

  func requiredLanguage(named name: String) throws(Diagnostic) -> LanguageID {
    guard let found = language(named: name) else {
      throw Diagnostic("there is no language \(name.quoted). The languages are \(languages.map(\.tag).listed()).")
    }
    return found
  }
}
