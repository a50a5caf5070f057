import Basics
import HeadlessBrowser
import SettingsGraph
import SettingsSite
import SystemCalls

/// Has one run of the user's browser draw screens.
package struct Photographer: Sendable {
  /// A screen as it was drawn. Its sizes are in the picture's pixels.
  package struct Picture {
    package let screen: PicturedScreen
    package let png: Bytes
    let width: Int
    let height: Int
    let texts: [PlacedText]
  }

  /// A text that the picture shows, with its box.
  struct PlacedText {
    let text: PicturedScreen.Text
    let left: Int
    let top: Int
    let right: Int
    let bottom: Int
    let isCutOff: Bool
  }

  private let program: String
  private let isDark: Bool

  /// Pixels for each point.
  private static let scale = 2
  /// The page is laid out in a window of this many points, and its picture is as tall as it turns out.
  private static let windowHeight = 874

  /// With nil, it looks for a browser. Throws if it finds none.
  package init(browser: String?, isDark: Bool) throws(Diagnostic) {
    program = try BrowserSearch.browser(named: browser)
    self.isDark = isDark
  }

  /// `onProgress` gets the number of pictures that are drawn.
  package func draw(_ screens: [PicturedScreen], onProgress: (Int) -> Void, use: (Picture) throws(Diagnostic) -> Void)
    throws(Diagnostic)
  {
    guard !screens.isEmpty else { return }
    // The browser and its profile must go before this process does.
    Interruption.startDeferring()
    let tab = try BrowserTab(in: program)
    try tab.setAppearance(isDark: isDark)
    for (drawnCount, screen) in screens.enumerated() {
      onProgress(drawnCount)
      try use(try picture(of: screen, in: tab))
    }
  }

  private func picture(of screen: PicturedScreen, in tab: BrowserTab) throws(Diagnostic) -> Picture {
    let document = try screen.document()
    try tab.setSize(width: screen.width, height: Self.windowHeight, scale: Self.scale)
    try tab.open(screen.documentPath) { path in path == screen.documentPath ? document : screen.asset(at: path) }

    let texts = screen.texts
    let wanted = texts.map { text -> JSON in ["owner": text.owner, "shown": text.shown] }
    let layout = try tab.evaluate("preparePicture(\(wanted.json.compact.text))")
    let height = try Self.height(in: layout, of: screen)
    let size = (width: screen.width * Self.scale, height: height * Self.scale)
    let placed = zip(texts, layout["boxes"]?.elements ?? []).compactMap { text, box in
      Self.placed(text, in: box, within: size)
    }
    let png = try tab.picture(width: screen.width, height: height)
    return Picture(screen: screen, png: png, width: size.width, height: size.height, texts: placed)
  }

  /// In points.
  private static func height(in layout: JSON, of screen: PicturedScreen) throws(Diagnostic) -> Int {
    let height = max(layout["height"]?.number ?? 0, 1).rounded(.up)
    guard height <= Double(Limits.pictureHeight) else {
      let limit = counted(Limits.pictureHeight, "point")
      throw Diagnostic(
        "the page \(screen.pageName) is too long for a picture; the limit is \(limit)",
        fix: "Leave it out with --ignore-pages.")
    }
    return Int(height)
  }

  /// Nil for a text that is not drawn.
  private static func placed(_ text: PicturedScreen.Text, in box: JSON, within size: (width: Int, height: Int))
    -> PlacedText?
  {
    func pixel(_ side: String, _ rounding: FloatingPointRoundingRule, limit: Int) -> Int {
      let exact = (box[side]?.number ?? 0) * Double(scale)
      return Int(min(max(exact, 0), Double(limit)).rounded(rounding))
    }
    let placed = PlacedText(
      text: text,
      left: pixel("left", .down, limit: size.width),
      top: pixel("top", .down, limit: size.height),
      right: pixel("right", .up, limit: size.width),
      bottom: pixel("bottom", .up, limit: size.height),
      isCutOff: box["isCutOff"]?.bool == true)
    return placed.left < placed.right && placed.top < placed.bottom ? placed : nil
  }
}

extension [PicturedScreen] {
  /// A picture has no room to say what is not known.
  package var notesAboutUnknownPositions: [Diagnostic] {
    guard let pages = filter(\.hasUnknownPositions).map(\.pageName).distinct().nonEmpty else { return [] }
    let message = "switches and sliders whose default is unknown are drawn off or at their minimum"
    return [Diagnostic("\(message), in \(pages.listed(limit: 5))", severity: .note)]
  }
}
