#include "judge/problem/problem.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/intake/intake.hpp"
#include "judge/problem/problem_reader.hpp"
#include "judge/problem/spelling.hpp"
#include "judge/support/digest.hpp"
#include "judge/support/error.hpp"
#include "judge/support/resources.hpp"

namespace mazejudge {
namespace {

Submission source_of(const OwnProgram& own) try {
  if (own.path.is_absolute()) return read_submission(own.path);
  return {own.path, {{own.path, std::string(resource("problems/" + own.path.string()))}}};
} catch (const Error& error) {
  throw Error(fmt::format("the problem's {} cannot be used: {}", own.role, error.what()));
}

Problem with_sources(Problem problem) {
  for (OwnProgram* own : {&problem.reference, &problem.generator, &problem.checker}) {
    if (own->empty()) continue;
    own->source = source_of(*own);
    Digest digest;
    for (const SourceFile& file : own->source.files) digest.add(file.path).add(file.bytes);
    own->digest = digest.hex();
    problem.file_text += fmt::format("\n# {}: {}", own->role, own->digest);
  }
  return problem;
}

}  // namespace

std::vector<std::string> built_in_problems() {
  std::vector<std::string> names{"distance", "corner", "steps", "path", "plain"};
  for (const Resource& file : resources()) {
    if (!file.path.starts_with("problems/") || !file.path.ends_with(".toml")) continue;
    const std::string name = fs::path(file.path).stem();
    if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
  }
  return names;
}

Problem load_problem(const std::string& name_or_file) {
  const std::vector<std::string> names = built_in_problems();
  if (std::find(names.begin(), names.end(), name_or_file) != names.end()) {
    const std::string file = "problems/" + name_or_file + ".toml";
    return with_sources(read_problem(std::string(resource(file)), file, true));
  }
  std::error_code missing;
  if (name_or_file.find_first_of("./") != std::string::npos || fs::exists(name_or_file, missing)) {
    return with_sources(read_problem(read_file(name_or_file, kMiB), name_or_file));
  }
  const std::string file = name_or_file + ".toml";
  const auto near = fs::exists(file, missing) ? file : near_word(name_or_file, names);
  throw Error(fmt::format("unknown problem '{}'{}\nGive a TOML file, or {}.", name_or_file,
                          near ? "; did you mean '" + *near + "'?" : "", either(names)));
}

}  // namespace mazejudge
