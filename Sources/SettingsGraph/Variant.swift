import Basics

/// The parts of a path such as `de.lproj/Root~ipad.inApp.plist`.
package struct Variant: Sendable, Hashable {
  /// The interface idiom that each file-name suffix stands for.
  package static let idiomsByDevice = ["iphone": "Phone", "ipad": "Pad", "vision": "Reality", "mac": "Mac", "tv": "TV"]

  /// The language folder's name without `.lproj`.
  package let languageFolder: String?
  package let pageName: String
  /// The suffix after `~`.
  package let device: String?
  package let isInApp: Bool

  package init(path: String) {
    let parts = path.pathParts
    languageFolder = parts.count > 1 ? parts[0].languageOfFolder : nil
    let pathInFolder = languageFolder == nil ? path : parts.dropFirst().joined(separator: "/")

    let withoutExtension = pathInFolder.droppingSuffix(".plist")
    isInApp = withoutExtension.ends(with: ".inApp")

    let nameAndDevice = withoutExtension.droppingSuffix(".inApp")
    device = Self.idiomsByDevice.keys.first { nameAndDevice.ends(with: "~" + $0) }
    pageName = device.map { nameAndDevice.droppingSuffix("~" + $0) } ?? nameAndDevice
  }

  /// That of a page which has no file of its own, and so no others.
  package init(pageName: String) {
    self.pageName = pageName
    languageFolder = nil
    device = nil
    isInApp = false
  }

  package init(pageName: String, like other: Variant) {
    self.pageName = pageName
    languageFolder = other.languageFolder
    device = other.device
    isInApp = other.isInApp
  }

  /// That of a page which stands inside this one's file, and so is for the same language and device.
  package func inside(as name: String) -> Variant {
    Variant(pageName: "\(pageName)/\(name)", like: self)
  }

  package var idiom: String? {
    device.flatMap { Self.idiomsByDevice[$0] }
  }

  /// What tells the file from the page's others in one language: `ipad`, `inapp`, `ipad-inapp`, or nothing.
  package var suffix: String {
    [device, isInApp ? "inapp" : nil].compacted().joined(separator: "-")
  }
}
