/// Rows in languages that have files of their own.
extension SettingsBundle {
  package func shows(_ file: FileID, in language: LanguageID) -> Bool {
    guard files[file].variant.languageFolder != nil else { return true }
    return pages[files[file].page].shownFiles[language].contains(file)
  }

  /// The same row in the file that `language` shows. The row itself if that file lacks it.
  package func counterpart(of id: RowID, in language: LanguageID) -> RowID {
    guard !shows(id.file, in: language) else { return id }
    let suffix = files[id.file].variant.suffix
    guard let file = page(of: id).shownFiles[language].first(where: { files[$0].variant.suffix == suffix }),
      let index = files[file].indexOfRow(anchored: self[id].anchor)
    else { return id }
    return RowID(file: file, index: index)
  }
}
