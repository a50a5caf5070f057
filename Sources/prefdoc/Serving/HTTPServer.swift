import Basics
import Dispatch
import SystemCalls

/// Answers GET and HEAD on 127.0.0.1, one request for each connection.
struct HTTPServer {
  struct Response {
    var status = "200 OK"
    var type = "text/plain; charset=utf-8"
    var body = Bytes()
  }

  let port: Int

  init(port wanted: Int, respond: @escaping @Sendable (_ path: String) -> Response) throws(Diagnostic) {
    #if canImport(Darwin)
      let listener = socket(AF_INET, SOCK_STREAM, 0)
    #else
      let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
    #endif
    var (isOn, address, length) = (Int32(1), sockaddr_in(), socklen_t(MemoryLayout<sockaddr_in>.size))
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &isOn, socklen_t(MemoryLayout<Int32>.size))
    address.sin_family = sa_family_t(AF_INET)
    address.sin_port = UInt16(wanted).bigEndian
    address.sin_addr.s_addr = UInt32(0x7F00_0001).bigEndian
    let isListening = withUnsafeMutablePointer(to: &address) {
      $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
        bind(listener, $0, length) == 0 && listen(listener, 64) == 0 && getsockname(listener, $0, &length) == 0
      }
    }
    guard isListening else {
      throw Diagnostic("cannot listen on port \(wanted): \(lastSystemError). Choose another with --port.")
    }
    port = Int(UInt16(bigEndian: address.sin_port))
    DispatchQueue(label: "listener").async {
      while true {
        let connection = accept(listener, nil, nil)
        // Browsers open connections ahead of need, so each waits on a queue of its own.
        if connection >= 0 {
          DispatchQueue(label: "connection").async { Self.serve(Descriptor(connection), respond) }
        } else {
          usleep(50_000)
        }
      }
    }
  }

  private static func serve(_ connection: Descriptor, _ respond: (String) -> Response) {
    defer { close(connection.number) }
    var patience = timeval(tv_sec: 10, tv_usec: 0)
    for option in [SO_RCVTIMEO, SO_SNDTIMEO] {
      setsockopt(connection.number, SOL_SOCKET, option, &patience, socklen_t(MemoryLayout<timeval>.size))
    }
    var request = Bytes()
    while request.find("\r\n\r\n") == nil {
      guard request.count < 65536, let chunk = connection.readSome(upTo: 8192)?.nonEmpty else { return }
      request += chunk
    }
    let lines = request.split { $0.isNewline }.map { Bytes($0).text }
    let words = lines.first?.split(on: " ") ?? []
    let host = lines.lazy.compactMap { $0.lowercased().withoutPrefix("host:") }.first?.trimmed.split(on: ":").first
    let response: Response
    if words.count < 2 || (words[0] != "GET" && words[0] != "HEAD") {
      response = Response(status: "405 Method Not Allowed")
    } else if host != "127.0.0.1", host != "localhost" {
      // Another site's page could otherwise read this one by pointing its own name at this machine.
      response = Response(status: "403 Forbidden")
    } else {
      response = respond(String(words[1].prefix { $0 != "?" }).percentDecoded)
    }
    let head = [
      "HTTP/1.1 \(response.status)", "Content-Type: \(response.type)", "Content-Length: \(response.body.count)",
      "Cache-Control: no-store",
      "X-Content-Type-Options: nosniff", "Connection: close", "", "",
    ]
    connection.writeAll(Bytes(head.joined(separator: "\r\n").utf8) + (words.first == "HEAD" ? [] : response.body))
  }
}
