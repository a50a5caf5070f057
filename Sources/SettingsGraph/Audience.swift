/// Whom a site, a table or release notes are for. The raw values are those of `--audience`.
package enum Audience: String, Sendable, CaseIterable {
  /// The people who make, test and translate the app.
  case team
  /// The people who have the app, and must see nothing else.
  case users
}
