import SystemCalls

// A closed pipe and a file-size limit then come back as errors from `write`, instead of ending the process.
signal(SIGPIPE, SIG_IGN)
signal(SIGXFSZ, SIG_IGN)

do {
  let status = try Program.run(Array(CommandLine.words.dropFirst()))
  exit(status.rawValue)
} catch {
  Console().report(fatal: error)
  exit(ExitStatus.couldNotRun.rawValue)
}
