import Basics
import PropertyLists
import SettingsGraph
import SettingsReader
import SystemCalls
import Translating

/// What a translator has sent, and the bundle that it is for, read with the languages that it brings.
package struct LoadedDelivery {
  package let project: Project
  package let plan: EditPlan

  /// `languageName` picks one of several languages, or else takes the place of the delivery's own.
  package init(
    at path: String, encoding: String?, into input: String, loader: ProjectLoader, languageName: String?, isForced: Bool
  ) throws(Diagnostic) {
    let sources = try DeliveryFile.all(at: path)
    let known = try loader.forTranslating().load(input, wantsOneBundle: true)
    guard known.bundles[0].hasBundle else {
      throw Diagnostic(
        "has no settings bundle, and prefdoc does not edit the app’s own strings", file: input,
        fix: Diagnostic.adviceToImportInXcode)
    }
    var (files, warnings) = try Self.read(sources, at: path, encoding: encoding, for: known.bundles[0])
    let deliveredLanguages = files.compactMap(\.language).distinct()
    files = Self.withoutOriginals(files, of: known.bundles[0], wanted: languageName, warnings: &warnings)
    var options = Import.Options(bundlePath: try known.bundles[0].folderOnDisk())
    options.isForced = isForced
    options.isLanguageNamed = languageName != nil
    options.fallsBackPerText = loader.options.fallsBackPerText
    if let languageName {
      files = try Self.files(
        files, inLanguage: languageName, among: deliveredLanguages, of: known.bundles[0], warnings: &warnings)
    }

    let tags = try files.map { file throws(Diagnostic) in try Self.tag(of: file, in: known.bundles[0]) }
    let newTags = tags.distinct().filter { known.bundles[0].language(tagged: $0) == nil }
    let loaded = newTags.isEmpty ? known : try loader.forTranslating(into: newTags).load(input, wantsOneBundle: true)
    let bundle = loaded.bundles[0]
    var filesByLanguage: [LanguageID: [DeliveredFile]] = [:]
    for (file, tag) in zip(files, tags) {
      filesByLanguage[try bundle.requiredLanguage(named: tag), default: []].append(
        file.keepingRecords(of: tag, in: bundle))
    }
    guard let plan = try Import.plan(filesByLanguage, into: bundle, options: options) else {
      let isForApp = files.contains { file in file.original.fileKind == .stringCatalog }
      let fix = isForApp ? "prefdoc does not edit the app’s own strings. \(Diagnostic.adviceToImportInXcode)" : nil
      let tableNames = bundle.tables.filter { table in !table.isOfApp }.map(\.name.asTableFile).distinct()
      let hasTables = files.contains { file in file.format == .strings } && !tableNames.isEmpty
      let adviceOnName =
        hasTables ? "The file’s name must match one in the bundle: \(tableNames.listed("or", limit: 4))." : nil
      throw Diagnostic(
        "none of its strings match those of \(bundle.location.displayPath)", file: path, fix: fix ?? adviceOnName)
    }
    self.plan = plan
    project = Project(name: loaded.name, bundles: [bundle], warnings: loaded.warnings + warnings)
  }

  private static func read(_ sources: [DeliveryFile], at path: String, encoding: String?, for bundle: SettingsBundle)
    throws(Diagnostic) -> (files: [DeliveredFile], warnings: [Diagnostic])
  {
    var reader = DeliveryReader(
      paths: sources.map(\.pathInDelivery), development: bundle.languages[.development].tag,
      tagMeantBy: bundle.tag(spelledInDeliveryAs:))
    var files: [DeliveredFile] = []
    var strangers: [Diagnostic] = []
    var hasExchangeFile = false
    for source in sources.movingToFront(where: { source in !source.isTable }) {
      // Beside XLIFF or CSV, tables are more likely what went out than what comes back.
      if source.isTable, hasExchangeFile {
        let message = "its .strings files are skipped, because it also contains XLIFF or CSV"
        strangers.append(Diagnostic(message, severity: .warning, at: Place(path), fix: "Import them separately."))
        break
      }
      let bytes = try encoding.map(source.converted(from:)) ?? source.bytes
      if let delivered = try reader.read(bytes, file: source.name, pathInDelivery: source.pathInDelivery) {
        files += delivered
        hasExchangeFile = !source.isTable
      } else {
        let message = """
          is not in a format that prefdoc can import. Expected XLIFF, a .strings file, a CSV from prefdoc strings, or \
          a CSV with the columns Key, en, de and so on
          """
        strangers.append(.warning(message, at: Place(source.name)))
      }
    }
    guard strangers.count < sources.count else {
      throw Diagnostic(
        strangers.first?.message ?? "contains no XLIFF, CSV or .strings file", at: strangers.first?.place ?? Place(path)
      )
    }
    return (files, strangers + reader.warnings)
  }

  /// Unless the user asks for the development language, what a delivery has in it only says what was translated.
  private static func withoutOriginals(
    _ files: [DeliveredFile], of bundle: SettingsBundle, wanted languageName: String?, warnings: inout [Diagnostic]
  ) -> [DeliveredFile] {
    let development = bundle.languages[.development].tag
    func isDevelopment(_ name: String) -> Bool { (try? bundle.tag(meantBy: name)) == development }
    guard languageName.map(isDevelopment) != true,
      let translations = files.takingOriginals(whereLanguageIs: isDevelopment)
    else { return files }
    if languageName == nil {
      let message = "the strings in \(development) are treated as the originals, and are not imported"
      warnings.append(Diagnostic(message, severity: .note, fix: "Pass --lang \(development) to import them."))
    }
    return translations
  }

  private static func files(
    _ files: [DeliveredFile], inLanguage name: String, among delivered: [String], of bundle: SettingsBundle,
    warnings: inout [Diagnostic]
  ) throws(Diagnostic) -> [DeliveredFile] {
    let wanted = try bundle.tag(meantBy: name)
    let fitting = delivered.filter { (try? bundle.tag(meantBy: $0)) == wanted }
    if fitting.isEmpty, delivered.count > 1 {
      throw Diagnostic(
        "the imported file has no language \(name)", fix: "Available languages: \(delivered.listed(limit: 12)).")
    }
    if fitting.isEmpty, let other = delivered.only {
      warnings.append(
        .warning("the file is marked as \(other.excerpt()), but --lang imports it as \(wanted)", at: files[0].place))
    }
    let inLanguage = files.filter { file in
      guard let language = file.language, !fitting.isEmpty else { return true }
      return fitting.contains(language)
    }
    return inLanguage.map { file in
      var named = file
      named.language = wanted
      return named
    }
  }

  private static func tag(of file: DeliveredFile, in bundle: SettingsBundle) throws(Diagnostic) -> String {
    let fix = "Pass the language with --lang."
    guard let name = file.language else {
      throw Diagnostic("cannot tell which language this file is in", at: file.place, fix: fix)
    }
    guard let tag = try? bundle.tag(meantBy: name) else {
      throw Diagnostic("its language \(name.quoted) is not a valid language code", at: file.place, fix: fix)
    }
    return tag
  }
}

extension DeliveredFile {
  /// What went out for one language says nothing of another's table.
  fileprivate func keepingRecords(of tag: String, in bundle: SettingsBundle) -> DeliveredFile {
    let recordedLanguages = units.compactMap(\.sent?.language).distinct()
    let otherLanguages = Set<String?>(recordedLanguages.filter { (try? bundle.tag(meantBy: $0)) != tag })
    var file = self
    for index in units.indices where otherLanguages.contains(units[index].sent?.language) {
      file.units[index].sent = nil
    }
    return file
  }
}

extension DeliveryFile {
  /// A byte-order mark says for itself what a file is. Reading UTF-8 as anything else would turn “ü” into “Ã¼”.
  fileprivate func converted(from encoding: String) throws(Diagnostic) -> Bytes {
    guard DecodedText(bytes).markLength == 0, !PropertyList.isBinary(bytes) else { return bytes }
    let isUTF8 = !bytes.allSatisfy(\.isASCII) && String(validating: bytes, as: UTF8.self) != nil
    guard !isUTF8 || encoding.folded == "utf8" else {
      throw Diagnostic(
        "the text is UTF-8, not \(encoding)", file: name, fix: "Import it by itself, without --encoding.")
    }
    return try bytes.convertedToUTF8(from: encoding, file: name)
  }
}

extension Diagnostic {
  fileprivate static let adviceToImportInXcode = "Import the XLIFF in Xcode, with Product › Import Localizations."
}
