import Basics
import SettingsAnalysis
import SettingsGraph
import SettingsSite
import SettingsWording
import Translating

extension StringsExport {
  package func xliff(for language: LanguageID) -> ExportedFile {
    let export = XLIFFExport(bundle: bundle, language: language, news: news, site: site)
    let writer = XLIFFWriter(
      sourceLanguage: bundle.languages[.development].tag, targetLanguage: bundle.languages[language].tag)
    return ExportedFile(xml: writer.document(of: export.files(holding: distinctTexts)))
  }
}

/// Decides what a translator is told about each text of one language.
private struct XLIFFExport {
  let bundle: SettingsBundle
  let language: LanguageID
  let news: TextNews?
  let site: PublishedSite?

  /// One for each table. XLIFF requires a file even where there are no texts.
  func files(holding texts: [StringsExport.DistinctText]) -> [XLIFFWriter.File] {
    let inTables = texts.filter { entry in
      entry.text.table != nil && entry.text.resolutions[.development].state != .unlocalized
    }
    let byTable = inTables.grouped { entry in original(ofTable: entry.text.table ?? "", usedBy: entry.text) }
    let files = byTable.map { original, entries in
      let oneForEachKey = entries.distinct { entry in ExactString(entry.text.source) }
      return XLIFFWriter.File(original: original, units: oneForEachKey.map(unit))
    }
    return files.nonEmpty ?? [XLIFFWriter.File(original: original(ofTable: "Root", usedBy: nil), units: [])]
  }

  /// As Xcode names a table: by the development language's file, from the top of the project.
  private func original(ofTable name: String, usedBy text: LocalizedText?) -> String {
    let existing = text?.resolutions[.development].table.map { table in bundle.tables[table].path }
    if text?.appEntry != nil { return existing ?? name + ".xcstrings" }
    let folder = bundle.location.folder.nonEmpty ?? bundle.location.folderName
    return folder.appending(path: existing ?? bundle.path(ofNewTable: name, in: .development)).normalizedPath
  }

  private func unit(for entry: StringsExport.DistinctText) -> XLIFFWriter.Unit {
    let resolution = entry.text.resolutions[language]
    let translation = bundle.entry(of: resolution)?.value
    let sent = SentText(
      translation ?? resolution.shown, wasInTable: translation != nil, language: bundle.languages[language].tag)
    let isFinished = resolution.state == .translated && news?.kind(of: entry.id, in: language) != .outdated

    var unit = XLIFFWriter.Unit(key: entry.text.source, source: entry.text.originalFormat, sent: sent)
    unit.target = translation.map { text in isFinished ? .finished(text) : .needsReview(text) }
    unit.isLocked = !entry.text.isTranslatable && translation == nil
    unit.notes = notesOnUse(of: entry) + warnings(about: entry).map { XLIFFWriter.Note(from: "prefdoc", $0) }
    return unit
  }

  private func notesOnUse(of entry: StringsExport.DistinctText) -> [XLIFFWriter.Note] {
    let whereabouts = bundle.whereabouts(of: entry.places)
    let otherChoices = bundle.fellowChoices(at: entry.places[0])?.nonEmpty.map { " The other choices: \($0)." }
    let roles = entry.places.map(\.use.role.label.english).distinct()

    var notes: [XLIFFWriter.Note] = []
    // A comment that `sync` wrote says no more than the other notes.
    if let comment = bundle.comment(on: entry.text)?.nonEmpty, comment != whereabouts {
      notes.append(XLIFFWriter.Note(from: "developer", comment))
    }
    notes.append(XLIFFWriter.Note(from: "place", whereabouts + (otherChoices ?? "")))
    notes.append(XLIFFWriter.Note(from: "page", pathsToPages(of: entry.places)))
    notes.append(XLIFFWriter.Note(from: "role", roles.listed()))
    if let address = site?.address(of: entry.places[0], in: .development, of: bundle) {
      notes.append(XLIFFWriter.Note(from: "mock", address))
    }
    return notes
  }

  private func warnings(about entry: StringsExport.DistinctText) -> [String] {
    let resolution = entry.text.resolutions[language]
    let kindOfNews = news?.kind(of: entry.id, in: language)

    var warnings: [String] = []
    if kindOfNews == .new { warnings.append("This text is new.") }
    if kindOfNews == .outdated, let earlier = news?.earlierOriginal(of: entry.id)?.nonEmpty {
      warnings.append("The translation is outdated. It was made when the text was: \(earlier)")
    }
    if resolution.state == .dropped, let cause = bundle.explanation(of: resolution)?.english {
      warnings.append("The device does not see this translation. \(cause)")
    }
    return warnings
  }

  private func pathsToPages(of places: [TextPlace]) -> String {
    let pages = places.map { place in bundle.files[place.file].page }.distinct()
    let paths = pages.map { page in bundle.path(to: page, in: .development).english }
    return paths.distinct().listed(limit: 5)
  }
}
