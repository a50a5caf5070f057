import Basics
import SettingsGraph

/// How one language's translations changed, among the texts that the new release shows.
package struct TranslationChanges: Sendable {
  package struct Item: Sendable {
    package let table: String
    package let source: String
    package let old: String?
    package let new: String?
  }

  package let language: Language
  package let items: [Item]

  package var added: Int { items.count { $0.old == nil } }
  package var removed: Int { items.count { $0.new == nil } }
  package var changed: Int { items.count - added - removed }

  static func all(from old: SettingsBundle, to new: SettingsBundle, options: BundleDiff.Options) -> [Self] {
    // A text that moves to another table keeps its source, so that is the second way to find it.
    let bySource = Dictionary(grouping: old.texts.filter { $0.table != nil }) { ExactString($0.source) }
    let pairs = options.keptPages(of: new).sorted().map { new.pages[$0] }.filter { !$0.isLicense }.flatMap(\.files)
      .flatMap { new.files[$0].textUses.map(\.use.id) }.distinct().map { id in
        let candidates = bySource[ExactString(new.texts[id].source)] ?? []
        return (old: candidates.first { $0.table == new.texts[id].table } ?? candidates.first, new: new.texts[id])
      }
    func translation(_ resolution: Resolution?) -> String? {
      resolution?.state == .translated || resolution?.state == .same ? resolution?.shown : nil
    }
    return new.languages.indices.compactMap { language in
      guard let earlier = old.languages.firstIndex(where: { $0.tag == new.languages[language].tag }) else { return nil }
      let items = pairs.compactMap { pair -> Item? in
        let (was, now) = (translation(pair.old?.resolutions[earlier]), translation(pair.new.resolutions[language]))
        return was == now ? nil : Item(table: pair.new.table ?? "", source: pair.new.source, old: was, new: now)
      }
      return items.isEmpty ? nil : Self(language: new.languages[language], items: items)
    }
  }
}
