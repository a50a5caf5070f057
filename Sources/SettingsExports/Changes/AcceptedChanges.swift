import Basics
import SettingsAnalysis
import SettingsReports

/// The changes of an earlier JSON report. They stay in the notes, and fail nothing.
package struct AcceptedChanges {
  private let fingerprints: Set<String>
  private let licenseCounts: [Int]
  private let regressions: Set<String>

  package init(_ bytes: Bytes, file: String) throws(Diagnostic) {
    let report = try JSON(parsing: bytes, file: file)
    guard report["formatVersion"]?.number == 1, case .array(let changes) = report["changes"] else {
      throw Diagnostic("is not a diff baseline. Create one with prefdoc diff --format json.", file: file)
    }
    let records = changes + (report["rowChanges"]?.elements ?? [])
    // A report of an earlier release has no fingerprints, and is in English.
    fingerprints = Set(records.map { record in record["fingerprint"]?.string ?? Self.fingerprint(ofEnglish: record) })
    licenseCounts = ["added", "removed", "changed"].map {
      report["licensePages"]?[$0]?.number.flatMap(Int.init(exactly:)) ?? 0
    }
    let ofEachLanguage = (report["translations"]?.elements ?? []).map { language in
      let tag = language["language"]?.string
      return (language["regressions"]?.elements ?? []).map { record in Self.identity(ofRegression: record, in: tag) }
    }
    regressions = Set(ofEachLanguage.joined())
  }

  package func accepts(_ regression: TranslationRegression) -> Bool {
    regressions.contains(Self.identity(ofRegression: regression.json, in: regression.language.tag))
  }

  /// One whose translation has changed again is another.
  private static func identity(ofRegression record: JSON, in tag: String?) -> String {
    let fields = ["kind", "table", "source", "new"].map { name in record[name] ?? .null }
    return JSON.array(fields + [.string(tag ?? "")]).compact.text
  }

  package func acceptsLicenseChanges(of diff: BundleDiff) -> Bool {
    licenseCounts == [diff.pages.addedLicenseCount, diff.pages.removedLicenseCount, diff.pages.changedLicenseCount]
  }

  package func accepts(_ change: Change, in notes: ReleaseNotes) -> Bool {
    [notes.fingerprint(of: change), notes.fingerprintWithOwnTitles(of: change)].contains(where: fingerprints.contains)
  }

  /// A change that has since gone further is another one: a third default, or one more lost choice.
  static func fingerprint(ofEnglish change: JSON) -> String {
    let kind = change["kind"]?.string.flatMap(Change.Kind.init)
    var parts = ["kind", "severity", "domain", "key", "fields", "removedValues"].map { change[$0] }
    if kind == .defaultChanged { parts.append(change["new"]?["default"]) }
    // A list that has since gained a choice breaks nothing more.
    if kind != .choicesChanged { parts.append(change["new"]?["text"]) }
    if let field = change["field"] { parts.append(field) }
    if change["key"]?.string == nil { parts += [change["files"], change["title"]] }
    return JSON.array(parts.map { $0 ?? .null }).compact.hexDigest()
  }
}
