#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "judge/report/comparison.hpp"
#include "judge/report/finding_text.hpp"
#include "judge/report/json.hpp"
#include "judge/report/summary.hpp"
#include "judge/report/words.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

using Json = nlohmann::ordered_json;

Json number(double value) {
  const double whole = std::round(value);
  return std::abs(value - whole) < 1e-9 ? Json(static_cast<std::int64_t>(whole)) : Json(value);
}

double to_thousandths(double value) { return std::round(value * 1000) / 1000; }

template <class Item>
Json list_of(const std::vector<Item>& items);

Json json_of(const std::string& text) { return to_utf8(text); }

Json json_of(const Message& message) { return words(message); }

// Set key by key: a class has 100,000 of these, and an initializer list costs an array a pair.
Json json_of(const TestResult& test) {
  Json json = Json::object();
  json.get_ref<Json::object_t&>().reserve(6);
  json["name"] = to_utf8(test.name);
  json["group"] = to_utf8(test.group);
  json["verdict"] = name_of(test.verdict);
  json["cpu_ms"] = to_thousandths(test.cpu_ms);
  json["memory_kib"] = test.memory_kib;
  if (!test.message.empty()) json["message"] = words(test.message);
  return json;
}

Json json_of(const GroupResult& group) {
  return {{"name", to_utf8(group.name)},    {"verdict", name_of(group.verdict)},
          {"passed", group.passed},         {"total", group.total},
          {"points", number(group.points)}, {"score", number(group.score)}};
}

Json json_of(const SourcePlace& place, bool show_fix) {
  constexpr const char* kEvidence[] = {"edit", "sanitizer", "trace", "warning"};
  Json json = {{"file", to_utf8(place.file)},
               {"line", place.line},
               {"evidence", kEvidence[static_cast<int>(place.evidence)]}};
  if (show_fix && place.evidence == SourcePlace::Evidence::kEdit) {
    json["old"] = to_utf8(place.old_text);
    json["new"] = to_utf8(place.new_text);
  }
  return json;
}

Json json_of(const Finding& finding, std::span<const SourceFile> sources, bool show_fix) {
  const Witness& witness = finding.witness;
  std::string detail = details_of(finding);
  for (const ShownLine& shown : lines_of(finding, sources)) {
    const std::string_view text = shown.line.text;
    detail += fmt::format("{}{}\n{}:  {}", detail.empty() ? "" : "\n", shown.sentence, shown.label,
                          text.substr(std::min(text.size(), text.find_first_not_of(' '))));
  }
  Json places = Json::array();
  for (const SourcePlace& place : finding.places) places.push_back(json_of(place, show_fix));
  return {{"id", finding.id},
          {"title", to_utf8(title_of(finding))},
          {"hint", to_utf8(words(finding.hint))},
          {"verdict", name_of(witness.verdict)},
          {"input", to_utf8(witness.input.view())},
          {"expected", to_utf8(witness.expected)},
          {"got", to_utf8(witness.got)},
          {"answer", to_utf8(witness.answer)},
          {"detail", to_utf8(detail)},
          {"shrunk", witness.size != Witness::Size::kAsTested},
          {"caption", to_utf8(caption_of(witness))},
          {"picture", picture_of(witness)},
          {"places", std::move(places)}};
}

Json json_of(const OtherProgram& program) {
  return {{"file", to_utf8(program.file)},
          {"verdict", name_of(program.verdict)},
          {"score", number(program.score)},
          {"strict_score", number(program.strict_score)},
          {"lenient_score", number(program.lenient_score)}};
}

Json json_of(const SubmissionResult& submission, bool show_fix) {
  Json findings = Json::array();
  for (const Finding& finding : submission.findings) {
    findings.push_back(json_of(finding, submission.sources, show_fix));
  }
  Json json = {{"name", to_utf8(submission.name)},
               {"verdict", name_of(submission.verdict)},
               {"score", number(submission.score)},
               {"strict_score", number(submission.strict_score)},
               {"lenient_score", number(submission.lenient_score)},
               {"language", submission.language},
               {"time_factor", number(submission.time_factor)},
               {"source_digest", submission.source_digest},
               {"build_errors", words(submission.build_errors)},
               {"advice", list_of(submission.advice)},
               {"groups", list_of(submission.groups)},
               {"tests", list_of(submission.tests)},
               {"findings", std::move(findings)}};
  if (submission.origin.layout.empty()) return json;
  json["file"] = to_utf8(submission.file);
  json["other_programs"] = list_of(submission.other_programs);
  json["layout"] = submission.origin.layout;
  json["site_id"] = to_utf8(submission.origin.site_id);
  json["late"] = submission.origin.late;
  return json;
}

Json json_of(const IgnoredFile& file) {
  return {{"path", to_utf8(file.path)}, {"reason", to_utf8(file.reason)}};
}

Json json_of(const RosterCheck::Person& person) {
  return {{"name", to_utf8(person.name)}, {"site_id", to_utf8(person.site_id)}};
}

Json json_of(const Hunt& hunt) {
  return {{"seed", hunt.seed},
          {"mazes", hunt.mazes},
          {"seconds", to_thousandths(hunt.seconds)},
          {"saved", list_of(hunt.saved)}};
}

Json json_of(const Limits& limits) {
  return {{"cpu_seconds", number(limits.cpu_seconds)},
          {"memory_mib", limits.memory_mib},
          {"output_mib", limits.output_mib}};
}

Json json_of(const TestChange& test) {
  return {{"name", to_utf8(test.name)},
          {"before", name_of(test.before)},
          {"after", name_of(test.after)}};
}

Json json_of(const Mark& mark) {
  return {{"verdict", name_of(mark.verdict)}, {"score", number(mark.score)}};
}

Json json_of(const Change& change) {
  return {{"name", to_utf8(change.name)},   {"before", json_of(change.before)},
          {"after", json_of(change.after)}, {"broken", list_of(change.broken)},
          {"fixed", list_of(change.fixed)}, {"borderline", list_of(change.borderline)}};
}

Json json_of(const Comparison& comparison) {
  return {{"differences", list_of(comparison.differences)},
          {"worse", list_of(comparison.worse)},
          {"better", list_of(comparison.better)},
          {"noise", list_of(comparison.noise)},
          {"new", list_of(comparison.added)},
          {"missing", list_of(comparison.missing)},
          {"unchanged", comparison.unchanged}};
}

template <class Item>
Json list_of(const std::vector<Item>& items) {
  Json list = Json::array();
  for (const Item& item : items) list.push_back(json_of(item));
  return list;
}

std::string dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

void write_json(std::ostream& out, const Result& result, const Comparison* comparison) {
  const auto member = [&](const char* key, const Json& value) {
    out << ",\n \"" << key << "\": " << dump(value);
  };
  out << "{\"format\": 1";
  member("problem", json_of(result.problem));
  member("limits", json_of(result.limits));
  member("tests_digest", result.tests_digest);
  member("lenient", result.lenient);
  member("fail_fast", result.fail_fast);
  if (const auto layouts = layouts_of(result); !layouts.empty()) member("layouts", layouts);
  if (result.hunt) member("hunt", json_of(*result.hunt));
  if (comparison != nullptr) member("comparison", json_of(*comparison));
  if (result.roster) {
    member("absent", list_of(result.roster->absent));
    member("unlisted", list_of(result.roster->unlisted));
  }
  member("ignored", list_of(result.ignored));
  out << ",\n \"submissions\": [";
  const char* separator = "\n  ";
  for (const SubmissionResult& submission : result.submissions) {
    out << std::exchange(separator, ",\n  ") << dump(json_of(submission, result.show_fix));
  }
  out << "]}\n";
}

}  // namespace mazejudge
