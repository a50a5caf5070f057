import Basics
import Dispatch
import SystemCalls

/// Answers GET and HEAD on 127.0.0.1, one request for each connection.
package struct HTTPServer {
  package typealias Responder = @Sendable (_ path: String) -> HTTPResponse

  package let port: Int

  private static let loopbackAddress: UInt32 = 0x7F00_0001
  private static let longestRequest = 65536
  private static let patienceInSeconds = 10

  /// Port 0 is any free one.
  package init(port wanted: Int, respond: @escaping Responder) throws(Diagnostic) {
    let listener = Self.makeSocket()
    guard let port = Self.startListening(on: listener, port: wanted) else {
      throw Diagnostic("cannot listen on port \(wanted): \(lastSystemError)", fix: "Choose another with --port.")
    }
    self.port = port
    // Not a global queue: Dispatch watches those through /proc, which a bare container may lack.
    DispatchQueue(label: "listener").async { Self.acceptConnections(on: listener, respond: respond) }
  }

  private static func makeSocket() -> Int32 {
    #if canImport(Darwin)
      let listener = socket(AF_INET, SOCK_STREAM, 0)
    #else
      let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
    #endif
    Descriptor(listener).hideFromSubprocesses()
    var isOn: Int32 = 1
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &isOn, socklen_t(MemoryLayout<Int32>.size))
    return listener
  }

  /// The port that the socket got. Nil on an error.
  private static func startListening(on listener: Int32, port: Int) -> Int? {
    var address = sockaddr_in()
    address.sin_family = sa_family_t(AF_INET)
    address.sin_port = UInt16(clamping: port).bigEndian
    address.sin_addr.s_addr = loopbackAddress.bigEndian
    var length = socklen_t(MemoryLayout<sockaddr_in>.size)
    let isListening = withUnsafeMutablePointer(to: &address) { pointer in
      pointer.withMemoryRebound(to: sockaddr.self, capacity: 1) { generic in
        bind(listener, generic, length) == 0
          && listen(listener, 64) == 0
          && getsockname(listener, generic, &length) == 0
      }
    }
    return isListening ? Int(UInt16(bigEndian: address.sin_port)) : nil
  }

  private static func acceptConnections(on listener: Int32, respond: @escaping Responder) -> Never {
    while true {
      let connection = accept(listener, nil, nil)
      guard connection >= 0 else {
        // Out of descriptors, most likely, until other connections end.
        usleep(50_000)
        continue
      }
      Descriptor(connection).hideFromSubprocesses()
      // Browsers open connections ahead of need, so each waits on a queue of its own.
      DispatchQueue(label: "connection").async { serve(Descriptor(connection), respond: respond) }
    }
  }

  private static func serve(_ connection: Descriptor, respond: Responder) {
    defer { close(connection.number) }
    var patience = timeval(tv_sec: patienceInSeconds, tv_usec: 0)
    for option in [SO_RCVTIMEO, SO_SNDTIMEO] {
      setsockopt(connection.number, SOL_SOCKET, option, &patience, socklen_t(MemoryLayout<timeval>.size))
    }
    var head = Bytes()
    while head.find("\r\n\r\n") == nil {
      guard head.count < longestRequest, let chunk = connection.readSome(upTo: 8192)?.nonEmpty else { return }
      head += chunk
    }
    let request = HTTPRequest(head: head)
    connection.writeAll(response(to: request, respond: respond).bytes(withBody: request.method != "HEAD"))
  }

  private static func response(to request: HTTPRequest, respond: Responder) -> HTTPResponse {
    guard let path = request.path, request.method == "GET" || request.method == "HEAD" else {
      return HTTPResponse(status: .methodNotAllowed)
    }
    // Another site's page could otherwise read this one by pointing its own name at this machine.
    guard request.host == "127.0.0.1" || request.host == "localhost" else { return HTTPResponse(status: .forbidden) }
    return onLargeStack { respond(path) }
  }
}
