import Basics
import SettingsGraph

extension SettingsBundle {
  /// For each setting, its section's footer if that is about it. A footer is about the settings that it names, or else
  /// about the one that it stands under.
  package var footersOfSettings: [RowID: TextUse] {
    var footers: [RowID: TextUse] = [:]
    for file in files.indices {
      for section in files[file].sections {
        let rows = section.map { index in RowID(file: file, index: index) }
        guard self[rows[0]].cell.opensSection, let footer = self[rows[0]].text(.footer) else { continue }
        for row in subjects(of: footer, among: rows) { footers[row] = footer }
      }
    }
    return footers
  }

  private func subjects(of footer: TextUse, among rows: [RowID]) -> [RowID] {
    let footerText = self[footer].original.lowercased()
    let settings = rows.filter { row in SettingHelp(row, in: self).isSetting }
    let named = settings.filter { row in
      guard let title = words(of: self[row].title, in: .development)?.nonEmpty else { return false }
      return footerText.has(title.lowercased())
    }
    return named.nonEmpty ?? settings.suffix(1)
  }
}
