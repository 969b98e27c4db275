#include "judge/problem/problem_writer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/problem/settings.hpp"
#include "judge/problem/spelling.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

constexpr std::string_view kOpening = R"(# A mazejudge problem. Use it with --problem, as in:
#   mazejudge test maze.cpp --problem FILE.toml
# Any key may be left out. The problem is named after this file, unless `name` is set.

)";

constexpr std::string_view kAboutGroups = R"(
# A group scores when all its tests pass. Empty groups are dropped, and the rest scale to 100.
# `tests` adds your own: .in files, or folders of them, by paths from this file's folder.
# A table with a new name, such as [groups.tricky], makes a group of only your tests.
)";

/// A field's value in TOML.
struct Spell {
  const fs::path& folder;

  std::string operator()(const bool* field) const { return *field ? "true" : "false"; }
  std::string operator()(Lines field) const { return in_quotes(*field.text); }
  std::string operator()(const std::string* field) const { return in_quotes(*field); }
  std::string operator()(const Choice& field) const { return in_quotes(field.names[field.chosen]); }

  template <class Number>
  std::string operator()(const Ranged<Number>& field) const {
    return fmt::format("{}", *field.value);
  }

  std::string operator()(Moves field) const {
    for (const auto& named : named_moves()) {
      if (named.second == *field.table) return in_quotes(named.first);
    }
    std::string list;
    for (const Cell move : *field.table) {
      list += fmt::format("{}[{}, {}]", list.empty() ? "" : ", ", move.row, move.column);
    }
    return "[" + list + "]";
  }

  std::string operator()(const fs::path* field) const {
    return in_quotes(field->empty() ? "" : fs::proximate(*field, folder).string());
  }

  std::string operator()(const std::vector<fs::path>* field) const {
    std::string list;
    for (const fs::path& path : *field) list += (list.empty() ? "" : ", ") + (*this)(&path);
    return "[" + list + "]";
  }
};

std::string comment_on(const Setting& setting) {
  const Choice* const choice = std::get_if<Choice>(&setting.field);
  if (choice == nullptr) return std::string(setting.comment);
  std::vector<std::string> names;
  std::transform(choice->names.begin(), choice->names.end(), std::back_inserter(names), in_quotes);
  return fmt::format("{}: {}", setting.comment, either(names));
}

std::string write_section(const Section& section, const Section& defaults, const fs::path& folder) {
  constexpr int kCommentColumn = 28;
  std::string text = section.name.empty() ? "" : "\n[" + section.name + "]\n";
  for (std::size_t i = 0; i < section.settings.size(); ++i) {
    const Setting& setting = section.settings[i];
    const std::string value = std::visit(Spell{folder}, setting.field);
    // A copy is a new problem, and takes the name of its own file.
    const bool is_left_out =
        setting.key == "name" ||
        (setting.needs && value == std::visit(Spell{folder}, defaults.settings[i].field));
    const std::string line = fmt::format("{}{} = {}", is_left_out ? "# " : "", setting.key, value);
    const std::string gap(std::max(2, kCommentColumn - display_width(line)), ' ');
    text += setting.comment.empty() ? line + '\n'
                                    : fmt::format("{}{}# {}\n", line, gap, comment_on(setting));
  }
  return text;
}

}  // namespace

std::string write_problem(Problem problem, const fs::path& folder) {
  std::string text = fmt::format("{}format = {}\n", kOpening, kProblemFormat);
  Problem blank;
  const std::vector<Section> defaults = sections_of(blank);
  const std::vector<Section> sections = sections_of(problem);
  for (std::size_t i = 0; i < sections.size(); ++i) {
    if (sections[i].needs_mazes && problem.rules.search.task == Task::kPlain) continue;
    text += write_section(sections[i], defaults[i], folder);
  }
  text += kAboutGroups;
  for (Group& group : problem.groups) {
    Group plain{.max_side = group.max_side};
    text += write_section(section_of(group), section_of(plain), folder);
  }
  return text;
}

}  // namespace mazejudge
