import Basics
import SettingsGraph

/// Pages that came or went. License pages are only counted.
package struct PageChanges: Sendable {
  package let added: [PageID]
  package let removed: [PageID]
  package let licenses: (added: Int, removed: Int, changed: Int)

  init(from old: SettingsBundle, to new: SettingsBundle, options: BundleDiff.Options) {
    func byName(_ bundle: SettingsBundle) -> [String: Page] { Dictionary(bundle.pages.map { ($0.name, $0) }) { $1 } }
    let (before, after) = (byName(old), byName(new))
    let came = options.keptPages(of: new).sorted().filter { before[new.pages[$0].name] == nil }
    let went = options.keptPages(of: old).sorted().filter { after[old.pages[$0].name] == nil }
    added = came.filter { !new.pages[$0].isLicense }
    removed = went.filter { !old.pages[$0].isLicense }
    func footers(_ page: Page, _ bundle: SettingsBundle) -> [String] {
      page.files.flatMap { bundle.files[$0].rows }.compactMap { $0.text(.footer)?.source }
    }
    let changed = new.pages.count { page in
      page.isLicense && before[page.name].map { footers($0, old) != footers(page, new) } == true
    }
    licenses = (came.count - added.count, went.count - removed.count, changed)
  }
}
