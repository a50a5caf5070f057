import PropertyLists
import SettingsGraph
import TestSupport
import Testing

private let fromNineToFourteen = Condition.coreFoundation(from: 1240, to: 1751.108, includesUpper: false)
private let afterAllThatIsKnown = Condition.coreFoundation(from: 2500, to: nil, includesUpper: false)
private let upToFourteen = Condition.systemVersion(from: SystemVersion(text: "9.0"), to: SystemVersion(text: "14.0"))
private let gpsOrUnheardOf = Condition.anyOf([[.capability("gps")], [.capability("made-up")]])

private let answers: [(Condition, [String: Answer])] = [
  (.capability("camera"), ["iphone-2g": .yes, "ipod-touch-1g": .no, "simulator": .no, "iphone": .unknown]),
  (.capability("touch-id"), ["iphone": .no, "iphone-touch-id": .yes, "ipad": .unknown]),
  (.capabilityValue("ipad", ["0"]), ["iphone": .yes, "ipad": .no, "iphone-2g": .yes]),
  (gpsOrUnheardOf, ["iphone": .yes, "ipad": .unknown]),
  (fromNineToFourteen, ["iphone-2g": .no, "iphone-ios-12": .yes, "iphone-ios-14": .no]),
  (afterAllThatIsKnown, ["iphone-touch-id": .no, "iphone": .unknown]),
  (upToFourteen, ["iphone-ios-14": .yes, "iphone": .no]),
]

@Test(arguments: answers)
func devicesAnswerAsFarAsTheyAreKnown(condition: Condition, expected: [String: Answer]) throws {
  for (id, answer) in expected {
    let device = try #require(Device.builtIn.first { $0.id == id })
    #expect(device.answer(condition) == answer, "\(id)")
  }
}
