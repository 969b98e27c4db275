#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace mazejudge {

/// Everything that a command line can say. An empty string was not given.
struct Options {
  std::vector<std::string> operands;  ///< Files, a family or a format, as the command has it.
  std::string problem = "distance";
  std::string tests;
  std::optional<double> time_limit;
  std::optional<std::int64_t> memory_limit;
  int jobs = 0;
  bool lenient = false;
  bool json = false;
  bool no_sandbox = false;
  bool no_explain = false;
  bool fail_fast = false;
  bool fresh = false;
  bool show_fix = false;
  std::string layout;
  std::vector<std::string> files;  ///< Globs.
  std::string csv;
  std::string html;
  std::string junit;
  std::string roster;
  std::string gradebook;
  std::string assignment;
  std::string feedback;
  std::string svg;
  std::string baseline;
  std::string output;
  std::string save;
  std::string language;  ///< The locale's, unless given.
  double seconds = 10;
  std::optional<std::uint64_t> seed;
  std::optional<int> rows;
  std::optional<int> columns;
  bool list = false;
  bool strict = false;
  bool sweep = false;  ///< `--sizes` was given, with or without a list.
  std::vector<int> sizes;
  std::vector<std::string> families;
  std::vector<std::string> problems;  ///< `serve` takes several.
  std::string host = "127.0.0.1";
  int port = 8000;
  std::string page_language;
  std::string job;  ///< The file of an order, in a process that `serve` started.
};

}  // namespace mazejudge
