"""Writes a few valid inputs for each fuzz target into the folder named."""

import datetime
import plistlib
import struct
import sys
import zlib
from pathlib import Path

VALUE = {"a": [1, -2.5, True, "é<&", b"\0\1", datetime.datetime(2020, 2, 29)], "b": {"c": 2**63}}
TABLE = '/* c */ "a" = "b\\n\\U00e9\\351";\nc = d; // e\n"f";\n'
SHOWCASE = Path(__file__).parents[2] / "site/current"
SOURCES = [path.read_bytes() for pattern in ("*.swift", "*.m", "*.x") for path in sorted(SHOWCASE.rglob(pattern))]
DIRECTIVES = """#if os(iOS) && !defined(A)
#define K(a) (prefs[@#a] ? [prefs[@"glow"] boolValue] : 1)
#else
enum E: Int { case k = 2, b }
func f(_ k: String = "\\(#"a"#)") { for a in [1] where a > 0 { guard let v = d["k"] else { return } } }
#endif
"""
VIEWS = [
    """struct Top: View {
  @AppStorage("a") var a = R.x; @State var b = false; @Default(.k) var k
  var body: some View { Form { Section("S \\(1 + 2)") {
    Picker("P", selection: $a) { ForEach(R.allCases.filter { $0 != .y }) { Text($0.t).tag($0) } }
    if a == .x, #available(iOS 18, *) { Toggle("T", isOn: Binding { !k } set: { k = !$0 }) }
    HStack { Text("H"); Slider(value: $k, in: 0...9, step: 2) }
  } }.navigationTitle(#"N"#) }
}
enum R: Int, CaseIterable { case x, y = 4; var t: String { switch self { case .x: "X".l; default: L10n.y } } }
extension String { var l: String { NSLocalizedString(self, comment: "") } }
extension Defaults.Keys { static let k = Key<Bool>("k", default: true) }
""",
    """struct Top: View {
  @State var m = M(); @State var r: Route?
  var body: some View { List { Card("C") { Button("B") { r = .a(2) } }; NavigationLink("L", value: Route.a(1)) }
    .sheet(item: $r) { switch $0 { case let .a(n): Sub(v: $m.o.v, n: (n, [1: 2])) } }.framed() }
}
enum Route { case a(Int) }
struct O: Codable { var v = 1 }
class M { @W("w") var o = O() { didSet { for i in stride(from: 0, to: 4, by: 2) { f(&i) } } } }
@propertyWrapper struct W<T> { let k: String; var d: T
  init(wrappedValue: T, _ k: String) { self.k = k; d = wrappedValue }
  var wrappedValue: T { get { d } set { UserDefaults.standard.set(try? JSONEncoder().encode(newValue), forKey: k) } } }
struct Sub: View { @Binding var v: Int; let n: (a: Int, b: [Int: Int])
  var body: some View { Form { Stepper(String(format: "%d", n.a), value: $v) } } }
struct Card<C: View>: View { let t: String; let c: C
  init(_ t: String, @ViewBuilder c: () -> C) { self.t = t; self.c = c() }
  var body: some View { VStack { Text(t); c } } }
extension View { func framed() -> some View { guard x else { return self }; return padding() } }
""",
]
CATALOG = """{"sourceLanguage": "en", "strings": {"a %lld": {"shouldTranslate": true, "localizations": {
  "de": {"stringUnit": {"state": "new", "value": "%#@n@ %2$.1f %%"}, "substitutions": {"n": {"argNum": 1,
    "formatSpecifier": "lld", "variations": {"plural": {"one": {"stringUnit": {"value": "%arg"}}}}}}},
  "ru": {"variations": {"device": {"iphone": {"variations": {"plural": {"other": {"stringUnit": {"value": "%02d"}}}}}}}}
}}}}"""
CONFIGURATION = '#include? "A.xcconfig"\nA = a ${B:lower} // c\nB[sdk=iphoneos*] = $(inherited) $(C_$(A):default=d);\n'
SPEC = "name: A\ninclude: [b.yml]\nx: &x {a: 1, b: [yes, ~]}\ntargets:\n  A:\n    <<: *x\n    script: |\n      c\n"
SCRIPT = """f() { cp -R "${A:-b}/$(dirname `pwd`)" 'c' 2>&1 | cat; }
if [ "$A" = b ] && ! f; then for x in *; do :; done; else case $A in a|b) exit;; esac; fi
cat <<-END >"$((1 + 2))"
\t$A
END
"""
TEMPLATE = """{{%join}}{{! c }}{{#.}}{{.}}{{{a.b}}}{{/.}}{{%end}}{{^a}}{{@on}}{{/a}}
{{=[ ]=}}[#a][>page][>*b][/a][={{ }}=]
{{@count.keys count=a}} {{<@text.label}}{{$label}}<b>{{/label}}{{/@text.label}}
{{#a}}{{<page}}{{$b}}c{{/b}}{{/page}}{{/a}}
"""
WORDS = '"count.keys#one" = "{count} k";\n"count.keys#other" = "{count} ks";\n"step.choose" = "{choice} {title}";\n'
XLIFF = [
    """<xliff version="1.2"><file original="en.lproj/Root.strings" source-language="en" target-language="de"><body>
<trans-unit id="a" xml:space="preserve"><source>a <x id="1" equiv-text="%d"/></source>
<target state="translated"><mrk>b</mrk>&#10;</target><note>c</note></trans-unit></body></file></xliff>""",
    """<xliff version="2.0" srcLang="en" trgLang="de"><file id="f"><unit id="u" name="a"><originalData>
<data id="d">%d</data></originalData><segment state="final"><source>a<ph id="1" dataRef="d"/></source>
<target>b</target></segment></unit></file></xliff>""",
]


def chunk(name, content):
    return struct.pack(">I", len(content)) + name + content + struct.pack(">I", zlib.crc32(name + content))


def apple_png(interlace):
    header = struct.pack(">IIBBBBB", 3, 3, 8, 6, 0, 0, interlace)
    pixels = zlib.compress(bytes(n % 5 for n in range(80)), 0)[2:-4]
    return b"\x89PNG\r\n\x1a\n" + chunk(b"CgBI", bytes(4)) + chunk(b"IHDR", header) + chunk(b"IDAT", pixels)


SEEDS = {
    "xml": [plistlib.dumps(VALUE), b"<!DOCTYPE a [x]><plist><string><![CDATA[<]]>&#x41;</string><!-- --></plist>"],
    "binary": [plistlib.dumps(VALUE, fmt=plistlib.FMT_BINARY)],
    "openstep": [b"{ a = (1, \"b\\U0041\", <0f 1a>, ); /* c */ 'd' = { e = f; }; }", TABLE.encode()],
    "strings": [TABLE.encode(), TABLE.encode("utf-16"), plistlib.dumps({"a": "b"})],
    "png": [apple_png(0), apple_png(1)],
    "lexer": [*SOURCES, DIRECTIVES.encode()],
    "views": [source.encode() for source in VIEWS],
    "catalog": [CATALOG.encode()],
    "xcconfig": [CONFIGURATION.encode()],
    "json": [CATALOG.encode(), b"{a: [0x1F, +.5, 'b\\\n', -1e3,], /* c */ \"d\": \"\\ud83d\\ude00\", // e\n}"],
    "yaml": [SPEC.encode()],
    "shell": [SCRIPT.encode()],
    "template": [TEMPLATE.encode()],
    "words": [WORDS.encode()],
    "xliff": [text.encode() for text in XLIFF],
    "csv": [
        b'sep=;\r\nsource;language;translation\r\n"a ""b""";de;"\'-c\r\nd"\r\n',
        "source\tsuggestion\n".encode("utf-16"),
    ],
    "editor": [
        TABLE.encode() + b"edit",
        TABLE.encode("utf-16") + b"edit",
        b"{\n// a\na = b;\n\nc = (d);\n}edit",
        plistlib.dumps({"a": "b"}),
    ],
}

for target, seeds in SEEDS.items():
    folder = Path(sys.argv[1], target)
    folder.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds):
        (folder / f"seed-{number}").write_bytes(seed)
