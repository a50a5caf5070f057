import SettingsGraph

extension SettingsBundle {
  /// The same bundle with some other parts.
  func replacing(
    languages: PerLanguage<Language>? = nil, pages: PerPage<Page>? = nil, files: PerFile<PageFile>? = nil,
    texts: PerText<LocalizedText>? = nil
  )
    -> SettingsBundle
  {
    SettingsBundle(
      location: location,
      app: app,
      build: build,
      languages: languages ?? self.languages,
      pages: pages ?? self.pages,
      files: files ?? self.files,
      texts: texts ?? self.texts,
      tables: tables,
      inventory: inventory,
      code: code,
      secretKeys: secretKeys,
      spareEntries: spareEntries,
      projectWarnings: projectWarnings)
  }
}
