import SystemCalls

#if canImport(Glibc)
  import CMalloc

  // Left to itself, glibc keeps the memory of each large document after it is written.
  let smallestBlockReturnedAtOnce: Int32 = 512 << 10
  mallopt(M_MMAP_THRESHOLD, smallestBlockReturnedAtOnce)
#endif

// A closed pipe and a file-size limit then come back as errors from `write`, instead of ending the process.
signal(SIGPIPE, SIG_IGN)
signal(SIGXFSZ, SIG_IGN)

do {
  let status = try Program.run(Array(CommandLine.arguments.dropFirst()))
  exit(status.rawValue)
} catch {
  Console().report(fatal: error)
  exit(ExitStatus.couldNotRun.rawValue)
}
