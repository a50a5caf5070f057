import Basics
import SourceCode

extension Screens {
  /// Reads the screens from the view named `top`, else from the one that looks most like the app's settings.
  ///
  /// Nil if there is no such view. It needs a large stack.
  package init?(in files: [SourceFile], top: String?) {
    let interpreter = Interpreter(SwiftIndex(files))
    // The values hold the index's types and members, which do not hold the index.
    defer { withExtendedLifetime(interpreter) {} }
    let search = TopViewSearch(interpreter: interpreter, switches: RouteSwitches(interpreter))
    let candidates = top == nil ? TopViewSearch.candidates(with: interpreter) : []
    guard top != nil || !candidates.isEmpty else { return nil }

    interpreter.registeredValues = interpreter.findRegisteredValues()
    guard let walk = top.map(search.walk(fromViewNamed:)) ?? search.walk(fromBestOf: candidates) else { return nil }
    self = Self.screens(in: walk)
  }

  /// Those of all views that the files declare.
  package static func viewNames(in files: [SourceFile]) -> [String] {
    let interpreter = Interpreter(SwiftIndex(files))
    return interpreter.index.types.filter { type in type.kind == .struct && interpreter.isView(type) }.map(\.name)
      .distinct()
  }

  private static func screens(in walk: ScreenWalk) -> Screens {
    let names = Self.names(in: walk)
    var conditions = RowConditions()
    for (number, name) in names.sorted(on: \.key) {
      for (row, found) in walk.drafts[number].settings.sorted(on: \.key) { conditions.add(found, inRow: row, of: name) }
    }
    let openedByRows = Set(walk.keptDrafts.flatMap(\.openedByRow.values))
    var presenters: [Int: String] = [:]
    for number in walk.kept {
      for presented in walk.drafts[number].presented where presented != 0 && !openedByRows.contains(presented) {
        presenters[presented] = presenters[presented] ?? names[number]
      }
    }

    let all = walk.kept.map { number in
      let draft = walk.drafts[number]
      let name = names[number] ?? draft.view
      let rows = draft.rows.enumerated().map { index, drafted in
        var row = drafted.row
        row.conditions = conditions.conditions(for: drafted.condition, ofRow: index, on: name)
        if let opened = draft.openedByRow[index].flatMap({ number in names[number] }) {
          row.destination = .screen(opened)
        }
        if row.title == nil, row.kind == .button(isDestructive: false) { row.kind = .standIn }
        return row
      }
      return Screen(
        name: name, view: draft.view, place: draft.place, title: draft.page.title, rows: rows,
        presenter: presenters[number])
    }
    let cutOff = walk.keptDrafts.flatMap(\.rows).filter(\.isCutOff).map(\.row).distinct(by: \.viewName)
    let warnings = cutOff.map { row in
      let message = "\(row.viewName) is recursive or too large, so it is shown as a placeholder"
      return Diagnostic(message, kind: .limit, severity: .warning, at: row.place)
    }
    return Screens(all: all, warnings: warnings)
  }

  /// By the numbers of the screens that are kept.
  private static func names(in walk: ScreenWalk) -> [Int: String] {
    let countsByView = Dictionary(grouping: walk.keptDrafts.filter { draft in !draft.isInline }, by: \.view).mapValues(
      \.count)
    var names: [Int: String] = [:]
    var counts: [String: Int] = [:]
    for number in walk.kept {
      let draft = walk.drafts[number]
      var name = draft.view
      if number != 0, draft.isInline || countsByView[draft.view] != 1 {
        let words = (draft.page.title ?? draft.opener?.title)?.sourceWords ?? []
        name = ([name] + words.suffix(4)).joined(separator: "-")
      }
      let count = counts[name.lowercased(), default: 0] + 1
      counts[name.lowercased()] = count
      names[number] = count == 1 ? name : "\(name)--\(count)"
    }
    return names
  }
}

extension ScreenText {
  /// The words of its key, which no translation changes.
  fileprivate var sourceWords: [String] {
    (lookups.first?.keySpelling ?? verbatim)?.words ?? []
  }
}
