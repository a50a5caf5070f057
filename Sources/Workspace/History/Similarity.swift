import Basics
import SettingsAnalysis
import SettingsGraph

extension SettingsBundle {
  /// The one with most of this bundle's keys, else one in a `.bundle` folder of the same name.
  func mostSimilar(among others: [SettingsBundle]) -> SettingsBundle? {
    let ownKeys = Set(keyIndex.map(\.id.key))
    let ownName = location.displayPath.fileName
    let candidates = others.compactMap { other -> (bundle: SettingsBundle, sharedKeys: Int)? in
      let sharedKeys = other.keyIndex.count { ownKeys.contains($0.id.key) }
      let isNamesake = ownName.ends(with: ".bundle") && other.location.displayPath.fileName == ownName
      return sharedKeys > 0 || isNamesake ? (other, sharedKeys) : nil
    }
    return candidates.sorted(on: { -$0.sharedKeys }).first?.bundle
  }
}
