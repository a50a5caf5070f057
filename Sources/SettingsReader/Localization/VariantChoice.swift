import Basics
import SettingsGraph

extension SettingsBundle {
  /// Settles which files each language shows, and which devices each file is for.
  mutating func chooseVariants(_ resources: LanguageFolders) {
    for page in pages.indices {
      let tabs = pages[page].files.grouped { files[$0].variant.suffix }.map(\.members)
      pages[page].variants = languages.indices.map { language in
        tabs.map { tab in
          tab.count == 1
            ? tab[0]
            : resources.first(for: language) { folder in tab.first { files[$0].variant.folder == folder } } ?? tab[0]
        }
      }
      for file in pages[page].files {
        let variant = files[file].variant
        let others = pages[page].files.map { files[$0].variant }.filter { $0.isInApp == variant.isInApp }
        let replaced = others.compactMap { $0.device.flatMap { Variant.idioms[$0] } }.distinct()
        files[file].condition =
          variant.device.flatMap { Variant.idioms[$0] }.map { .idioms([$0]) }
          ?? replaced.nonEmpty.map(Condition.otherIdiomsThan)
      }
    }
  }
}
