#!/bin/sh
# Calls a checker of testlib's convention as Kattis and DOMjudge call theirs:
#   run INPUT ANSWER FEEDBACK_FOLDER < OUTPUT
# Exit status 42 accepts, 43 rejects, and any other is a failure of the judge.
output="$3/output.tmp"
message="$3/judgemessage.txt"
cat > "$output"
"$(dirname "$0")/checker" "$1" "$output" "$2" > "$message" 2>&1
status=$?
rm -f "$output"
# An uncaught exception in Python exits with 1 too.
if grep -q '^Traceback (most recent call last):' "$message"; then
  head -n 1 "$message" | grep -q '^wrong ' || exit 1
fi
case $status in
  0) exit 42 ;;
  1 | 2) exit 43 ;;
  *) exit 1 ;;
esac
