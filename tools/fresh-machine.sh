#!/usr/bin/env bash
# Runs make on a copy of this tree, in a throwaway Debian that has only git and make.
#
#   tools/fresh-machine.sh trixie demo install test
set -euo pipefail
cd "$(dirname "$0")/.."

if (($# < 2)); then
  echo "usage: $0 SUITE GOAL..." >&2
  exit 2
fi
suite=$1
shift
tools/setup.sh bootstrap

# The mirror from which this machine gets its own release.
own_suite=$(. /etc/os-release && echo "$VERSION_CODENAME")
mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' "Release: $own_suite" |
  sed -n 1p)
if [[ -z $mirror ]]; then
  echo "$0: apt has no source for $own_suite" >&2
  exit 2
fi

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
chmod 755 "$work"
tar --create --file "$work/tree.tar" --exclude=./build --exclude=./.git .
apt-config dump | sed -n '/^Acquire::.*Proxy/Ip' >"$work/apt.conf"

clean_environment="env -i HOME=/root PATH=/usr/local/bin:/usr/bin:/usr/sbin:/bin:/sbin"
clean_environment+=${http_proxy:+" http_proxy=${http_proxy@Q}"}
mmdebstrap --variant=minbase --include=git,make --aptopt="$work/apt.conf" \
  --customize-hook='mkdir "$1/root/mazejudge"' \
  --customize-hook="tar-in $work/tree.tar /root/mazejudge" \
  --customize-hook="chroot \"\$1\" $clean_environment make -C /root/mazejudge ${*@Q} >&2" \
  "$suite" /dev/null "$mirror"
