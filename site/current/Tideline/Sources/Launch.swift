import UIKit

final class AppDelegate: UIResponder, UIApplicationDelegate {
  func application(
    _ application: UIApplication, didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
  ) -> Bool {
    let defaults = UserDefaults.standard
    defaults.register(defaults: [
      Key.tideAlerts.rawValue: true,
      Key.units.rawValue: "metric",
      Key.forecastDays.rawValue: 7,
      Key.hornVolume.rawValue: 0.6,
      Key.chartStyle.rawValue: "paper",
      Key.launchCount.rawValue: 0,
    ])
    defaults.set(Bundle.main.object(forInfoDictionaryKey: "CFBundleShortVersionString"), forKey: "version")
    return true
  }
}
