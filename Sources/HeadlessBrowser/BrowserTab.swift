import Basics

/// A tab that shows only what it is handed: every request is answered from memory, or fails.
package final class BrowserTab {
  /// The bytes at a path, or nil where there are none.
  package typealias Files = (_ path: String) -> Bytes?

  private let connection: DevToolsConnection
  private var session: String?
  private var files: Files = { _ in nil }
  /// The navigations whose documents have loaded.
  private var finishedLoads: Set<String?> = []

  /// The name is reserved, and never resolves.
  private static let origin = "https://prefdoc.invalid/"
  private static let mediaTypes = [
    "html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml",
  ]

  /// Starts the browser, which runs until this object goes away.
  package init(in program: String, patience: Duration = .seconds(30)) throws(Diagnostic) {
    connection = try DevToolsConnection(starting: program, patience: patience)
    let target = try call("Target.createTarget", ["url": "about:blank"])
    let attachment = try call("Target.attachToTarget", ["targetId": target["targetId"], "flatten": true])
    session = attachment["sessionId"]?.string
    try call("Page.enable")
    try call("Page.setLifecycleEventsEnabled", ["enabled": true])
    try call("Inspector.enable")
    try call("Fetch.enable")
  }

  /// Animations are off, so that two runs give the same pixels.
  package func setAppearance(isDark: Bool) throws(Diagnostic) {
    let features: [JSON] = [
      ["name": "prefers-color-scheme", "value": isDark ? "dark" : "light"],
      ["name": "prefers-reduced-motion", "value": "reduce"],
    ]
    try call("Emulation.setEmulatedMedia", ["features": features])
  }

  /// The window's size in CSS pixels. A picture has `scale` pixels for each.
  package func setSize(width: Int, height: Int, scale: Int) throws(Diagnostic) {
    let metrics: JSON = ["width": width, "height": height, "deviceScaleFactor": scale, "mobile": false]
    try call("Emulation.setDeviceMetricsOverride", metrics)
  }

  /// Returns once the document has loaded.
  package func open(_ path: String, among files: @escaping Files) throws(Diagnostic) {
    self.files = files
    let navigation = try call("Page.navigate", ["url": Self.origin + path.percentEncoded])
    if let cause = navigation["errorText"]?.string { throw connection.failure("cannot open a page: \(cause)") }
    let deadline = connection.nextDeadline
    while !finishedLoads.contains(navigation["loaderId"]?.string) {
      try handle(event: try connection.nextMessage(before: deadline))
    }
  }

  /// What the expression, or the promise that it makes, comes to.
  package func evaluate(_ expression: String) throws(Diagnostic) -> JSON {
    let answer = try call("Runtime.evaluate", ["expression": expression, "awaitPromise": true, "returnByValue": true])
    if let exception = answer["exceptionDetails"]?["exception"]?["description"]?.string {
      throw Diagnostic("the theme’s script has failed: \(exception.excerpt(200))")
    }
    return answer["result"]?["value"] ?? .null
  }

  /// A PNG of the document from its top, however much of it the window shows.
  package func picture(width: Int, height: Int) throws(Diagnostic) -> Bytes {
    let area: JSON = ["x": 0, "y": 0, "width": width, "height": height, "scale": 1]
    let answer = try call("Page.captureScreenshot", ["format": "png", "clip": area, "captureBeyondViewport": true])
    guard let data = answer["data"]?.string?.nonEmpty else { throw connection.failure("has drawn no picture") }
    return Base64.decode(data.utf8)
  }

  /// Waits for the answer, and meanwhile handles events.
  @discardableResult
  private func call(_ method: String, _ parameters: JSON = [:]) throws(Diagnostic) -> JSON {
    let number = try connection.send(method, parameters, session: session)
    let deadline = connection.nextDeadline
    while true {
      let message = try connection.nextMessage(before: deadline)
      guard message["id"] == number.json else {
        try handle(event: message)
        continue
      }
      if let error = message["error"] {
        throw connection.failure("refuses \(method): \(error["message"]?.string ?? "")")
      }
      return message["result"] ?? .null
    }
  }

  private func handle(event: JSON) throws(Diagnostic) {
    switch event["method"]?.string {
    case "Page.lifecycleEvent" where event["params"]?["name"]?.string == "load":
      finishedLoads.insert(event["params"]?["loaderId"]?.string)
    case "Fetch.requestPaused": try answer(request: event["params"] ?? .null)
    case "Inspector.targetCrashed": throw connection.failure("crashed while it drew a page")
    default: break
    }
  }

  private func answer(request: JSON) throws(Diagnostic) {
    let address = request["request"]?["url"]?.string?.prefix { character in character != "?" }
    let path = address.flatMap { address in String(address).withoutPrefix(Self.origin) }?.percentDecoded
    guard let path, let bytes = files(path) else {
      let refusal: JSON = ["requestId": request["requestId"], "errorReason": "BlockedByClient"]
      try connection.send("Fetch.failRequest", refusal, session: session)
      return
    }
    let type: JSON = [
      "name": "Content-Type", "value": Self.mediaTypes[path.pathExtension] ?? "application/octet-stream",
    ]
    let response: JSON = [
      "requestId": request["requestId"], "responseCode": 200, "responseHeaders": [type], "body": Base64.encode(bytes),
    ]
    try connection.send("Fetch.fulfillRequest", response, session: session)
  }
}
