import Foundation

func fire(with defaults: UserDefaults) {
  defaults.register(defaults: ["alarm": false, "glaze": "celadon", "firings": 0])
  print(defaults.bool(forKey: "alarm"))
  print(defaults.bool(forKey: "fan"))
  print(defaults.bool(forKey: "cooldown"))
  print(defaults.string(forKey: "glaze") ?? "")
  print(defaults.string(forKey: "cone") ?? "6")
  print(defaults.string(forKey: "cone") ?? "10")
}
