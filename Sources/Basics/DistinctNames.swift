/// Hands out names that differ whatever their letter case. A repeat gets a counter, as in `color-2`.
package struct DistinctNames: Sendable {
  private var taken: Set<String> = []
  private var lastCounters: [String: Int] = [:]

  package init() {}

  package mutating func take(_ wanted: String) -> String {
    var name = wanted
    while !taken.insert(name.lowercased()).inserted {
      lastCounters[wanted, default: 1] += 1
      name = "\(wanted)-\(lastCounters[wanted, default: 1])"
    }
    return name
  }
}
