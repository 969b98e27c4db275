// The problem does not say what a legal input is, so only the package's own inputs are accepted.
// Replace this with a validator of your own before you add tests.
#include <cstdio>
#include <set>
#include <string>

#include "judge/export/assets/fingerprint.hpp"

const std::set<std::uint64_t> kFingerprints = {};

int main() {
  std::string input;
  for (int byte; (byte = std::getchar()) != EOF;) input += static_cast<char>(byte);
  return kFingerprints.count(mazejudge::fingerprint(input)) > 0 ? 42 : 43;
}
