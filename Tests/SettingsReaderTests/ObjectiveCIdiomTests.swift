import TestSupport
import Testing

private func inMethod(_ statements: String, before declarations: String = "") -> String {
  """
  \(declarations)
  @implementation Lamp
  - (id)run {
    NSUserDefaults *defaults = [NSUserDefaults standardUserDefaults];
    \(statements)
  }
  @end
  """
}

private let read = #"[self show:[defaults boolForKey:@"glow"]];"#

private let appIdioms = [
  Idiom("a macro", "yes unset", inMethod("[defaults boolForKey:kGlow];", before: ##"#define kGlow @"glow""##)),
  Idiom("only a definition", "no unset", #"extern NSString *const kGlow; NSString *const kGlow = @"glow";"#),
  Idiom(
    "strings side by side", "yes unset",
    inMethod(#"[defaults boolForKey:START @"ow"];"#, before: ##"#define START @"gl""##)),
  Idiom(
    "a format of literals", "yes unset", inMethod(#"[defaults boolForKey:[NSString stringWithFormat:@"gl%@", @"ow"]];"#)
  ),
  Idiom(
    "a format", "dynamic unknown", inMethod(#"[defaults boolForKey:[NSString stringWithFormat:@"glow%@", name]];"#)),
  Idiom(
    "a macro for the store", "yes unset",
    inMethod(#"[STORE boolForKey:@"glow"];"#, before: "#define STORE [NSUserDefaults standardUserDefaults]")),
  Idiom(
    "a store in a property", "yes unset",
    """
    @implementation Lamp
    - (id)init { _store = [NSUserDefaults standardUserDefaults]; return self; }
    - (BOOL)isOn { return [[self store] boolForKey:@"glow"]; }
    @end
    """),
  Idiom(
    "an enumerator", "yes 3",
    inMethod(#"[defaults registerDefaults:@{@"glow": @(ModeHigh)}];"# + read, before: "enum { ModeLow = 2, ModeHigh };")
  ),
  Idiom(
    "values before keys", "yes 0.5",
    inMethod(
      """
      [defaults registerDefaults:[NSDictionary dictionaryWithObjectsAndKeys:
        @"x", @"other", [NSNumber numberWithFloat:.5f], @"glow", nil]];
      \(read)
      """)),
  Idiom(
    "a mutable dictionary", "yes -1",
    inMethod(
      """
      NSMutableDictionary<NSString *, id> *all = [[NSMutableDictionary alloc] init];
      [all setObject:@-1 forKey:@"glow"];
      [defaults registerDefaults:all];
      \(read)
      """)),
  Idiom(
    "a dictionary that another method fills", "yes unknown",
    inMethod(
      "NSMutableDictionary *all = [NSMutableDictionary new]; [other fill:all]; [defaults registerDefaults:all];" + read)
  ),
  Idiom(
    "a test for nil", #"yes "warm""#,
    inMethod(#"NSString *tint = [defaults stringForKey:@"glow"]; if (!tint) tint = @"warm"; return tint;"#)),
  Idiom(
    "a test of the length", #"yes "warm""#,
    inMethod(#"NSString *tint = [defaults stringForKey:@"glow"]; return tint.length > 0 ? tint : @"warm";"#)),
  Idiom(
    "a method that is named like one of the store's", "yes unknown",
    inMethod("[defaults synchronize];")
      + #"@implementation Custom - (void)synchronize { [self boolForKey:@"glow"]; } @end"#),
  Idiom("a property that is only named alike", "no unset", "@interface Options\n@property BOOL glow;\n@end"),
  Idiom("?:", "yes 5", inMethod(#"level = (int)[defaults integerForKey:@"glow"] ?: 5;"#)),
  Idiom("a choice by the value", "yes unset", inMethod(#"level = [defaults boolForKey:@"glow"] ? 10 : 20;"#)),
  Idiom(
    "a write while unset", "yes true",
    inMethod(#"if ([defaults objectForKey:@"glow"] == nil) { [defaults setBool:YES forKey:@"glow"]; }"# + read)),
]

@Test(arguments: appIdioms)
func objectiveCIsUnderstood(idiom: Idiom) throws {
  let bundle = try readProject([
    "App/Settings.bundle/Root.plist": page(toggle("glow"), toggle("known")),
    "App/Known.swift": #"let known = UserDefaults.standard.bool(forKey: "known")"#,
    "App/Lamp.m": idiom.source,
  ])
  #expect(try bundle.codeSummary(of: "glow") == idiom.expected)
}

private func inLoader(_ statements: String, before declarations: String = "") -> String {
  """
  \(declarations)
  static void load() {
    NSDictionary *file = [NSDictionary dictionaryWithContentsOfFile:
      ROOT_PATH_NS(@"/var/mobile/Library/Preferences/com.example.tweak.plist")];
    \(statements)
  }
  %ctor { load(); }
  """
}

private let tweakIdioms = [
  Idiom("a subscript", "yes unset", inLoader(#"on = [file[@"glow"] boolValue];"#)),
  Idiom(
    "a ternary", "yes true",
    inLoader(#"on = [file objectForKey:@"glow"] ? [[file objectForKey:@"glow"] boolValue] : YES;"#)),
  Idiom("?: inside a message", "yes true", inLoader(#"on = [file[@"glow"] ?: @YES boolValue];"#)),
  Idiom(
    "a test of the file too", "yes 8", inLoader(#"level = (file && file[@"glow"]) ? [file[@"glow"] intValue] : 8;"#)),
  Idiom(
    "a global's first value", "yes true",
    inLoader(#"if (file) { on = file[@"glow"] ? [file[@"glow"] boolValue] : on; }"#, before: "static BOOL on = YES;")),
  Idiom(
    "a global that stays while the file is absent", "yes unknown",
    inLoader(#"if (file) { on = [file[@"glow"] boolValue]; }"#, before: "static BOOL on = YES;")),
  Idiom(
    "another value while the file is absent", "yes unknown",
    inLoader(#"if (file) { on = [file[@"glow"] boolValue]; } else { on = YES; }"#)),
  Idiom(
    "a macro", "yes true",
    inLoader(
      #"on = FLAG(@"glow", YES);"#, before: "#define FLAG(key, value) (file[key] ? [file[key] boolValue] : value)")),
  Idiom(
    "a macro that quotes its name", "yes true",
    inLoader(
      "FLAG(glow, YES);", before: "#define FLAG(name, value) name = file[@#name] ? [file[@#name] boolValue] : value;")),
  Idiom(
    "a function of the value", "yes 4",
    inLoader(
      #"level = number(file[@"glow"], 4);"#,
      before: "int number(id v, int other) { if (v) return [v intValue]; return other; }")),
  Idiom("a library's function of the value", "yes unknown", inLoader(##"tint = ParseColor(file[@"glow"], @"#fff");"##)),
  Idiom(
    "a labeled fallback", ##"yes "#000000""##,
    inLoader(##"tint = [Colors colorWithString:file[@"glow"] withFallback:@"#000000"];"##)),
  Idiom(
    "the file over a dictionary", "yes 6",
    inLoader(
      """
      NSMutableDictionary *all = [@{@"glow": @6} mutableCopy];
      [all addEntriesFromDictionary:file];
      level = [all[@"glow"] intValue];
      """)),
  Idiom(
    "a bad value that is mended", "yes 1.0",
    inLoader(
      #"id v = file[@"glow"]; if (v) { double s = [v doubleValue]; if (s < 0.1) s = 0.1; scale = s; }"#,
      before: "static double scale = 1;")),
  Idiom(
    "a test for a file", "yes unset",
    inLoader(#"if ([manager fileExistsAtPath:@"/off"]) {} else { on = [file[@"glow"] boolValue]; }"#)),
  Idiom(
    "a dictionary of defaults in a global", "yes true",
    """
    static NSDictionary *prefs, *initial;
    static BOOL flag(NSString *key) { return [(prefs[key] ?: initial[key]) boolValue]; }
    static void prepare() { initial = @{@"glow": @YES}; }
    static void run() { on = flag(@"glow"); }
    """),
  Idiom(
    "a macro that quotes through another", "yes 3",
    """
    #define QUOTED(x) #x
    #define LOAD(variable, key, other) do { id v = prefs[@QUOTED(key)]; variable = v ? [v intValue] : other; } while (0)
    static void run() { LOAD(level, glow, 3); }
    """),
  Idiom(
    "a registration under another name", "yes unknown",
    inLoader(
      """
      [[[HBPreferences alloc] initWithIdentifier:@"tweak"] registerDefaults:@{@"glow": @YES}];
      on = [file[@"glow"] boolValue];
      """)),
  Idiom(
    "Cephei", "yes true",
    """
    %ctor {
      HBPreferences *stored = [[HBPreferences alloc] initWithIdentifier:@"com.example.tweak"];
      [stored registerBool:&on default:YES forKey:@"glow"];
    }
    """),
  Idiom(
    "Core Foundation", "yes 2",
    """
    static int level() {
      id value = (__bridge_transfer id)CFPreferencesCopyAppValue(CFSTR("glow"), CFSTR("com.example.tweak"));
      return value ? [value intValue] : 2;
    }
    """),
  Idiom(
    "a domain of the user defaults", "yes true",
    """
    %hook Screen
    - (void)layout {
      NSNumber *value = (NSNumber *)[[NSUserDefaults standardUserDefaults] objectForKey:@"glow" inDomain:@"com.example.tweak"];
      on = (value) ? [value boolValue] : YES;
      %orig;
    }
    %end
    """),
]

@Test(arguments: tweakIdioms)
func aTweakIsUnderstood(idiom: Idiom) throws {
  let bundle = try readProject([
    "control": "Package: com.example.tweak\n",
    "Prefs/Resources/Root.plist": pane(switchCell("glow")),
    "Tweak.x": idiom.source,
  ])
  #expect(try bundle.codeSummary(of: "glow") == idiom.expected)
}
