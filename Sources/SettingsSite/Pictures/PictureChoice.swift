import Basics
import SettingsAnalysis
import SettingsGraph

/// Decides which pages get a picture, and on which device.
package struct PictureChoice: Sendable {
  /// The version of a page that its picture shows.
  struct Subject: Sendable {
    let file: FileID
    let device: Device
  }

  /// For each page, the first that may show it draws it.
  private let devices: [Device]
  private let options: DiffOptions

  /// The pages that `options` ignore get no picture.
  package init(devices: [Device], options: DiffOptions) {
    self.options = options
    self.devices = devices
  }

  func subjects(in bundle: SettingsBundle) -> PerLanguage<PerPage<Subject?>> {
    let availability = Availability(bundle, devices: devices)
    func subject(among files: [FileID]) -> Subject? {
      let readable = files.filter { file in bundle.files[file].source.failure == nil }
      return devices.indices.firstResult { position in
        let shownFile = readable.first { file in availability.answers(forFile: file)[position] != .no }
        return shownFile.map { file in Subject(file: file, device: devices[position]) }
      }
    }
    let wanted = Set(wantedPages(of: bundle))
    return bundle.languages.mapIDs { language in
      bundle.pages.mapIDs { page in
        wanted.contains(page) ? subject(among: bundle.pages[page].shownFiles[language]) : nil
      }
    }
  }

  /// Licenses get none: they can be hundreds of screens long, and are the same in every language.
  func wantedPages(of bundle: SettingsBundle) -> [PageID] {
    bundle.pagesWithoutLicenses.filter(options.comparedPages(of: bundle).contains)
  }
}

extension Site {
  func picturedScreens(siteFolder: String) -> [PicturedScreen] {
    guard let pictures else { return [] }
    let assets = assetsOfPictures
    return languages.flatMap { language in
      Array(pictures[language]).compacted().map { subject in
        PicturedScreen(subject, in: language, of: self, siteFolder: siteFolder, assets: assets)
      }
    }
  }

  private var assetsOfPictures: [String: Bytes] {
    let theme = theme.forPictures
    let ofTheme = theme.otherFiles.map { path, bytes in (SharedDocument.themeFile(path), bytes) }
    let ofImages = images.map { image in (SharedDocument.image(image), image.bytes) }
    let all = [(.styles, styles(of: theme)), (.script, script(of: theme))] + ofTheme + ofImages
    return Dictionary(all.map { document, bytes in (document.path(in: .html, of: self), bytes) }) { first, _ in first }
  }
}

extension Device {
  /// In points: a current iPhone's screen, or about the pane that an iPad gives to one app's settings.
  var widthOfPictures: Int { idiom == "Phone" ? 402 : 600 }
}
