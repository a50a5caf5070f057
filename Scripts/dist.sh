#!/usr/bin/env bash
# Usage: Scripts/dist.sh BINARY
# Packs a static binary into dist/, with the manual and the licenses of what is linked into it.
set -euo pipefail
cd "$(dirname "$0")/.."
if [ "$(uname -s)" != Linux ] || ldd "$1" >/dev/null 2>&1; then
  echo "make dist packs a static Linux binary, which is built on Debian or Ubuntu. Use make install here." >&2
  exit 2
fi
name="prefdoc-$("$1" --version | cut -d' ' -f2)-linux-$(uname -m)"
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
top=$stage/$name
licenses=$top/share/doc/prefdoc/licenses
mkdir -p "$top/bin" "$licenses" dist

install -s "$1" "$top/bin/prefdoc"
linked="libacl1-dev libarchive-dev libbz2-dev libc6-dev libcmark-dev libexpat1-dev liblz4-dev liblzma-dev libzstd-dev
  nettle-dev zlib1g-dev"
for package in $linked; do
  [ ! -f "/usr/share/doc/$package/copyright" ] || cp "/usr/share/doc/$package/copyright" "$licenses/${package%-dev}"
done
swift_license=$(dirname "$(realpath "$(command -v swift)")")/../share/swift/LICENSE.txt
[ ! -f "$swift_license" ] || cp "$swift_license" "$licenses/swift"
cp -r README.md LICENSE docs "$top/share/doc/prefdoc/"
tar -C "$stage" -czf "dist/$name.tar.gz" "$name"
echo "Wrote dist/$name.tar.gz"
