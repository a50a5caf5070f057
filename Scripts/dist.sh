#!/usr/bin/env bash
# Usage: Scripts/dist.sh BINARY
# Packs a binary that has the Swift runtime linked in, with the C libraries that it loads, into dist/.
set -euo pipefail
cd "$(dirname "$0")/.."
[ "$(uname -s)" = Linux ] || { echo "make dist packs for Linux only; use make install here" >&2 && exit 2; }
name="prefdoc-$("$1" --version | cut -d' ' -f2)-linux-$(uname -m)"
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
top=$stage/$name
mkdir -p "$top/bin" "$top/lib/prefdoc" "$top/share/doc/prefdoc/licenses" dist

install -s "$1" "$top/bin/prefdoc"
# The C and C++ runtimes stay the system's own: they must match its loader.
ldd "$1" | awk '$3 ~ /^\// && $1 !~ /^lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+)\.so/ { print $3 }' | while read -r library; do
  cp -L "$library" "$top/lib/prefdoc/"
  package=$(dpkg -S "*/$(basename "$library")" 2>/dev/null | head -n 1 | cut -d: -f1) || true
  [ ! -f "/usr/share/doc/$package/copyright" ] || cp "/usr/share/doc/$package/copyright" "$top/share/doc/prefdoc/licenses/$package"
done
swift_license=$(dirname "$(realpath "$(command -v swift)")")/../share/swift/LICENSE.txt
[ ! -f "$swift_license" ] || cp "$swift_license" "$top/share/doc/prefdoc/licenses/swift"
cp -r README.md LICENSE docs "$top/share/doc/prefdoc/"
tar -C "$stage" -czf "dist/$name.tar.gz" "$name"
echo "Wrote dist/$name.tar.gz"
