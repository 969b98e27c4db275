#!/usr/bin/env bash
# Installs the Debian or Ubuntu packages that a goal needs and the machine lacks.
set -euo pipefail

case "$1" in
  build) packages="g++ cmake ninja-build pkg-config python3 hyperfine libcli11-dev libfmt-dev
    nlohmann-json3-dev libtomlplusplus-dev libseccomp-dev libarchive-dev libsodium-dev
    libxxhash-dev libxml2-dev libyaml-dev libgtest-dev librapidcheck-dev libcpp-httplib-dev
    libcsv-dev" ;;
  test) packages="python3-pytest-xdist python3-pytest" ;;
  lint) packages="clang-format clang-tidy flake8 mypy" ;;
  bootstrap) packages="mmdebstrap debian-archive-keyring" ;;
  package) packages="dpkg-dev file" ;;
  ci) packages="golang-go default-jdk-headless python3-venv poppler-utils"
    # Ubuntu has Chromium only as a snap; without it the page's tests skip.
    if grep -qx ID=debian /etc/os-release; then packages+=" chromium chromium-sandbox"; fi ;;
esac

if ! command -v dpkg-query >/dev/null; then
  echo "This is not Debian or Ubuntu, so install the equivalents of these yourself:" $packages >&2
  exit 0
fi

missing=()
for package in $packages; do
  status=$(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null || true)
  [[ $status == installed* ]] || missing+=("$package")
done
((${#missing[@]})) || exit 0

echo "Installing with apt-get: ${missing[*]}"
as_root=()
((EUID == 0)) || as_root=(sudo)
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
  apt-get install -qq --yes --no-install-recommends "${missing[@]}"
