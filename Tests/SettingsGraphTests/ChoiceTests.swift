import PropertyLists
import SettingsGraph
import TestSupport
import Testing

/// A long list is indexed and a short one is searched, and both must answer alike.
@Test(arguments: [4, 40]) func aChoiceIsFoundByItsExactValueFirst(count: Int) throws {
  let values: [PlistValue] = ["1", 1] + (2..<count).map { .integer(Int128($0)) }
  let list: PlistValue = ["Values": .list(values), "Titles": .list(values.indices.map { "Title \($0)" })]
  let row = try readBundle(["Root.plist": page(choice("k", 1) + list)]).row("k")
  #expect([1, "1", "3", 3.0, 99].map(row.indexOfChoice(meantBy:)) == [1, 0, 3, 3, nil])
  #expect(row.text(.choice, ofChoice: 3)?.source == "Title 3")
}
