import SettingsGraph

/// The parts of a bundle that counts, reviews and pictures go through.
extension SettingsBundle {
  /// Licenses are long, and nobody tests or translates them.
  package var pagesWithoutLicenses: [PageID] { pages.indices.filter { !pages[$0].isLicense } }

  /// The files of those pages that the development language shows.
  package var originalFiles: [FileID] { pagesWithoutLicenses.flatMap { pages[$0].shownFiles.development } }

  /// The pages that a picture of the graph shows. A list of licenses stands for those under it.
  package var drawnPages: [PageID] { pages.indices.filter { !isListedLicense($0) } }

  /// Without the pseudo-languages.
  package var realLanguages: [LanguageID] { languages.indices.filter { !languages[$0].isPseudo } }

  /// False where a page is damaged, or only one was read.
  package var seesEveryPage: Bool { !isIncomplete && location.onlyPage == nil }
}
