#!/usr/bin/env bash
# Usage: Scripts/dist.sh BINARY
# Packs the binary into dist/, with the manual and the licenses of its libraries, so that it runs without other packages.
set -euo pipefail
cd "$(dirname "$0")/.."
binary=$1

case $(uname -s) in
  Darwin) system=macos ;;
  Linux) system=linux ;;
  *) echo "make dist works on Linux and macOS. Use make install here." >&2 && exit 2 ;;
esac
if [ "$system" = linux ] && ldd "$binary" >/dev/null 2>&1; then
  echo "On Linux, make dist packs a static binary, which is built on Debian or Ubuntu. Use make install here." >&2
  exit 2
fi

copy_debian_licenses() {
  local linked="libacl1-dev libarchive-dev libbz2-dev libc6-dev libcmark-dev libexpat1-dev liblz4-dev liblzma-dev
    libyaml-dev libzstd-dev nettle-dev zlib1g-dev"
  for package in $linked; do
    [ ! -f "/usr/share/doc/$package/copyright" ] || cp "/usr/share/doc/$package/copyright" "$licenses/${package%-dev}"
  done
  swift_license=$(dirname "$(realpath "$(command -v swift)")")/../share/swift/LICENSE.txt
  [ ! -f "$swift_license" ] || cp "$swift_license" "$licenses/swift"
}

name="prefdoc-$("$binary" --version | cut -d' ' -f2)-$system-$(uname -m)"
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
top=$stage/$name
licenses=$top/share/doc/prefdoc/licenses
mkdir -p "$top/bin" "$licenses" dist

install -s "$binary" "$top/bin/prefdoc"
if [ "$system" = macos ]; then
  Scripts/bundle-libraries.sh "$top" "$licenses"
else
  copy_debian_licenses
fi
"$top/bin/prefdoc" --version >/dev/null
cp -R README.md LICENSE docs "$top/share/doc/prefdoc/"
# Apple's tar would add each file's extended attributes, both as headers and as "._" files.
COPYFILE_DISABLE=1 tar --no-xattrs -C "$stage" -czf "dist/$name.tar.gz" "$name"
echo "Wrote dist/$name.tar.gz"
