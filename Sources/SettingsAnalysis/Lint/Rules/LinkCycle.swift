import Basics
import SettingsGraph

extension LintRule {
  static let linkCycle = LintRule(
    name: "link-cycle", severity: .warning,
    summary: "A row opens a page that leads back to the row’s own page. Guessed links do not count.",
    effect: "The user can tap deeper without end.",
    fix: "Remove the row that leads back."
  ) { context in
    let bundle = context.bundle
    func links(from page: PageID) -> [RowPlace] {
      bundle.pages[page].files.flatMap(bundle.places).filter { bundle[$0].link?.evidence?.isGuess == false }.reversed()
    }
    var (faults, seen, open) = ([Fault](), Set<PageID>(), Set<PageID>())
    for start in bundle.pages.indices where seen.insert(start).inserted {
      var stack = [(page: start, links: links(from: start))]
      open.insert(start)
      while let page = stack.last?.page {
        guard let place = stack[stack.count - 1].links.popLast(), let target = bundle[place].link?.page else {
          open.remove(page)
          stack.removeLast()
          continue
        }
        if open.contains(target) {
          let item = context.row(at: place)
          faults.append(
            item.fault("\(item.name) leads back to the page \(bundle.pages[target].name.quoted)", at: "File"))
        } else if seen.insert(target).inserted {
          open.insert(target)
          stack.append((target, links(from: target)))
        }
      }
    }
    return faults
  }
}
