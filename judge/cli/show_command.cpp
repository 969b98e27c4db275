#include <iostream>

#include "judge/cli/commands.hpp"
#include "judge/cli/setup.hpp"
#include "judge/report/output_file.hpp"
#include "judge/show/maze_file.hpp"
#include "judge/show/svg_picture.hpp"
#include "judge/show/terminal_picture.hpp"
#include "judge/support/error.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {

int show_command(const Options& options) {
  const Problem problem = chosen_maze_problem(options);
  std::error_code missing;
  if (fs::equivalent(options.operands[0], options.svg, missing)) {
    throw Error("--svg would overwrite the maze " + options.svg);
  }
  const Rules rules = rules_to_show(problem);
  const Mazes mazes = open_maze(problem, options.operands[0]).mazes;
  if (!options.svg.empty()) {
    const std::string caption = describe_input(rules, mazes);
    write_report(options.svg,
                 [&](std::ostream& out) { out << draw_svg(rules.search, mazes, caption); });
    std::cout << "Wrote " << printable(options.svg) << ": " << caption << '\n';
    return kExitAccepted;
  }
  for (std::size_t i = 0; i < mazes.size(); ++i) {
    if (mazes.size() > 1) std::cout << (i > 0 ? "\n" : "") << "Case " << i + 1 << "\n\n";
    print_picture(std::cout, rules.search, mazes[i]);
    std::cout << describe_maze(rules, mazes[i]) << '\n';
  }
  print_moves(std::cout, rules.search);
  return kExitAccepted;
}

}  // namespace mazejudge
