#!/usr/bin/env bash
# Usage: Scripts/showcase-repository.sh FOLDER
# Makes the git repository that the manual works in: the showcase's app, with its earlier release under the tag v1.0.
set -euo pipefail
[ $# = 1 ] || { echo "Usage: $0 FOLDER" >&2 && exit 2; }
showcase=$(cd "$(dirname "$0")/../site" && pwd)
# This fails if the folder exists, so nothing of the user's is replaced.
mkdir "$1"
cd "$1"

commit() {
  local message=$1 date=$2T12:00:00Z
  git add --all
  GIT_AUTHOR_DATE=$date GIT_COMMITTER_DATE=$date git -c user.name=Showcase -c user.email=showcase@example.com \
    -c commit.gpgSign=false commit --quiet --message "$message"
}

git init --quiet
printf '%s\n' _site deliveries > .gitignore
cp -R "$showcase/deliveries" .
cp -R "$showcase/1.0/Tideline" .
commit "Release 1.0" 2026-03-02
git -c tag.gpgSign=false tag v1.0

rm -r Tideline
cp -R "$showcase"/current/{Tideline,Tideline.xcodeproj,Version.xcconfig} .
commit "Prepare the next release" 2026-09-14
echo "Made the repository $1."
