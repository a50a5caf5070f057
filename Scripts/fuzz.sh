#!/usr/bin/env bash
# Usage: Scripts/fuzz.sh SECONDS [TARGET...]
# Runs each libFuzzer target. An input that crashes or hangs is left in .build/fuzz.
set -euo pipefail
cd "$(dirname "$0")/.."
seconds=$1
shift
[ $# -gt 0 ] || set -- xml binary openstep strings png lexer xcconfig csv editor
work=.build/fuzz
sources=(Sources/Basics/*.swift Sources/Basics/*/*.swift Sources/PropertyLists/*.swift
  Sources/PropertyLists/*/*.swift Sources/Translating/Deliveries/*.swift
  Sources/SettingsAnalysis/Review/SentText.swift
  Sources/SettingsReader/Images/PNG*.swift Sources/SystemCalls/Platform.swift Sources/SourceCode/*.swift
  Sources/SourceCode/*/*.swift Sources/SourceCode/*/*/*.swift
  Sources/BuildSystems/Settings/{Assignment,BuildSettings,Expansion,SettingOperator}.swift
  Sources/BuildSystems/Settings/XCConfig*.swift Tests/Fuzz/Targets.swift)

# SwiftPM would link a main function of its own, so the sources are compiled here, as one module.
if [ ! -x $work/fuzzer ] || [ -n "$(find "${sources[@]}" -newer $work/fuzzer)" ]; then
  rm -rf $work/sources
  mkdir -p $work/sources
  for file in "${sources[@]}"; do
    sed -E 's/^import (Basics|PropertyLists|SettingsAnalysis)$//' "$file" >"$work/sources/${file//\//-}"
  done
  (cd $work && swiftc -O -g -wmo -parse-as-library -package-name prefdoc -sanitize=fuzzer,address \
    -I ../../Sources/CPrefdocZlib -I ../../Sources/CPrefdocExpat sources/*.swift -o fuzzer)
  python3 Tests/Fuzz/seeds.py $work/corpus
fi

for target in "$@"; do
  PREFDOC_FUZZ_TARGET=$target $work/fuzzer -max_total_time="$seconds" -timeout=5 -max_len=4096 -verbosity=0 \
    -print_final_stats=1 -detect_leaks=0 -artifact_prefix="$work/$target-" "$work/corpus/$target"
done
