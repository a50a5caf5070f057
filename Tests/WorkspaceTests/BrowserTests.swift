import Basics
import HeadlessBrowser
import SystemCalls
import TestSupport
import Testing

private func errorOfStarting(_ script: String) throws -> String? {
  let scratch = try Scratch(["browser": "#!/bin/sh\n" + script])
  try scratch.shell("chmod +x browser")
  return #expect(throws: Diagnostic.self) { try BrowserTab(in: scratch["browser"], patience: .seconds(1)) }?.message
}

@Test func aBrowserThatHangsIsStopped() throws {
  #expect(try errorOfStarting("sleep 600") == "the browser gave no answer for 1 second, and was stopped")
}

@Test func anAbsentBrowserIsNamedWithWhatToInstall() throws {
  let error = #expect(throws: Diagnostic.self) { try BrowserSearch.browser(named: "/absent/chrome") }
  #expect(error?.description.has("Install Google Chrome") == true)
}

@Test func aMacAppStandsForItsProgram() throws {
  let program = "Google Chrome.app/Contents/MacOS/Google Chrome"
  let scratch = try Scratch([program: "#!/bin/sh\n"])
  try scratch.shell("chmod +x \"$1\"", [program])
  #expect(try BrowserSearch.browser(named: scratch["Google Chrome.app"] + "/") == scratch[program])
}
