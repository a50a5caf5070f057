extension [UInt8] {
  /// Writes text for HTML or XML. Control characters, which XML cannot hold, are left out.
  package mutating func write(xml text: String, escapingQuotes: Bool = true) {
    let controls: UInt64 = 0xFFFF_FFFF & ~(1 << 9 | 1 << 10)
    let special = controls | 1 << 0x26 | 1 << 0x3C | 1 << 0x3E | (escapingQuotes ? 1 << 0x22 | 1 << 0x27 : 0)
    write(text) {
      $0 < 64 && special &>> UInt64($0) & 1 == 1
    } with: { byte in
      switch byte {
      case "&": "&amp;"
      case "<": "&lt;"
      case ">": "&gt;"
      case "\"": "&quot;"
      case "'": "&#39;"
      case "\r": "&#13;"
      default: ""
      }
    }
  }
}
