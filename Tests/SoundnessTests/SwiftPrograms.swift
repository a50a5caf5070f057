/// Programs that register a computed value, store one at launch, or read one with a fallback.
struct SwiftPrograms: ProgramWriter {
  static let fileName = "main.swift"
  static let compilation = "swiftc -swift-version 5 -Onone -suppress-warnings -D CHOSEN main.swift -o programs"
  static let standIn = """
    final class UserDefaults {
      static var standard = UserDefaults()
      var stored: [String: Any] = [:]
      var registered: [String: Any] = [:]
      func register(defaults: [String: Any]) { registered.merge(defaults) { $1 } }
      func set(_ value: Any?, forKey key: String) { stored[key] = value }
      func removeObject(forKey key: String) { stored[key] = nil }
      func object(forKey key: String) -> Any? { stored[key] ?? registered[key] }
      func string(forKey key: String) -> String? { object(forKey: key).map { "\\($0)" } }
      func integer(forKey key: String) -> Int { object(forKey: key) as? Int ?? 0 }
      func bool(forKey key: String) -> Bool { object(forKey: key) as? Bool ?? false }
    }
    struct Failure: Error {}
    var kept: [() -> Void] = []
    func outside(_ number: Int) -> Bool { number % 3 != 0 }
    func mystery(_ number: inout Int) { number += 4 }
    func mystery(_ values: inout [String: Int]) { values["heat"] = 41 }
    func callNow(_ work: () -> Void) { work() }
    func keep(_ work: @escaping () -> Void) { kept.append(work) }
    func fire() { let all = kept; kept = []; for work in all { work() } }
    func risk(_ number: Int) throws { if outside(number) { throw Failure() } }
    func maybe<Object>(_ object: Object) -> Object? { nil }
    func orElse(_ value: Int?, _ other: Int) -> Int { value ?? other }
    extension Int { func atLeast(_ bound: Int) -> Int { Swift.max(self, bound) } }
    infix operator <~: AssignmentPrecedence
    func <~ (target: inout Int, value: Int) { target = value + 1 }
    """

  static func driver(ofPrograms numbers: Range<Int>) -> String {
    let runs = numbers.map { number in
      "UserDefaults.standard = UserDefaults(); kept = []; do { let app = App\(number)(); "
        + "app.application(0, didFinishLaunchingWithOptions: 0); print(app.heat()) }"
    }
    return runs.joined(separator: "\n")
  }

  static func program(number: Int, seed: Int) -> String {
    SwiftPrograms(number: number, dice: Dice(seed: seed)).program
  }

  private let number: Int
  private let dice: Dice

  private var program: String {
    let readsWithFallback = dice.number(in: 0...2) == 0
    return """
      enum Level\(number): Int { case low\(dice.pick(["", " = 2", " = -1"])), middle, high = \(dice.number(in: 5...9))
        var weight: Int { switch self { case .low: \(literal); case .middle: \(literal); default: \(literal) } }
      }
      struct Pair\(number) { let first: Int; var second = \(literal) }
      struct Checked\(number) { let value: Int; init?(_ value: Int) { self.value = value; if value > 4 { return nil } } }
      let base\(number) = \(literal)
      enum Shared\(number) { static var level = \(literal) }
      final class App\(number) {
        var own = \(literal)
        func bump(_ number: inout Int) { number += \(literal) }
        func tune(_ values: inout [String: Int]) { values["heat"] = \(literal) }
        func risky() throws -> Int { own = 2; try risk(\(dice.number(in: 0...1))); own = 6; return 3 }
        func raise() { own = \(literal)\(dice.pick(["", "; Shared\(number).level += 1"])) }
        func twice(_ number: Int, plus extra: Int = \(literal)) -> Int { if number > 6 { return extra }; return number * 2 }
        func application(_ app: Int, didFinishLaunchingWithOptions options: Int) {
          let defaults = UserDefaults.standard
      \(readsWithFallback ? "" : launch)
        }
        func heat() -> Int {
          let defaults = UserDefaults.standard
      \(readsWithFallback ? readWithFallback : #"return defaults.integer(forKey: "heat")"#)
        }
      }
      """
  }

  private var launch: String {
    """
    var a = \(literal), b = \(literal)
    var values = ["heat": \(literal)]
    \(dice.lines(1...3) { statement(depth: 2) })
    \(supply)
    """
  }

  private var supply: String {
    let register = { #"defaults.register(defaults: ["heat": \#(expression)])"# }
    let set = { #"defaults.set(\#(expression), forKey: "heat")"# }
    return dice.one(
      of: register, register, register, set,
      { "defaults.register(defaults: values)" },
      { "defaults.register(defaults: values)" },
      { "if \(condition) { \(register()) }" },
      { "if \(condition) { if \(condition) { return } }\n\(set())" },
      { "\(register())\n\(set())" },
      { "\(set())\n" + #"defaults.removeObject(forKey: "heat")"# },
      { #"if defaults.object(forKey: "heat") == nil { \#(set()) }"# },
      { #"if !defaults.bool(forKey: "ran") { \#(set()) }"# },
      { #"defaults.set(true, forKey: "ran"); if !defaults.bool(forKey: "ran") { \#(set()) }"# },
      { "for (key, value) in values { defaults.set(value, forKey: key) }" },
      { "defer { \(register()) }\na = \(literal)" })
  }

  private var literal: String {
    dice.one(
      of: { "\(dice.number(in: 0...9))" }, { "\(dice.number(in: 1...9))" },
      { dice.pick(["010", "0o10", "0b101", "0x1F", "1_0"]) })
  }

  private var operand: String {
    dice.one(
      of: { literal }, { "a" }, { "a" }, { "b" },
      {
        dice.pick([
          "base\(number)", "Level\(number).middle.rawValue", "Level\(number).middle.weight", "Shared\(number).level",
          "own",
          "Pair\(number)(first: a).first", "Pair\(number)(first: 1, second: b).second", "Int(2.75)", "twice(a)",
          "twice(b, plus: 3)", #"(values["heat"] ?? 6)"#, "[a, b, 4][1]", "(a, b).0", #"(Int("7") ?? 2)"#,
          "((a as Any) as? Int ?? 1)", #"(("x" as Any) as? Int ?? 1)"#, "{ a + 1 }()", "((try? risky()) ?? 8)",
          "(Checked\(number)(a)?.value ?? 9)", "(maybe(self)?.twice(1) ?? 7)",
        ])
      })
  }

  private var expression: String {
    let symbols = ["+", "-", "*", "&", "|", "^"]
    return dice.one(
      of: { operand }, { operand },
      { "(\(operand) \(dice.pick(symbols)) \(operand) \(dice.pick(symbols)) \(literal)) % 97" },
      { "\(operand) \(dice.pick(["<<", ">>", "/", "%"])) \(dice.number(in: 1...3)) \(dice.pick(symbols)) \(literal)" },
      { "\(condition) ? \(operand) : \(operand)" })
  }

  private var condition: String {
    dice.one(
      of: { "outside(\(dice.number(in: 0...2)))" },
      { "a \(dice.pick(["<", ">", "==", "!="])) \(literal)" },
      { "b > \(literal) \(dice.pick(["&&", "||"])) a < \(literal)" },
      { "!(a > \(literal))" })
  }

  private func statement(depth: Int) -> String {
    guard depth > 0, dice.number(in: 0...2) > 0 else { return simpleStatement }
    let body = { dice.lines(1...2) { statement(depth: depth - 1) } }
    let jump = { "if \(condition) { \(dice.pick(["break", "continue"])) }" }
    return dice.one(
      of: { "if \(condition) {\n\(body())\n}" },
      { "if \(condition) {\n\(body())\n} else {\n\(body())\n}" },
      { "do {\nvar a = \(literal)\n\(body())\n}" },
      { "if var a = Int(\"\(dice.pick(["3", "x"]))\") {\n\(body())\n} else {\n\(body())\n}" },
      { "for _ in 0..<\(dice.number(in: 0...3)) {\n\(body())\n}" },
      { "for n in [1, 2, 3] {\n\(jump())\na = (a + n) % 50\n\(body())\n}" },
      { "do {\nvar n = 0\nwhile n < 3, \(condition) {\nn += 1\n\(body())\n}\n}" },
      { "repeat {\n\(body())\n} while outside(0)" },
      {
        "switch a {\ncase 0, 1:\n\(body())\n\(dice.pick(["", "fallthrough"]))\ncase 2...5:\n\(body())\ndefault:\n\(body())\n}"
      },
      { "switch b {\ncase \(literal):\n\(body())\ncase let n where n > 4:\na = n % 9\ndefault: break\n}" },
      { "do {\na = \(literal)\ntry risk(\(dice.number(in: 0...1)))\n\(body())\n} catch {\n\(body())\n}" },
      { "do {\ndefer { a = \(literal) }\n\(body())\n}" },
      { "callNow {\n\(simpleLocalStatement)\n}" },
      { "keep {\n\(simpleLocalStatement)\n}\n\(body())\nfire()" },
      { "do {\nfunc step() { \(simpleLocalStatement) }\n\(body())\nstep()\n}" },
      {
        "#if \(dice.pick(["CHOSEN", "OTHER", "true", "false"]))\n\(simpleStatement)\n#else\n\(simpleStatement)\n#endif"
      })
  }

  /// One that needs no `self` in a closure.
  private var simpleLocalStatement: String {
    dice.pick(["a = \(literal)", "b += 1", "a = b", #"values["heat"] = a"#])
  }

  private var simpleStatement: String {
    let variable = dice.pick(["a", "b"])
    return dice.one(
      // The plus sign keeps the compiler from refusing `a = a`.
      of: { "\(variable) = +(\(expression))" }, { "\(variable) = +(\(expression))" },
      { "\(variable) \(dice.pick(["+=", "-=", "%=", "|=", "^=", ">>=", "<~"])) \(dice.number(in: 1...5))" },
      { "\(variable) = if \(condition) { \(operand) } else { \(operand) }" },
      { "\(variable) = switch b { case 1: \(operand); case 2: \(operand); default: \(operand) }" },
      { #"values["heat"] = \#(expression)"# },
      { "own = +(\(operand))" },
      {
        dice.pick([
          "bump(&a)", "mystery(&b)", "swap(&a, &b)", "a.negate()", "raise()", "maybe(self)?.raise()",
          "_ = try? risky()", "for (_, n) in [\"x\": 1, \"y\": 1] { a += n }", "_ = 0; (a, b) = (b, a)",
          "tune(&values)",
          "mystery(&values)", #"values["heat"] = nil"#, #"values.removeValue(forKey: "heat")"#, "values.removeAll()",
          #"values.merge(["heat": a]) { $1 }"#, #"values.merge(["heat": b]) { old, _ in old }"#,
          #"values["heat", default: 2] += 1"#, #"values["heat"]? += 2"#, #"values["he" + "at"] = b"#,
          "values = values.mapValues { $0 + 1 }", "Shared\(number).level = a",
        ])
      })
  }

  /// What follows the read keeps its value, or puts a default in its place.
  private var readWithFallback: String {
    let optional = {
      dice.pick([
        #"(defaults.object(forKey: "heat") as? Int)"#, #"defaults.string(forKey: "heat").flatMap(Int.init)"#,
        #"defaults.string(forKey: "heat").flatMap({ Int($0) })"#, #"Int(defaults.string(forKey: "heat") ?? "")"#,
        #"(Level\#(number)(rawValue: defaults.integer(forKey: "heat"))?.rawValue)"#,
      ])
    }
    let plain = #"defaults.integer(forKey: "heat")"#
    let start = dice.one(
      of: { "var heat = \(optional()) ?? \(literal)" },
      { "var heat = \(optional()) ?? \(dice.pick(["0", "-1"]))" },
      { "var heat = \(plain)" }, { "var heat = \(plain)" },
      { "var heat = orElse(\(optional()), \(literal))" },
      { "var heat = \(literal)\nif let stored = \(optional()) { heat = stored }" },
      { "guard var heat = \(optional()) else { return \(literal) }" },
      { #"var heat = if defaults.object(forKey: "heat") == nil { \#(literal) } else { \#(plain) }"# },
      { #"var heat = defaults.object(forKey: "heat") != nil ? \#(plain) : \#(literal)"# },
      { "var heat = switch \(optional()) { case .some(let stored): stored; case .none: \(literal) }" },
      { "var heat = \(optional()).map { $0 } ?? \(literal)" })
    let test = { "heat \(dice.pick(["==", "<", "<=", ">", "!="])) \(dice.pick(["0", "0", "-1", "3"]))" }
    let steps = dice.lines(0...2) {
      dice.one(
        of: { "if \(test()) { heat = \(literal) }" },
        { "if \(test()) { return \(literal) }" },
        { "heat = \(test()) ? heat : \(literal)" },
        { "if outside(\(dice.number(in: 0...1))) { heat = \(literal) }" },
        { "switch heat { case 0: heat = \(literal)\ndefault: break }" },
        {
          dice.pick([
            "heat = max(heat, 4)", "heat = [heat, 6].max() ?? 0", "heat = heat.atLeast(5)", "mystery(&heat)",
            "callNow { heat = 7 }",
          ])
        })
    }
    return "\(start)\n\(steps)\nreturn heat"
  }
}
