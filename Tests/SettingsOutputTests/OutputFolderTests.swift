import Basics
import SettingsOutput
import SystemCalls
import TestSupport
import Testing

@discardableResult
private func build(_ files: [String: String], in scratch: Scratch, isDryRun: Bool = false) throws -> OutputFolder.Report
{
  let folder = try OutputFolder(scratch.path, isDryRun: isDryRun)
  for (path, text) in files.sorted(on: \.key) { try folder.put(path, text.content) }
  return try folder.finish()
}

@Test func onlyOwnFilesAreReplacedOrRemoved() throws {
  let scratch = try Scratch(["CNAME": "mine"])
  try build(["same": "1", "changed": "1", "old/page": "1", "edited": "1"], in: scratch)
  try scratch.write("edited", "mine now")
  let before = Disk.status(of: scratch["same"])?.modified
  let report = try build(["same": "1", "changed": "2"], in: scratch)
  #expect([report.written, report.removed, report.kept] == [["changed"], ["old/page"], ["edited"]])
  #expect(Disk.names(in: scratch.path) == [".prefdoc-manifest", "CNAME", "changed", "edited", "same"])
  #expect(Disk.status(of: scratch["same"])?.modified == before)
}

@Test(arguments: ["echo mine > z", "mkdir z", "ln -s a z"])
func aForeignFileStopsTheBuildBeforeAnythingChanges(obstacle: String) throws {
  let scratch = try Scratch()
  try build(["a": "1"], in: scratch)
  try scratch.shell(obstacle)
  #expect(throws: Diagnostic.self) { try build(["a": "2", "z": "2"], in: scratch) }
  #expect(scratch.text("a") == "1" && Disk.names(in: scratch.path) == [".prefdoc-manifest", "a", "z"])
}

@Test func aLinkedFolderIsNotWrittenThrough() throws {
  let (scratch, elsewhere) = (try Scratch(), try Scratch())
  try scratch.shell("ln -s \"$1\" en", [elsewhere.path])
  #expect(throws: Diagnostic.self) { try build(["en/page": "1"], in: scratch) }
  #expect(Disk.names(in: elsewhere.path) == [])
}

@Test func aDryRunOnlyReports() throws {
  let scratch = try Scratch()
  try build(["a": "1", "b": "1"], in: scratch)
  let report = try build(["a": "2"], in: scratch, isDryRun: true)
  #expect(report.written + report.removed == ["a", "b"] && [scratch.text("a"), scratch.text("b")] == ["1", "1"])
}

/// The manifest is spelled out because folders that hold this format must keep working.
@Test func theNextBuildRecoversFromAnInterruptedOne() throws {
  let (one, two) = ("1".hexDigest(), "2".hexDigest())
  let scratch = try Scratch([
    ".prefdoc-manifest": "prefdoc manifest 1\n\(one) a\n\(two) a\n\(one) b\n\(two) b\n\(one) ../outside\n", "a": "2",
    "b": "1", ".prefdoc-staging/b": "half",
  ])
  try build(["a": "3"], in: scratch)
  #expect(Disk.names(in: scratch.path) == [".prefdoc-manifest", "a"] && scratch.text("a") == "3")
  #expect(scratch.text(".prefdoc-manifest") == "prefdoc manifest 1\n\("3".hexDigest()) a\n")
}
