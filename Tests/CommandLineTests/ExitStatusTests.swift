import Basics
import TestSupport
import Testing

private let commandsBesidesLint = ["build", "keys", "strings", "graph", "diff . ."]
private let damagedTable: Files = ["Settings.bundle/fr.lproj/Root.strings": "T = x"]
private let damagedPage: Files = ["Settings.bundle/Bad.plist": "{\n!"]

@Test(arguments: commandsBesidesLint)
func aDamagedTableIsOnlyAWarning(command: String) throws {
  let result = try Scratch.withBundle(damagedTable).run("prefdoc \(command)")
  #expect(result.status == 0)
  #expect(result.errors.has("Settings.bundle/fr.lproj/Root.strings:1:1: warning: "))
}

@Test(arguments: commandsBesidesLint)
func aDamagedPageMakesTheOutputIncomplete(command: String) throws {
  let result = try Scratch.withBundle(damagedPage).run("prefdoc \(command)")
  #expect(result.status == 3)
  #expect(result.errors.has("Settings.bundle/Bad.plist:2:1: error: "))
}

@Test(arguments: [damagedTable, damagedPage])
func forLintDamageIsAFinding(damage: Files) throws {
  #expect(try Scratch.withBundle(damage).run("prefdoc lint").status == 1)
}

@Test func aClosedPipeIsQuiet() throws {
  let keyLongerThanAPipe = String(repeating: "k", count: 200_000)
  let scratch = try Scratch.withBundle(["Settings.bundle/Root.plist": page(toggle(keyLongerThanAPipe))])
  let result = try scratch.run("set -o pipefail; prefdoc keys | head -c 1")
  #expect(result == ShellResult(status: 0, output: "|", errors: ""))
}
