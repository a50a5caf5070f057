import Basics

/// What the server needs to know of a request.
struct HTTPRequest {
  let method: String?
  /// Decoded, and without the query.
  let path: String?
  /// Without the port.
  let host: String?

  init(head: Bytes) {
    let lines = head.split(whereSeparator: \.isNewline).map(\.text)
    let requestLine = lines.first?.split(on: " ") ?? []
    method = requestLine.first
    path = requestLine[safe: 1].map { target in String(target.prefix { $0 != "?" }).percentDecoded }
    let hostAndPort = lines.firstResult { $0.lowercased().withoutPrefix("host:") }
    host = hostAndPort?.trimmed.split(on: ":").first
  }
}

package struct HTTPResponse {
  package enum Status: String {
    case ok = "200 OK"
    case noContent = "204 No Content"
    case forbidden = "403 Forbidden"
    case notFound = "404 Not Found"
    case methodNotAllowed = "405 Method Not Allowed"
    case serverError = "500 Internal Server Error"
  }

  package var status = Status.ok
  var contentType = "text/plain; charset=utf-8"
  package var body = Bytes()

  private static let contentTypes = [
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "md": "text/plain; charset=utf-8",
    "png": "image/png",
    "jpeg": "image/jpeg",
    "gif": "image/gif",
    "svg": "image/svg+xml",
  ]

  static func file(named name: String, _ body: Bytes) -> HTTPResponse {
    let pathExtension = name.split(on: ".").last ?? ""
    return HTTPResponse(contentType: contentTypes[pathExtension] ?? "application/octet-stream", body: body)
  }

  func bytes(withBody: Bool) -> Bytes {
    let lines = [
      "HTTP/1.1 \(status.rawValue)",
      "Content-Type: \(contentType)",
      "Content-Length: \(body.count)",
      "Cache-Control: no-store",
      "X-Content-Type-Options: nosniff",
      "Connection: close",
    ]
    let head = Bytes((lines.joined(separator: "\r\n") + "\r\n\r\n").utf8)
    return withBody ? head + body : head
  }
}
