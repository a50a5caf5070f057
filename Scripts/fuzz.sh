#!/usr/bin/env bash
# Usage: Scripts/fuzz.sh SECONDS [TARGET...]
# Runs each libFuzzer target. An input that crashes or hangs is left in .build/fuzz.
set -euo pipefail
cd "$(dirname "$0")/.."
seconds=$1
shift
[ $# -gt 0 ] ||
  set -- xml binary openstep strings png lexer views catalog xcconfig json yaml shell template words csv xliff editor
work=.build/fuzz
# Each after those that it imports.
modules=(Basics PropertyLists BuiltInFiles Phrasing MustacheEngine SourceCode SwiftViews BuildSystems SettingsGraph)
sources=(Sources/Translating/Deliveries/*.swift Sources/SettingsAnalysis/Review/SentText.swift
  Sources/SettingsReader/AppTexts/{AppTable,StringCatalog,TableText}.swift Sources/SettingsReader/Images/PNG*.swift
  Sources/SystemCalls/Platform.swift Tests/Fuzz/Targets.swift)
compile=(swiftc -O -g -wmo -parse-as-library -package-name prefdoc -enable-bare-slash-regex "-sanitize=fuzzer,address"
  -I "$PWD/$work/modules" -I "$PWD/Sources/CPrefdocZlib" -I "$PWD/Sources/CPrefdocExpat" -I "$PWD/Sources/CPrefdocYAML")

# SwiftPM would link a main function of its own, so the sources are compiled here: some whole targets, and then a few
# files of others as one module.
if [ ! -x $work/fuzzer ] || [ -n "$(find "${modules[@]/#/Sources/}" "${sources[@]}" -newer $work/fuzzer)" ]; then
  # For the source that the package's plugins generate.
  swift build --target Phrasing --scratch-path $work/package
  rm -rf $work/sources $work/modules
  mkdir -p $work/sources $work/modules
  for module in "${modules[@]}"; do
    find "Sources/$module" $work/package/plugins/outputs -name '*.swift' \
      \( -path "Sources/*" -o -path "*/$module/destination/*" \) -exec "${compile[@]}" -enable-testing \
      -module-name "$module" -emit-module -emit-module-path "$work/modules/$module.swiftmodule" -c \
      -o "$work/modules/$module.o" {} +
  done
  for file in "${sources[@]}"; do
    sed -E 's/^import SettingsAnalysis$//' "$file" >"$work/sources/${file//\//-}"
  done
  # The compiler leaves files in the folder where it runs.
  (cd $work && "${compile[@]}" sources/*.swift modules/*.o -o fuzzer)
  python3 Tests/Fuzz/seeds.py $work/corpus
fi

# The search for leaks does not see a global that points to its value with a tag, as an indirect enum does.
export ASAN_OPTIONS=detect_leaks=0
for target in "$@"; do
  PREFDOC_FUZZ_TARGET=$target $work/fuzzer -max_total_time="$seconds" -timeout=5 -max_len=4096 -verbosity=0 \
    -print_funcs=0 -print_final_stats=1 -artifact_prefix="$work/$target-" "$work/corpus/$target"
done
