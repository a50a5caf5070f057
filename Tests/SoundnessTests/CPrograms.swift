/// Programs that store a computed value at launch, or read one with a fallback, through Core Foundation's functions.
struct CPrograms: ProgramWriter {
  static let fileName = "main.c"
  static let compilation = "clang -Wno-everything -DCHOSEN main.c -o programs"
  static let standIn = """
    #include <stdio.h>
    #include <string.h>
    #define CFSTR(text) text
    #define kCFPreferencesCurrentApplication ""
    #define MAX(left, right) ((left) > (right) ? (left) : (right))
    typedef unsigned char Small;
    static double stored;
    static int *remembered;
    static int spare;
    void CFPreferencesSetAppValue(const char *key, double value, const char *app) { stored = value; }
    double CFPreferencesGetAppIntegerValue(const char *key, const char *app, void *exists) { return stored; }
    int outside(int number) { return number % 3 != 0; }
    void mystery(int *number) { *number += 4; }
    void remember(int *number) { remembered = number; }
    void fire(void) { *remembered += 2; }
    """

  static func driver(ofPrograms numbers: Range<Int>) -> String {
    let runs = numbers.map { number in
      "stored = 0; remembered = &spare; init\(number)(); printf(\"%f\\n\", (double)heat\(number)());"
    }
    return "int main(void) {\n\(runs.joined(separator: "\n"))\nreturn 0;\n}"
  }

  static func program(number: Int, seed: Int) -> String {
    CPrograms(number: number, dice: Dice(seed: seed)).program
  }

  private let number: Int
  private let dice: Dice

  private let read = #"CFPreferencesGetAppIntegerValue(CFSTR("heat"), kCFPreferencesCurrentApplication, NULL)"#

  /// The attribute makes `init` run at launch on a device. Here the driver calls it again, on an empty store.
  private var program: String {
    let readsWithFallback = dice.number(in: 0...3) == 0
    return """
      #define SUM\(number) \(dice.pick(["\(literal) + 2", "(\(literal) + 2)", literal]))
      #define TWICE\(number)(x) \(dice.pick(["x * 2", "((x) * 2)", "(x * 2)"]))
      #define SET\(number)(variable, value) do { variable = value; } while (0)
      enum { Low\(number)\(dice.pick(["", " = 3", " = 1 << 2"])), Middle\(number), High\(number) = Middle\(number) + 5 };
      static const int base\(number) = \(dice.pick([literal, "2.75"]));
      static int level\(number) = \(literal);
      static void raise\(number)(void) { level\(number) = \(literal); }
      static int cut\(number)(\(dice.pick(["int", "double"])) value) { if (value > 6) return 1; return value * 2; }
      __attribute__((constructor)) static void init\(number)(void) {
        level\(number) = 1;
      \(readsWithFallback ? "" : launch)
      }
      static double heat\(number)(void) {
      \(readsWithFallback ? readWithFallback : "return \(read);")
      }
      """
  }

  private var launch: String {
    """
    int a = \(literal), b = \(literal);
    remember(&spare);
    \(dice.lines(1...3) { statement(depth: 2) })
    \(dice.pick(["", "", "", "if (\(condition)) "]))\
    CFPreferencesSetAppValue(CFSTR("heat"), \(expression), kCFPreferencesCurrentApplication);
    """
  }

  private var literal: String {
    dice.one(
      of: { "\(dice.number(in: 0...9))" }, { "\(dice.number(in: 1...9))" },
      { dice.pick(["010", "0b101", "0x1F", "3u", "7L", "'A'"]) })
  }

  private var operand: String {
    dice.one(
      of: { literal }, { "a" }, { "a" }, { "b" },
      {
        dice.pick([
          "SUM\(number)", "TWICE\(number)(a + 1)", "TWICE\(number)(b)", "Middle\(number)", "High\(number)",
          "base\(number)",
          "level\(number)", "cut\(number)(2.75)", "cut\(number)(a)", "(int)2.75", "(unsigned char)300", "(Small)2.75",
          "(_Bool)5", "!a", "(a > b)", "(int)(7 / 2 * 2.0)", "(a ?: 3)", "(b, 4)",
        ])
      })
  }

  private var expression: String {
    let symbols = ["+", "-", "*", "&", "|", "^", "==", "<", "&&", "||"]
    return dice.one(
      of: { operand }, { operand },
      { "(\(operand) \(dice.pick(symbols)) \(operand) \(dice.pick(symbols)) \(literal)) % 97" },
      { "\(operand) % 8 \(dice.pick(["<<", ">>", "/", "%"])) \(dice.number(in: 1...3)) + \(dice.number(in: 0...2))" },
      { "\(condition) ? \(operand) : \(operand)" })
  }

  private var condition: String {
    dice.one(
      of: { "outside(\(dice.number(in: 0...2)))" },
      { "a \(dice.pick(["<", ">", "==", "!=", "&"])) \(literal)" },
      { "b > \(literal) \(dice.pick(["&&", "||"])) (a = \(literal))" },
      { "!b" })
  }

  private func statement(depth: Int) -> String {
    guard depth > 0, dice.number(in: 0...2) > 0 else { return simpleStatement }
    let body = { dice.lines(1...2) { statement(depth: depth - 1) } }
    let label = "skip\(dice.number(in: 0...1_000_000))"
    return dice.one(
      of: { "if (\(condition)) \(simpleStatement)" },
      { "if (\(condition)) {\n\(body())\n} else {\n\(body())\n}" },
      { "if (\(condition)) if (\(condition)) a = 1; else b = 2;" },
      { "{\nint a = \(literal);\n\(body())\nremember(&spare);\n}" },
      { "for (int n = 0; n < \(dice.number(in: 0...3)); n++) {\n\(body())\n}" },
      { "for (int n = 0; n < 3; ++n) {\nif (\(condition)) \(dice.pick(["break", "continue"]));\na = (a + n) % 50;\n}" },
      { "do {\n\(body())\n} while (\(dice.pick(["0", "outside(0)"])));" },
      {
        "switch (a) {\ncase 1: ;\n\(body())\n\(dice.pick(["", "break;"]))\ndefault: ;\n\(body())\nbreak;\ncase 2: b = 5;\n}"
      },
      { "if (\(condition)) goto \(label);\n\(simpleStatement)\n\(label): ;" },
      { "{\nint *p = &a;\n\(body())\n*p = \(literal);\n}" },
      {
        "#if \(dice.pick(["defined(CHOSEN)", "OTHER", "1", "0"]))\n\(simpleStatement)\n#else\n\(simpleStatement)\n#endif"
      })
  }

  private var simpleStatement: String {
    let variable = dice.pick(["a", "b"])
    return dice.one(
      of: { "\(variable) = \(expression);" }, { "\(variable) = \(expression);" },
      { "\(variable) \(dice.pick(["+=", "-=", "%=", "|=", "^=", ">>="])) \(dice.number(in: 1...5));" },
      { "SET\(number)(\(variable), \(operand));" },
      {
        dice.pick([
          "a++;", "--b;", "a = b++;", "a = 2.75;", "a = 1, b = 2;", "a = b = 3;", "mystery(&b);", "raise\(number)();",
          "level\(number) = a;", "SET\(number)(level\(number), 8);",
          "{ remember(&a); a = 1; fire(); remember(&spare); }",
        ])
      })
  }

  private var readWithFallback: String {
    let test = { dice.pick(["!heat", "heat == 0", "heat < 1", "heat > 0", "heat"]) }
    let steps = dice.lines(0...2) {
      dice.one(
        of: { "if (\(test())) heat = \(literal);" },
        { "if (\(test())) return \(literal);" },
        { "heat = \(test()) ? heat : \(literal);" },
        { "heat = heat ?: \(literal);" },
        { "switch (heat) { case 0: heat = \(literal); }" },
        { dice.pick(["heat = MAX(heat, 4);", "mystery(&heat);", "if (outside(1)) heat = 7;"]) })
    }
    return "int heat = \(read);\n\(steps)\nreturn heat;"
  }
}
