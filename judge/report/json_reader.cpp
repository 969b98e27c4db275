#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "judge/report/json.hpp"
#include "judge/support/error.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

using Json = nlohmann::ordered_json;

/// Leaves `value` alone where the key is absent: only the first keys of format 1 are required.
template <class Value>
void read_optional(const Json& json, const char* key, Value& value) {
  const auto found = json.find(key);
  if (found != json.end()) found->get_to(value);
}

Verdict verdict_in(const Json& json) {
  const auto& name = json.at("verdict").get_ref<const std::string&>();
  const auto* found = std::find(kVerdictNames.begin(), kVerdictNames.end(), name);
  if (found == kVerdictNames.end()) throw Error(fmt::format("'{:.20}' is not a verdict", name));
  return static_cast<Verdict>(found - kVerdictNames.begin());
}

}  // namespace

// The library finds these by their name and namespace.

static void from_json(const Json& json, Message& message) { message = verbatim(json); }

static void from_json(const Json& json, TestResult& test) {
  json.at("name").get_to(test.name);
  test.verdict = verdict_in(json);
  read_optional(json, "group", test.group);
  read_optional(json, "cpu_ms", test.cpu_ms);
  read_optional(json, "memory_kib", test.memory_kib);
  read_optional(json, "message", test.message);
}

static void from_json(const Json& json, GroupResult& group) {
  group = {json.at("name"),  verdict_in(json),  json.at("passed"),
           json.at("total"), json.at("points"), json.at("score")};
}

static void from_json(const Json& json, SubmissionResult& submission) {
  json.at("name").get_to(submission.name);
  submission.verdict = verdict_in(json);
  submission.strict_score = submission.lenient_score = submission.score = json.at("score");
  read_optional(json, "strict_score", submission.strict_score);
  read_optional(json, "lenient_score", submission.lenient_score);
  read_optional(json, "language", submission.language);
  read_optional(json, "time_factor", submission.time_factor);
  read_optional(json, "source_digest", submission.source_digest);
  read_optional(json, "build_errors", submission.build_errors);
  read_optional(json, "advice", submission.advice);
  read_optional(json, "groups", submission.groups);
  read_optional(json, "tests", submission.tests);
}

static void from_json(const Json& json, Limits& limits) {
  limits = {json.at("cpu_seconds"), json.at("memory_mib"), json.at("output_mib")};
}

namespace {

/// Takes each submission out of the parser's tree as it ends, so that the tree stays small.
class ResultReader {
 public:
  Result read(std::istream& in) {
    const Json head = Json::parse(in, [this](int depth, Json::parse_event_t event, Json& parsed) {
      return keep(depth, event, parsed);
    });
    if (!head.contains("format")) throw Error("it has no \"format\"");
    if (head.at("format").is_number() && head.at("format") > 1) {
      throw Error(fmt::format("it is in format {}, and this mazejudge reads format 1; upgrade it",
                              head.at("format").dump()));
    }
    if (head.at("format") != 1) throw Error("its \"format\" is not 1");
    if (!head.contains("submissions") || head.at("submissions") != Json::array()) {
      throw Error("it has no list of \"submissions\" as `grade --json` prints them");
    }
    if (!fault_.empty()) throw Error(fault_);
    result_.limits = {0, 0, 0};
    read_optional(head, "problem", result_.problem);
    read_optional(head, "limits", result_.limits);
    read_optional(head, "tests_digest", result_.tests_digest);
    read_optional(head, "lenient", result_.lenient);
    read_optional(head, "fail_fast", result_.fail_fast);
    return std::move(result_);
  }

  /// The library's message without its "[json.exception.kind.number]".
  static std::string cause_of(const std::exception& error) {
    const std::string text = error.what();
    return text.substr(text.starts_with('[') ? text.find(' ') + 1 : 0, 200);
  }

 private:
  bool keep(int depth, Json::parse_event_t event, Json& parsed) {
    constexpr int kDeepest = 16;
    if (depth > kDeepest) throw Error("it is nested more deeply than any result");
    if (event == Json::parse_event_t::key && depth == 1) in_submissions_ = parsed == "submissions";
    if (event != Json::parse_event_t::object_end || depth != 2 || !in_submissions_) return true;
    parsed.erase("findings");
    try {
      result_.submissions.push_back(parsed);
    } catch (const std::exception& error) {
      // Told later: a newer format, stated further on, is the better explanation.
      if (fault_.empty()) {
        fault_ = fmt::format("submission {}: {}", result_.submissions.size() + 1, cause_of(error));
      }
    }
    return false;
  }

  Result result_;
  bool in_submissions_ = false;
  std::string fault_;
};

}  // namespace

Result read_json(const fs::path& file) {
  std::ifstream in(file, std::ios::binary);
  const int first_byte = in.peek();
  if (!in.is_open() || in.bad()) fail_with_errno("cannot read " + file.string());
  try {
    if (first_byte == EOF) {
      throw Error("it is empty. A shell empties the file after `>` first: save under a new name");
    }
    if (first_byte < 0xFE) return ResultReader().read(in);
    // The mark of UTF-16, which is what `>` writes in Windows PowerShell.
    std::istringstream decoded(to_utf8(std::string(std::istreambuf_iterator<char>(in), {})));
    return ResultReader().read(decoded);
  } catch (const std::exception& error) {
    throw Error(fmt::format("cannot use {} as a result of `mazejudge grade --json`: {}",
                            file.string(), ResultReader::cause_of(error)));
  }
}

}  // namespace mazejudge
