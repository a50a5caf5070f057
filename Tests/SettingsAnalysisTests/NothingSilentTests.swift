import Basics
import PropertyLists
import SettingsAnalysis
import SystemCalls
import TestSupport
import Testing

/// A page of the fixtures, whose rows between them have every cell of its dialect.
struct FixturePage: CustomTestStringConvertible, Sendable {
  let testDescription: String
  let rowsKey: String

  static let all = [
    FixturePage(testDescription: "Greenhouse/Settings.bundle/Root.plist", rowsKey: "PreferenceSpecifiers"),
    FixturePage(testDescription: "Greenhouse/Settings.bundle/Beds.plist", rowsKey: "PreferenceSpecifiers"),
    FixturePage(testDescription: "Greenhouse/Settings.bundle/Bed.plist", rowsKey: "PreferenceSpecifiers"),
    FixturePage(testDescription: "NightLamp/Resources/Root.plist", rowsKey: "items"),
    FixturePage(testDescription: "NightLamp/Resources/Extras.plist", rowsKey: "items"),
  ]

  func rows() throws -> [PlistValue] {
    let path = repository.appending(path: "Tests/Fixtures/current/" + testDescription)
    return try PropertyList.parse(Disk.read(path), file: path).value.dictionary?[rowsKey]?.array ?? []
  }

  func diff(from old: [PlistValue], to new: [PlistValue]) throws -> BundleDiff {
    func files(_ rows: [PlistValue]) -> Files {
      ["Root.plist": PlistValue.dictionary(PlistDictionary(pairs: [(rowsKey, .list(rows))]))]
    }
    return BundleDiff(from: try readBundle(files(old)), to: try readBundle(files(new)))
  }
}

extension SeededGenerator {
  /// The rows with one of them dropped or doubled, or with one key of one dropped, added or changed.
  fileprivate mutating func edited(_ original: [PlistValue]) -> [PlistValue] {
    var rows = original
    let index = Int.random(in: rows.indices, using: &self)
    let entries = rows[index].dictionary?.entries ?? []
    let chosen = entries.randomElement(using: &self)
    switch (Int.random(in: 0...5, using: &self), chosen) {
    case (0, _), (_, nil): rows.remove(at: index)
    case (1, _): rows.insert(rows[index], at: index)
    case (2, _): rows[index] = rows[index] + ["Novel": 1]
    case (3, let entry?): rows[index] = .dictionary(PlistDictionary(entries.filter { $0.key != entry.key }))
    case (_, let entry?):
      rows[index] = rows[index] + .dictionary(PlistDictionary(pairs: [(entry.key, other(than: entry.value))]))
    }
    return rows
  }

  private mutating func other(than value: PlistValue) -> PlistValue {
    switch value {
    case .bool(let flag): .bool(!flag)
    case .integer(let number): .integer(number + 3)
    case .real(let number): .real(number + 0.5)
    case .array(let nodes) where !nodes.isEmpty:
      .list(nodes.dropLast().map(\.value) + [other(than: nodes[nodes.count - 1].value)])
    default: .string((value.string ?? "") + "x")
    }
  }
}

@Test(arguments: FixturePage.all, 1...4)
func anyDifferenceInARowIsSomeChange(page: FixturePage, seed: Int) throws {
  var generator = SeededGenerator(seed: seed)
  let rows = try page.rows()
  try #require(!rows.isEmpty)
  #expect(try page.diff(from: rows, to: rows).isEmpty)
  for round in 1...40 {
    let diff = try page.diff(from: rows, to: generator.edited(rows))
    #expect(!(diff.changes + diff.rowChanges).isEmpty, "round \(round)")
  }
}
