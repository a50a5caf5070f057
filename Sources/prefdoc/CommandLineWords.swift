#if os(Linux)
  import CStartup
#endif

extension CommandLine {
  /// `arguments`, which on Linux is empty where there is no /proc.
  static var words: [String] {
    #if os(Linux)
      var words: [String] = []
      while let word = startup_arguments()[words.count] { words.append(String(cString: word)) }
      return words
    #else
      return arguments
    #endif
  }
}
