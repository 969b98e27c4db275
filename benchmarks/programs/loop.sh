#!/usr/bin/env bash
# The peer for a mixed class: builds one program, and runs each group of tests under `timeout`
# until its first failure. Prints the program's name and the groups that it passes.
#
#   ls class/* | xargs -P2 -n1 loop.sh tests
tests=$1
source=$2
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

seconds=1
memory_kib=unlimited
run=("$work/a")
case $source in
  *.c) memory_kib=262144 && gcc -O2 -w "$source" -o "$work/a" -lm ;;
  *.cpp) memory_kib=262144 && g++ -O2 -w "$source" -o "$work/a" ;;
  *.go) go build -o "$work/a" "$source" ;;
  *.py) seconds=5 run=("$PYTHON" "$source") ;;
  *.java)
    seconds=2 run=(java -XX:+UseSerialGC -Xmx256m -cp "$work" Main)
    cp "$source" "$work/Main.java" && javac "$work/Main.java"
    ;;
esac

ulimit -v $memory_kib -c 0
passed=
for group in "$tests"/*; do
  for input in "$group"/*.in; do
    timeout $seconds "${run[@]}" <"$input" | diff -qb - "${input%.in}.ans" >&2 || continue 2
  done
  passed+=" ${group##*/}"
done 2>/dev/null
echo "${source##*/}$passed"
