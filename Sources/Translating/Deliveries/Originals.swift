import Basics

extension [DeliveredFile] {
  /// A sheet, or a folder of tables, has the development language beside the translations. That says which words they
  /// were made from, so it becomes their source and is not written. Nil for a delivery that has no such pair.
  package func takingOriginals(whereLanguageIs isDevelopment: (String) -> Bool) -> [DeliveredFile]? {
    func holdsOriginals(_ file: DeliveredFile) -> Bool {
      file.isPlainTable && file.language.map(isDevelopment) == true
    }
    let originals = filter(holdsOriginals)
    let translations = filter { file in !holdsOriginals(file) }
    guard !originals.isEmpty, !translations.isEmpty else { return nil }

    let unitsByTable = originals.keyed(by: \.tableInAnyLanguage).mapValues { file in
      file.units.keyed { unit in unit.name.map(ExactString.init) }
    }
    return translations.map { file in
      guard file.isPlainTable, let originalUnits = unitsByTable[file.tableInAnyLanguage] else { return file }
      var withSources = file
      for (index, unit) in file.units.enumerated() where unit.source == nil {
        withSources.units[index].source = originalUnits[unit.name.map(ExactString.init)]?.target
      }
      return withSources
    }
  }
}
