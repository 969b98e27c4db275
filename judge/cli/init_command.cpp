#include <fmt/core.h>

#include "judge/cli/commands.hpp"
#include "judge/cli/setup.hpp"
#include "judge/problem/problem_writer.hpp"
#include "judge/support/error.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {

int init_command(const Options& options) {
  const fs::path file = options.operands.empty() ? "problem.toml" : options.operands[0];
  const fs::path folder = fs::absolute(file).parent_path();
  Problem problem = chosen_problem(options);
  // A built-in problem's reference is copied too.
  if (OwnProgram& own = problem.reference;
      !own.empty() && own.path.is_relative() && !fs::exists(file)) {
    own.path = folder / own.path;
    const std::string& source = own.source.files[0].bytes;
    if (!write_new_file(own.path, source) && read_file(own.path) != source) {
      throw Error(own.path.string() + " exists already, and is left as it is; move it first");
    }
  }
  const std::string text = write_problem(problem, folder);
  if (!write_new_file(file, text)) {
    throw Error(file.string() + " exists already, and is left as it is; give another name");
  }
  fmt::print("Wrote {0}. Edit it, and use it with --problem {0}\n", printable(file.string()));
  return kExitAccepted;
}

}  // namespace mazejudge
