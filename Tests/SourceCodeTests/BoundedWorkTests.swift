import Basics
import SourceCode
import Testing

private func repeated(_ count: Int, _ line: (Int) -> String) -> String {
  (0..<count).map(line).joined()
}

/// Each would take exponential time or overflow the stack, if nothing bounded it.
private let hostileSources: [String: String] = [
  "constants that double": repeated(80) { "let k\($0) = k\($0 + 1) + k\($0 + 1)\n" } + "func f() { use(k0) READ }",
  "constants in a circle": "let a = b\nlet b = a\nfunc f() { use(a) READ }",
  "calls that double": repeated(60) { "func f\($0)() { f\($0 + 1)(); f\($0 + 1)() }\n" } + "func main() { f0() READ }",
  "dictionaries that double": "func f() { READ \n"
    + repeated(60) { "let a\($0 + 1) = [\"l\": a\($0), \"r\": a\($0)]\n" } + "use(c ? a60 : a60) }",
  "a list that nests": "func f() { READ \nvar a = 1\n" + repeated(5) { _ in "for b in [1, 2, 3, 4, 5, 6, 7, 8] { " }
    + "a = [[a]] }}}}}}",
  "a dictionary that grows": "func f() { READ \nvar d = [:]\n" + repeated(20_000) { "d[\"k\($0)\"] = 1\n" } + "}",
  "removals after a write": "func main() { READ \nlet d = UserDefaults.standard\nd.set(1, forKey: \"k\")\n"
    + repeated(200) { "d.removeObject(forKey: old\($0))\n" } + "}",
  "variadic lists that double": "func pair(_ all: Any...) -> Any { all }\nfunc main() { READ \n"
    + repeated(60) { "let a\($0 + 1) = pair(a\($0), a\($0))\n" } + "use([a60]) }",
  "sets in sets": "func f() { READ \nlet all: Set = [1, 2, 3, 4]\n" + repeated(14) { _ in "for a in all { " }
    + repeated(15) { _ in "}" },
  "a long sum": "func f() { let a = 1" + repeated(50_000) { _ in " + 1" } + " READ }",
  "a long chain": "func f() { a" + repeated(50_000) { _ in ".b()" } + " READ }",
  "many negations": "func f() { use(" + repeated(50_000) { _ in "! " } + "a) READ }",
  "many else branches": "func f() { READ \n" + repeated(20_000) { "if a == \($0) {} else " } + "{} }",
  "loops in loops": "func f() { READ \n" + repeated(12) { _ in "for a in [1, 2, 3, 4, 5, 6, 7, 8] { " }
    + repeated(13) { _ in "}" },
]

@Test(arguments: hostileSources.keys.sorted())
func hostileSourceEndsAndKeepsItsKey(name: String) throws {
  let source = try #require(hostileSources[name]).replacing("READ", with: "\nUserDefaults.standard.bool(forKey: \"k\")")
  let uses = onLargeStack {
    let file = SourceFile(Bytes(source.utf8), path: "Hostile.swift", language: .swift)
    return CodeFacts(of: [file], wantedKeys: ["k"]).uses
  }
  #expect(uses.contains { $0.key == "k" })
}
