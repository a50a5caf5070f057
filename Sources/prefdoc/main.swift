import Basics
import SystemCalls

// A closed pipe and a file-size limit then come back as errors from `write`, instead of ending the process.
signal(SIGPIPE, SIG_IGN)
signal(SIGXFSZ, SIG_IGN)

do {
  exit(try Command.dispatch(Array(CommandLine.arguments.dropFirst())).rawValue)
} catch {
  Terminal().say(error: "prefdoc: error: \(error)")
  exit(ExitStatus.couldNotRun.rawValue)
}
