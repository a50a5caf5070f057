import Basics
import SettingsGraph

/// Which devices show which rows, with the routes to each page taken into account.
package struct Availability: Sendable {
  package let devices: [Device]
  private let bundle: SettingsBundle
  /// For each page, one answer for each device: whether some route leads to it.
  package private(set) var reach: [[Answer]]
  /// For each page, the conditions that every route to it has.
  package private(set) var inherited: [[Condition]]

  /// The pages that the first one leads to come before all others.
  private let linkedCount: Int

  package init(_ bundle: SettingsBundle, devices: [Device] = Device.builtIn) {
    (self.bundle, self.devices) = (bundle, devices)
    reach = bundle.pages.map { page in devices.map { _ in page.parent == nil ? .yes : .no } }
    inherited = bundle.pages.map { _ in [] }
    linkedCount = bundle.pages.dropFirst().firstIndex { $0.parent == nil } ?? bundle.pages.count
    for (page, parent) in bundle.pages.map(\.parent).enumerated() {
      // The cap keeps a long chain of conditional pages from growing every page below it.
      inherited[page] = parent.map { Array(conditions(of: $0).suffix(12)) } ?? []
    }
    // Answers only rise and shared conditions only shrink, so this ends whatever the cycles.
    var pending = Array(bundle.pages.indices.reversed())
    while let page = pending.popLast() {
      for place in bundle.pages[page].files.flatMap(bundle.places) {
        for child in bundle[place].openedPages where bundle.pages[child].parent != nil {
          let route = conditions(of: place)
          let (better, shared) = (
            zip(reach[child], answers(for: place)).map(max), inherited[child].filter(route.contains)
          )
          guard better != reach[child] || shared.count < inherited[child].count else { continue }
          (reach[child], inherited[child]) = (better, shared)
          pending.append(child)
        }
      }
    }
  }

  /// The conditions on the way to the row, those of its file, and its own.
  package func conditions(of place: RowPlace) -> [Condition] {
    let file = bundle.files[place.file]
    return (inherited[file.page] + (file.condition.map { [$0] } ?? []) + bundle[place].conditions).distinct()
  }

  package func answers(forFile file: FileID) -> [Answer] {
    let answers = reach[bundle.files[file].page]
    guard let condition = bundle.files[file].condition else { return answers }
    return zip(answers, devices).map { min($0, $1.answer(condition)) }
  }

  package func answers(for place: RowPlace) -> [Answer] {
    let (answers, conditions) = (answers(forFile: place.file), bundle[place].conditions)
    return conditions.isEmpty ? answers : zip(answers, devices).map { min($0, $1.answer(conditions)) }
  }

  /// Whether a device shows any of the rows.
  package func answers(forAny places: [RowPlace]) -> [Answer] {
    places.reduce(devices.map { _ in .no }) { zip($0, answers(for: $1)).map(max) }
  }

  /// Whether no link from the first page leads to any of the rows. In a preference bundle, code may.
  package func isCutOff(_ places: [RowPlace]) -> Bool {
    bundle.root != nil
      && places.allSatisfy { place in
        let file = bundle.files[place.file]
        return file.dialect == .settings && file.page >= linkedCount
      }
  }

  /// In words, what all of the rows need. Where they differ, each alternative is given.
  package func words(forAny places: [RowPlace]) -> [String] {
    let each = places.map(conditions)
    guard each.count > 1 else { return each.joined().map(\.words) }
    let shared = each[0].filter { condition in each.allSatisfy { $0.contains(condition) } }
    guard shared.isEmpty, answers(forAny: places).contains(where: { $0 != .yes }) else { return shared.map(\.words) }
    return [Condition.anyOf(each.distinct()).words]
  }
}
