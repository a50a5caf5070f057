#!/usr/bin/env bash
# Usage: Scripts/install-packages.sh build|static|test|lint|acceptance|bench...
# Installs the system packages that the jobs need and this machine lacks, with apt or Homebrew.
set -euo pipefail

apt="" brew="" casks=""
for job in "$@"; do
  case $job in
    build) apt+=" libarchive-dev libcmark-dev libexpat1-dev libyaml-dev zlib1g-dev" brew+=" libarchive cmark libyaml" ;;
    static) apt+=" libacl1-dev libbz2-dev liblz4-dev liblzma-dev libzstd-dev nettle-dev" ;;
    test)
      apt+=" chromium firefox-esr fonts-inter fonts-noto-core fonts-noto-cjk git python3-venv binutils xz-utils zsh fish"
      apt+=" chromium-headless-shell procps webkit2gtk-driver xvfb"
      brew+=" python fish"
      # Homebrew refuses to install an app over one that came another way.
      [ -d /Applications/Firefox.app ] || command -v firefox >/dev/null || casks+=" firefox"
      ;;
    lint)
      apt+=" eslint node-chalk node-js-yaml node-strip-ansi node-text-table node-typescript python3-venv shellcheck"
      brew+=" eslint typescript python shellcheck"
      ;;
    # Only on Linux: Homebrew refuses to have cmark-gfm beside cmark.
    acceptance) apt+=" cmark-gfm binutils git" ;;
    bench) apt+=" python3-venv hugo" brew+=" python hugo" ;;
    *) echo "unknown job: $job" >&2 && exit 2 ;;
  esac
done

missing=()
if command -v apt-get >/dev/null; then
  for package in $apt; do
    dpkg-query -W -f='${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || exit 0
  echo "Installing with apt: ${missing[*]}"
  run=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || run=(sudo "${run[@]}")
  "${run[@]}" apt-get update -qq
  "${run[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
elif command -v brew >/dev/null; then
  for package in $brew; do
    brew list --versions "$package" >/dev/null || missing+=("$package")
  done
  if [ ${#missing[@]} -gt 0 ]; then
    echo "Installing with Homebrew: ${missing[*]}"
    brew install "${missing[@]}"
  fi
  for cask in $casks; do
    brew install --cask "$cask"
  done
else
  echo "Neither apt nor Homebrew is here. Make sure that you have the equivalents of:$apt" >&2
fi
