// People bookmark the addresses that are made from these. How they are made is a promise, and must not change.

extension String {
  /// Letters, digits and `_ . -` as they are, and a dash for each run of anything else. At most 80 characters.
  package var slug: String {
    let runs = utf8.split { !$0.isAlphanumeric && !$0.isOne(of: "_.-") }
    return Bytes(runs.joined(separator: "-".utf8)).prefix(80).text
  }

  /// The slug, with a digest where it lost something, so that different texts do not meet in one name.
  ///
  /// A `separator` that became a dash does not count as lost.
  package func distinctSlug(separator: Character = "-") -> String {
    let slug = slug
    let dashed = lazy.map { character in character == separator ? "-" : character }
    if slug == self || slug.elementsEqual(dashed) { return slug }
    let digest = hexDigest(length: 6)
    return slug.isEmpty ? digest : "\(slug)-\(digest)"
  }
}
