import Testing

@testable import SettingsAnalysis

@Test(arguments: [
  ("One year", "One Year"), ("Wi-Fi", "WiFi"), ("Recieve all", "Receive all"), ("30 s", "30s."),
  ("KEEP_ALL", "Keep all"),
])
func aRespellingKeepsTheMeaning(before: String, after: String) {
  #expect(Relabeling(value: .integer(1), before: before, after: after).isRespelling)
}

@Test(arguments: [
  ("Sort ascending", "Sort descending"), ("Encrypted connection", "Unencrypted connection"), ("Server A", "Server B"),
  ("1.5x", "15x"), ("-1 dB", "1 dB"), ("apple_maps", "google_maps"), ("Light", "Night"),
])
func aFewLettersCanChangeTheMeaning(before: String, after: String) {
  #expect(!Relabeling(value: .integer(1), before: before, after: after).isRespelling)
}
