import SettingsGraph

extension SettingsBundle {
  /// Changes every row, nested ones included.
  mutating func updateRows(_ update: (inout Row, FileID) -> Void) {
    for file in files.indices {
      for index in files[file].rows.indices {
        update(&files[file].rows[index], file)
        for inner in files[file].rows[index].nested.indices { update(&files[file].rows[index].nested[inner], file) }
      }
    }
  }

  /// The starting files, and those that links lead to while `passes` holds.
  func files(reachedFrom start: [FileID], passes: (FileID) -> Bool = { _ in true }) -> Set<FileID> {
    var (reached, queue) = (Set(start), start)
    while let file = queue.popLast() {
      for next in files[file].rows.flatMap(\.openedPages).flatMap({ pages[$0].files }) where passes(next) {
        if reached.insert(next).inserted { queue.append(next) }
      }
    }
    return reached
  }
}
