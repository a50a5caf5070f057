import Basics

/// " (did you mean X?)", or nothing.
func suggestion(for name: String, among candidates: some Sequence<String>) -> String {
  suggestion(nearestName(to: name, among: candidates))
}

func suggestion(_ nearest: String?) -> String {
  nearest.map { " (did you mean \($0)?)" } ?? ""
}
