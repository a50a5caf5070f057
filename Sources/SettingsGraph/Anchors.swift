import Basics

// People bookmark these names. What they are made from is a promise, and must not change.

extension String {
  /// Letters, digits and `_ . -` as they are, and a dash for each run of anything else.
  fileprivate var slug: String {
    let runs = utf8.split { !$0.isAlphanumeric && !"_.-".utf8.contains($0) }
    return String(decoding: Bytes(runs.joined(separator: "-".utf8)).prefix(80), as: UTF8.self)
  }

  /// The slug, with a digest where it lost something, so that different texts do not meet in one name.
  fileprivate func distinctSlug(ignoring separator: Character) -> String {
    let slug = slug
    if slug == self || slug.elementsEqual(lazy.map { $0 == separator ? "-" : $0 }) { return slug }
    return slug.isEmpty ? hexDigest(length: 6) : "\(slug)-\(hexDigest(length: 6))"
  }
}

extension SettingID {
  /// The anchor of the setting's entry in the key index.
  package var anchor: String {
    let domain = store.domain.map { $0.distinctSlug(ignoring: "/") } ?? store.kind
    return "key-\(key.distinctSlug(ignoring: "-"))" + (store == .app ? "" : "--\(domain)")
  }
}

extension PageFile {
  package mutating func assignAnchors() {
    var (taken, repeats) = (Set<String>(), [String: Int]())
    let suffix = variant.suffix.isEmpty ? "" : "--" + variant.suffix
    for index in rows.indices {
      let row = rows[index]
      let title = row.title?.source ?? row.text(.footer)?.source
      let name =
        row.key.map { "key-" + $0.distinctSlug(ignoring: "-") }
        ?? row.cell.rawValue + (title.map { "-" + $0.distinctSlug(ignoring: " ").lowercased() } ?? "")
      var anchor = name
      while !taken.insert(anchor).inserted {
        repeats[name, default: 1] += 1
        anchor = "\(name)-\(repeats[name, default: 1])"
      }
      rows[index].anchor = anchor + suffix
    }
  }
}

extension SettingsBundle {
  /// Where each language has its own file, titles differ. Rows take the development language's anchors all the same.
  package mutating func shareAnchorsAcrossLanguages() {
    for place in pages.flatMap({ $0.variants[0] }).filter({ files[$0].variant.folder != nil }).flatMap(places) {
      for other in languages.indices.map({ counterpart(of: place, in: $0) }) where other != place {
        files[other.file].rows[other.row].anchor = self[place].anchor
      }
    }
  }

  /// The bundle's folder in a site of several.
  package var folderName: String { pathInInput.slug.lowercased().drop { $0 == "." }.trimmed.nonEmpty ?? "bundle" }

  package mutating func assignSlugs() {
    var taken = Set<String>()
    for page in pages.indices.sorted(on: { pages[$0].name }) {
      let name = pages[page].name
      var slug = name.split(on: "/").joined(separator: " ").distinctSlug(ignoring: " ").lowercased()
      while !taken.insert(slug).inserted { slug += "-" + name.hexDigest(length: 6) }
      pages[page].slug = slug
    }
  }
}
