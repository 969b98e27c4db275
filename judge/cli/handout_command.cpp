#include <fmt/core.h>

#include "checkers/tokens.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/setup.hpp"
#include "judge/export/handout.hpp"
#include "judge/export/zip.hpp"
#include "judge/report/output_file.hpp"
#include "judge/report/words.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {

int handout_command(const Options& options) {
  const Problem problem = chosen_problem(options);
  const WordsIn language(options.language);
  Kit kit = chosen_kit(options);
  const Contents contents =
      in_this_language(public_contents(kit, problem, chosen_tests(options, problem, kit)));
  write_report(options.output,
               [&](std::ostream& out) { out << make_zip(handout_files(contents)); });
  fmt::print("Wrote {}: the statement and {}.\n", printable(options.output),
             counted(contents.samples.size(), "sample"));
  return kExitAccepted;
}

}  // namespace mazejudge
