#!/usr/bin/env bash
# Usage: Scripts/bundle-libraries.sh PREFIX LICENSES
# Makes PREFIX/bin/prefdoc run on a Mac without Homebrew: its libraries are copied to PREFIX/lib/prefdoc, and their
# licenses to the folder LICENSES. They cannot be linked in, because Homebrew has no static cmark.
set -euo pipefail
program=$1/bin/prefdoc
libraries=$1/lib/prefdoc
licenses=$2

# The libraries that a file loads and macOS does not have. For a library, otool lists the file's own name too.
foreign_libraries() {
  otool -L "$1" | awk 'NR > 1 && $1 !~ /^\/(usr\/lib|System\/Library)\// { print $1 }'
}

copy_licenses() {
  local keg=${1%/lib/*}
  local folder=$licenses/${keg##*/}
  mkdir -p "$folder"
  find "$keg/" -maxdepth 1 -type f \( -name 'COPYING*' -o -iname 'LICENSE*' \) -exec cp {} "$folder" \;
}

# Points a file at copies of its libraries, which it reaches by the path `place`, and does the same for each copy.
use_copies() {
  local file=$1 place=$2 needed library name
  needed=$(foreign_libraries "$file")
  for library in $needed; do
    # Only an absolute path says which file to copy. The check below judges the others.
    [[ $library == /* ]] || continue
    name=${library##*/}
    if [ ! -f "$libraries/$name" ]; then
      install -m 755 "$library" "$libraries/$name"
      copy_licenses "$library"
      install_name_tool -id "@loader_path/$name" "$libraries/$name"
      use_copies "$libraries/$name" @loader_path
    fi
    install_name_tool -change "$library" "$place/$name" "$file"
  done
  # The changes break the signature, and Apple silicon runs nothing without one.
  codesign --force --sign - "$file"
}

check_self_contained() {
  local file=$1 needed library
  needed=$(foreign_libraries "$file")
  for library in $needed; do
    if [[ $library != @loader_path/* || ! -f $(dirname "$file")/${library#@loader_path/} ]]; then
      echo "${file##*/} needs $library, which is neither in macOS nor in the archive." >&2
      exit 1
    fi
  done
}

mkdir -p "$libraries"
use_copies "$program" @loader_path/../lib/prefdoc
shopt -s nullglob
for packed in "$program" "$libraries"/*; do
  check_self_contained "$packed"
done
