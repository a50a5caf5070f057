import Basics
import SystemCalls

// A closed pipe and a file-size limit then come back as errors from `write`, instead of ending the process.
signal(SIGPIPE, SIG_IGN)
signal(SIGXFSZ, SIG_IGN)

let status = onLargeStack {
  do throws(Diagnostic) {
    return try Program.run(Array(CommandLine.words.dropFirst()))
  } catch {
    Console().report(fatal: error)
    return ExitStatus.couldNotRun
  }
}
Interruption.obey()
exit(status.rawValue)
