import Basics
import SystemCalls
import TestSupport
import Testing

private let rewritingCommands = ["prefdoc keys --inject own.md", "prefdoc keys -o own.md --force"]

private func scratchWithOwnFile(padding: Int = 0) throws -> Scratch {
  let oldPart = String(repeating: "x", count: padding)
  return try Scratch.withBundle(["own.md": "<!-- prefdoc:begin -->\(oldPart)<!-- prefdoc:end -->\n"])
}

@Test(arguments: rewritingCommands, [0, 5000])
func aHardLinkGetsTheNewContentToo(command: String, padding: Int) throws {
  let alone = try scratchWithOwnFile(padding: padding)
  try alone.succeed(command)
  let linked = try scratchWithOwnFile(padding: padding)
  try linked.succeed("ln own.md twin.md; \(command)")

  #expect(alone.text("own.md")?.has("`k`") == true)
  #expect(linked.text("twin.md") == alone.text("own.md"))
}

@Test(arguments: rewritingCommands)
func aReadOnlyFileIsNotChanged(command: String) throws {
  let scratch = try scratchWithOwnFile()
  let before = scratch.text("own.md")
  let result = try scratch.run("chmod a-w own.md; \(command)")

  #expect(result.status == 2)
  #expect(result.errors == "prefdoc: error: own.md: is read-only, so it is not changed. Make it writable first.")
  #expect(scratch.text("own.md") == before)
}

@Test(.enabled(if: geteuid() == 0, "Only the superuser can give a file away."), arguments: rewritingCommands)
func aFileKeepsItsOwnerAndPermissions(command: String) throws {
  let scratch = try scratchWithOwnFile()
  try scratch.succeed("chown 4711:4712 own.md; chmod 640 own.md; \(command)")

  let status = try #require(Disk.status(of: scratch["own.md"]))
  #expect(status.owner == 4711)
  #expect(status.group == 4712)
  #expect(status.permissions == 0o640)
}
