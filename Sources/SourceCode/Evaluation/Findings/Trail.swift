/// What a function and those that it calls have come across. It shows whether they loop over a page's rows.
///
/// Many apps take their defaults from the bundle in this way:
///
///     for row in plist["PreferenceSpecifiers"] { defaults[row["Key"]] = row["DefaultValue"] }
struct Trail {
  /// The texts that were evaluated or passed as arguments.
  var texts: Set<String> = []
  /// Whether there is a `row["DefaultValue"] as? String`.
  var readsDefaultAsString = false
  /// Whether there is a `row["DefaultValue"]` without that cast.
  var readsDefaultAsAnything = false

  mutating func add(_ other: Trail) {
    texts.formUnion(other.texts)
    readsDefaultAsString = readsDefaultAsString || other.readsDefaultAsString
    readsDefaultAsAnything = readsDefaultAsAnything || other.readsDefaultAsAnything
  }

  /// The loop over a page's rows, if the texts show that there is one.
  var rowLoop: BulkRegistration.RowLoop? {
    guard texts.contains("PreferenceSpecifiers"), texts.contains("DefaultValue") else { return nil }
    let keepsOnlyStrings = readsDefaultAsString && !readsDefaultAsAnything
    return BulkRegistration.RowLoop(texts: texts, keepsOnlyStrings: keepsOnlyStrings)
  }
}
