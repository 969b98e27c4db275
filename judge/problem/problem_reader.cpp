#include "judge/problem/problem_reader.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>

#include "checkers/plain_text.hpp"
#include "checkers/tokens.hpp"
#include "judge/problem/consistency.hpp"
#include "judge/problem/settings.hpp"
#include "judge/problem/spelling.hpp"
#include "judge/support/error.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

constexpr std::size_t kMostMoves = 64;
constexpr int kLongestMove = 100;

/// What is wrong, and on which line.
struct Mistake {
  std::size_t line;
  std::string cause;
};

std::size_t line_of(const toml::node& node) { return node.source().begin.line; }

/// Sets a field from the value of its key.
struct Assign {
  std::string_view key;
  const toml::node& node;
  const fs::path& folder;

  [[noreturn]] void refuse(const std::string& wanted) const {
    throw Mistake{line_of(node), fmt::format("{} must be {}", key, wanted)};
  }

  void operator()(bool* field) const {
    if (!node.is_boolean()) refuse("true or false, without quotes");
    *field = node.value_or(false);
  }

  void operator()(std::string* field) const {
    (*this)(Lines{field});
    if (field->find('\n') != std::string::npos) refuse("one line");
  }

  void operator()(Lines field) const {
    if (!node.is_string() && !node.is_integer()) refuse("text in quotes");
    std::string& text = *field.text;
    text = node.is_string() ? node.value_or(std::string())
                            : std::to_string(node.value_or(std::int64_t{0}));
    std::replace(text.begin(), text.end(), '\t', ' ');
    if (printable(text, true) != text) refuse("text with no invisible characters");
  }

  void operator()(Moves field) const {
    const std::string name = lower_case(node.value_or(std::string()));
    for (auto& named : named_moves()) {
      if (named.first == name) return field.table->swap(named.second);
    }
    const toml::array* const list = node.as_array();
    if (list == nullptr || list->empty() || list->size() > kMostMoves) {
      refuse(fmt::format(R"("four", "eight", "knight", or a list of up to {} [rows, columns], )"
                         "such as [[1, 0], [0, 1]]",
                         kMostMoves));
    }
    field.table->clear();
    for (const toml::node& item : *list) {
      const toml::array* const pair = item.as_array();
      if (pair == nullptr || pair->size() != 2) refuse("a list of pairs, such as [[1, 0], [0, 1]]");
      Cell move;
      Assign{"a move", (*pair)[0], folder}(Ranged<int>{&move.row, -kLongestMove, kLongestMove});
      Assign{"a move", (*pair)[1], folder}(Ranged<int>{&move.column, -kLongestMove, kLongestMove});
      if (move == Cell{} || std::count(field.table->begin(), field.table->end(), move) > 0) {
        refuse("a list with no move twice, and without [0, 0]");
      }
      field.table->push_back(move);
    }
  }

  template <class Number>
  void operator()(const Ranged<Number>& field) const {
    const std::optional<Number> value = node.is_number() ? node.value<Number>() : std::nullopt;
    if (!value || !(*value >= field.least && *value <= field.most)) {
      refuse(fmt::format("a {}number from {} to {}{}", std::is_integral_v<Number> ? "whole " : "",
                         field.least, field.most, node.is_string() ? ", without quotes" : ""));
    }
    *field.value = *value;
  }

  void operator()(const Choice& field) const {
    const std::string typed = lower_case(node.value_or(std::string()));
    std::vector<std::string> names;
    for (const std::string_view name : field.names) {
      if (name == typed) return field.choose(names.size());
      names.push_back(fmt::format("\"{}\"", name));
    }
    if (typed.empty()) refuse(either(names));
    const auto near = near_word(typed, {field.names.begin(), field.names.end()});
    refuse(fmt::format("{}, not {}{}", either(names), in_quotes(typed),
                       near ? "; did you mean " + in_quotes(*near) + "?" : ""));
  }

  void operator()(fs::path* field) const {
    if (!node.is_string()) refuse("a path in quotes");
    const std::string path = node.value_or(std::string());
    if (path.empty()) return;
    *field = (folder / path).lexically_normal();
    std::error_code missing;
    if (!folder.empty() && !fs::exists(*field, missing)) {
      throw Mistake{line_of(node), "there is no file or folder " + field->string()};
    }
  }

  void operator()(std::vector<fs::path>* field) const {
    if (const toml::array* list = node.as_array()) {
      for (const toml::node& item : *list) Assign{key, item, folder}(field);
      return;
    }
    if (node.value_or(std::string()).empty()) {
      refuse(R"(a list of paths, such as ["my-tests", "tricky.in"])");
    }
    (*this)(&field->emplace_back());
  }
};

class ProblemReader {
 public:
  ProblemReader(const std::string& text, const fs::path& file, bool is_built_in)
      : root_(toml::parse(text)), folder_(is_built_in ? "" : fs::absolute(file).parent_path()) {
    problem_.name = file.stem();
    problem_.groups = default_groups();
    problem_.file_text = text;
  }

  Problem read() {
    if (root_.empty())
      throw Mistake{1, "the file sets nothing; `mazejudge init` writes a full one"};
    check_format();
    for (const Section& section : sections_of(problem_)) {
      const toml::node* const node = section.name.empty() ? &root_ : root_.get(section.name);
      if (node != nullptr) read_section(section, *node);
    }
    if (const toml::node* const groups = root_.get("groups")) read_groups(*groups);
    fill_dependent_defaults();
    check_conditions();
    derive_settings(problem_);
    if (const auto found = find_contradiction(problem_)) {
      throw Mistake{last_line_of(found->keys), found->cause};
    }
    return std::move(problem_);
  }

 private:
  void check_format() const {
    const toml::node* const format = root_.get("format");
    if (format == nullptr) return;
    int version = 0;
    Assign{"format", *format, folder_}(Ranged<int>{&version, 1, 1000});
    if (version <= kProblemFormat) return;
    throw Mistake{line_of(*format), fmt::format("format {} needs a newer mazejudge", version)};
  }

  static const toml::table& as_table(std::string_view name, const toml::node& node) {
    if (node.is_table()) return *node.as_table();
    throw Mistake{line_of(node), fmt::format("{0} must be a table: write [{0}{1}] on a line", name,
                                             name == "groups" ? ".NAME" : "")};
  }

  void read_section(const Section& section, const toml::node& node) {
    if (section.needs_mazes && problem_.rules.search.task == Task::kPlain) {
      throw Mistake{line_of(node),
                    fmt::format("the task \"plain\" has no mazes; remove [{}]", section.name)};
    }
    for (const auto& entry : as_table(section.name, node)) {
      const std::string key(entry.first.str());
      const auto setting = std::find_if(section.settings.begin(), section.settings.end(),
                                        [&](const Setting& known) { return known.key == key; });
      if (setting != section.settings.end()) {
        std::visit(Assign{key, entry.second, folder_}, setting->field);
      } else if (!section.name.empty() || !is_read_elsewhere(key)) {
        throw Mistake{line_of(entry.second), unknown_key(section, key, entry.second.is_table())};
      }
    }
  }

  void read_groups(const toml::node& node) {
    std::vector<std::pair<std::string, const toml::node*>> entries;
    for (const auto& entry : as_table("groups", node)) {
      entries.emplace_back(entry.first.str(), &entry.second);
    }
    std::sort(entries.begin(), entries.end(), [](const auto& a, const auto& b) {
      return a.second->source().begin < b.second->source().begin;
    });
    for (const auto& entry : entries) read_group(entry.first, *entry.second);
  }

  void read_group(const std::string& name, const toml::node& node) {
    std::vector<std::string> names;
    for (Group& group : problem_.groups) {
      if (group.name == name) return read_section(section_of(group), node);
      names.push_back(group.name);
    }
    if (name.empty() || name.find_first_not_of(kNameLetters) != std::string::npos) {
      throw Mistake{line_of(node), "a group's name takes only a-z, 0-9, - and _"};
    }
    Group& group = problem_.groups.emplace_back(Group{name});
    read_section(section_of(group), node);
    if (!group.extra_tests.empty()) return;
    const auto near = near_word(name, names);
    throw Mistake{line_of(node), fmt::format("the new group '{}' needs tests = [...]{}", name,
                                             near ? "; or did you mean '" + *near + "'?" : "")};
  }

  void fill_dependent_defaults() {
    const Task task = problem_.rules.search.task;
    Format& format = problem_.rules.format;
    Promises& promises = problem_.rules.promises;
    const auto unset = [&](const char* key) { return !root_.at_path(key); };
    if (unset("input.query") && !(unset("input.start") && unset("input.target"))) {
      format.query = QueryPlace::kMarked;
    } else if (unset("input.query") && (task == Task::kSteps || task == Task::kFarthest)) {
      format.query = QueryPlace::kNone;
    }
    if (format.answer == AnswerForm::kYesNo && unset("output.no_path")) format.no_path = "No";
    if (format.one_size && unset("size.max_columns")) promises.max_columns = promises.max_rows;
    if (format.one_size && unset("size.max_rows")) promises.max_rows = promises.max_columns;
    if (!format.size_line && unset("size.max_rows") && unset("size.max_columns")) {
      throw Mistake{last_line_of({"input.size_line"}),
                    "with no size line, set max_rows and max_columns under [size]"};
    }
  }

  /// A key that would change nothing is more likely a misunderstanding than a whim.
  void check_conditions() {
    for (const Section& section : sections_of(problem_)) {
      for (const Setting& setting : section.settings) {
        const toml::node* const node =
            section.name.empty() ? root_.get(setting.key) : root_[section.name][setting.key].node();
        if (node == nullptr || !setting.needs || setting.needs->holds) continue;
        throw Mistake{line_of(*node), fmt::format("{} needs {}", setting.key, setting.needs->text)};
      }
    }
  }

  std::size_t last_line_of(const std::vector<std::string>& keys) const {
    std::size_t line = 1;
    for (const std::string& key : keys) {
      if (const auto value = root_.at_path(key)) line = std::max(line, line_of(*value.node()));
    }
    return line;
  }

  static constexpr std::string_view kNameLetters = "abcdefghijklmnopqrstuvwxyz0123456789-_";

  toml::table root_;
  fs::path folder_;
  Problem problem_;
};

}  // namespace

Problem read_problem(const std::string& text, const fs::path& file, bool is_built_in) {
  const auto error = [&](const Mistake& mistake) {
    return Error(fmt::format("{}, line {}: {}", file.string(), mistake.line, mistake.cause));
  };
  if (is_utf16(text)) throw error({1, "the file is in UTF-16; save it as UTF-8"});
  try {
    return ProblemReader(to_utf8(text), file, is_built_in).read();
  } catch (const toml::parse_error& fault) {
    throw error({fault.source().begin.line, "not valid TOML: " + std::string(fault.description())});
  } catch (const Mistake& mistake) {
    throw error(mistake);
  }
}

}  // namespace mazejudge
