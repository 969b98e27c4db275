// What passes between the server and the process that does one job.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "judge/source/submission.hpp"

namespace mazejudge::serve {

struct Order {
  enum class Kind { kTestAsJson, kTest, kRun };

  Kind kind = Kind::kTest;
  std::size_t problem = 0;  ///< Its place among the `--problem` flags.
  SourceFile source;
  std::string input;
  std::vector<std::string> languages;  ///< Of words: the answer comes in each.
  int workers = 1;
  std::string job;  ///< Its id, for links.
};

void fields(auto& record, Order& order) {
  record(order.kind, order.problem, order.source.path, order.source.bytes, order.input,
         order.languages, order.workers, order.job);
}

struct Answer {
  std::map<std::string, std::string> texts;  ///< Markup or JSON, by language.
  std::map<std::string, std::string> files;  ///< Inputs too large for the sheet, by name.
};

/// A job's process prints one of these on each line, several times a second.
struct Update {
  std::string stage = "compiling";  ///< Or "testing", "explaining" or "running".
  std::size_t done = 0;
  std::size_t total = 0;
  Answer answer;  ///< Empty where there is nothing new. A later one replaces it.
};

std::string encode_update(const Update& update);
Update decode_update(const std::string& line);

}  // namespace mazejudge::serve
