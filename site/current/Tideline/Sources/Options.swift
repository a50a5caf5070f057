import SwiftUI

enum Key: String {
  case tideAlerts = "tide_alerts"
  case units
  case forecastDays = "forecast_days"
  case shallowsHaptics = "shallow_haptics"
  case hornVolume = "horn_volume"
  case chartStyle = "chart_style"
  case depthLines = "depth_lines"
  case launchCount = "launch_count"
}

struct Options {
  private let defaults = UserDefaults.standard

  var alertsOfTides: Bool { flag(.tideAlerts) }
  var tapsInShallows: Bool { flag(.shallowsHaptics) }
  var drawsDepthLines: Bool { flag(.depthLines) }
  var isMetric: Bool { defaults.string(forKey: Key.units.rawValue) == "metric" }
  var forecastDays: Int { defaults.integer(forKey: Key.forecastDays.rawValue) }
  var hornVolume: Double { defaults.double(forKey: Key.hornVolume.rawValue) }
  var chartStyle: String { defaults.string(forKey: Key.chartStyle.rawValue) ?? "paper" }
  var launchCount: Int { defaults.integer(forKey: Key.launchCount.rawValue) }

  private func flag(_ key: Key) -> Bool {
    defaults.bool(forKey: key.rawValue)
  }
}

final class Voyage: ObservableObject {
  @AppStorage("sidebar_table") var showsTideTable = true
  @AppStorage("home_port") var homePort = ""
  @AppStorage("email") var email: String?
  @AppStorage("password") var password: String?
  @AppStorage("share_position") var sharesPosition = false
}
