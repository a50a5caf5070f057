import Basics
import SystemCalls
import TestSupport
import Testing

/// The folder in which the snapshot tests run the program.
let fixtures = repository.appending(path: "Tests/Fixtures")

private let snapshots = repository.appending(path: "Tests/Snapshots")
private let isRecording = environmentVariable("PREFDOC_RECORD_SNAPSHOTS") != nil

/// Compares a whole output with its file in Tests/Snapshots.
///
/// Recording a snapshot fails the test, so that no run passes on an output that nobody has looked at.
func expectSnapshot(_ actual: String, named name: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
  let path = snapshots.appending(path: name)
  let recorded = try? Disk.read(path)
  if recorded == actual.content { return }

  if let recorded, !isRecording {
    let difference = try unifiedDifference(from: recorded, to: actual.content)
    Issue.record(
      "\(name) differs from its snapshot. If that is meant, run make snapshots.\n\(difference)",
      sourceLocation: sourceLocation)
    return
  }
  try Disk.makeFolder(path.folder)
  try Disk.replace(path, with: actual.content)
  Issue.record("Recorded \(name). Read its change, and run the tests again.", sourceLocation: sourceLocation)
}

private func unifiedDifference(from recorded: Bytes, to actual: Bytes) throws -> String {
  let scratch = try Scratch(["snapshot": recorded, "actual": actual])
  return try scratch.shell("diff -u snapshot actual | head -n 40").output
}
