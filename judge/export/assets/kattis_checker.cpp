// For Kattis and DOMjudge: checker INPUT ANSWER FEEDBACK_FOLDER < OUTPUT
// Exit status 42 accepts, 43 rejects, and any other is a failure of the judge.
#include <algorithm>
#include <fstream>
#include <vector>

#include "checkers/output_checker.hpp"
#include "judge/export/assets/check_words.hpp"
#include "judge/export/assets/exported.hpp"

// The inputs that students can see.
const std::vector<std::string> kSamples = {};

int main(int count, char** arguments) {
  using namespace mazejudge;
  try {
    if (count < 4) throw std::runtime_error("usage: checker INPUT ANSWER FEEDBACK_FOLDER < OUTPUT");
    const std::string input = read_named(arguments[1]);
    const Check check =
        check_output(exported_rules(), input, read_named(arguments[2]), read_stream(stdin));
    if (check.accepted) return 42;
    const std::string message = render(check.message, kCheckWords);
    const std::string feedback = arguments[3];
    std::ofstream(feedback + "/judgemessage.txt") << message << '\n';
    // The message quotes the answer, and the output, which could be a copy of the input.
    const bool is_sample = std::find(kSamples.begin(), kSamples.end(), input) != kSamples.end();
    std::ofstream(feedback + "/teammessage.txt")
        << (is_sample ? message : "wrong answer on a secret test") << '\n';
    return 43;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
