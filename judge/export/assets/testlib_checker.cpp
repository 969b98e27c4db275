// For judges that follow testlib: checker INPUT OUTPUT ANSWER [REPORT]
// Luogu reads the exit status, and Hydro the first words on standard error.
#include <fstream>

#include "checkers/answer_writer.hpp"
#include "checkers/maze_reader.hpp"
#include "checkers/output_checker.hpp"
#include "judge/export/assets/check_words.hpp"
#include "judge/export/assets/exported.hpp"

int main(int count, char** arguments) {
  using namespace mazejudge;
  try {
    if (count < 4) throw std::runtime_error("usage: checker INPUT OUTPUT ANSWER [REPORT]");
    const Rules rules = exported_rules();
    const std::string input = read_named(arguments[1]);
    std::string answer = read_named(arguments[3]);
    // Hydro has no answer for a hack, nor for the test that a successful hack becomes.
    if (answer.empty()) answer = right_output(rules, read_input(rules, input));
    const Check check = check_output(rules, input, answer, read_named(arguments[2]));
    const std::string message = check.accepted ? "accepted" : render(check.message, kCheckWords);
    if (count > 4) std::ofstream(arguments[4]) << message << '\n';
    std::fprintf(stderr, "%s %s\n", check.accepted ? "ok" : "wrong answer", message.c_str());
    return check.accepted ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "FAIL %s\n", error.what());
    return 3;
  }
}
