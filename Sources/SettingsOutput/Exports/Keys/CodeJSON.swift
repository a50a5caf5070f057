import Basics
import SettingsGraph

extension KeyCode {
  var json: JSON {
    let fresh: JSON = [
      "kind": fresh.kind.rawValue,
      "value": fresh.placedValue?.value,
      "file": fresh.place?.file,
      "line": fresh.place?.position?.line,
    ]
    return [
      "use": use.rawValue,
      "places": places.map {
        ["file": $0.place.file, "line": $0.place.position?.line, "access": $0.access.rawValue] as JSON
      },
      "fresh": fresh,
      "fallbacks": disagreeingFallbacks.map {
        ["value": $0.value, "file": $0.place.file, "line": $0.place.position?.line] as JSON
      },
    ]
  }
}

extension CodeOnlyKey {
  var json: JSON {
    [
      "store": id.store.kind.rawValue, "domain": id.store.domain, "key": id.key, "vendored": isVendored,
      "code": code.json,
    ]
  }
}
