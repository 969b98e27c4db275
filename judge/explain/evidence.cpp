#include "judge/explain/evidence.hpp"

#include <algorithm>

#include "checkers/maze_writer.hpp"
#include "checkers/tokens.hpp"
#include "judge/support/files.hpp"
#include "judge/test_set/fitting.hpp"

namespace mazejudge {
namespace {

/// In the order of CrashKind.
constexpr std::string_view kCrashNames[] = {
    "index",           "null-pointer",   "division", "stack", "conversion", "end-of-input",
    "missing-file",    "name",           "type",     "key",   "overflow",   "freed",
    "empty-container", "missing-return", "other"};

std::string crash_key(std::string_view table, const Crash& crash) {
  return std::string(table) + "." + std::string(kCrashNames[static_cast<int>(crash.kind)]);
}

bool respond_alike(const Response& one, const Response& other) {
  return one.died() ? other.died() : !other.died() && same_tokens(one.answer(), other.answer());
}

void ask_checked_build(const Subject& subject, std::string_view input, Failure& failure) {
  const auto run = [&](Variant variant) {
    return subject.run(
        {input, failure.witness.input.view(), variant, short_limit(subject, input.size())});
  };
  const Response checked = run(Variant::kChecked);
  if (checked.verdict == Verdict::kSkip) return;
  failure.crash = checked.crash;
  // Its frames are larger, so only a program that dies without it has run out of stack.
  if (checked.crash && checked.crash->kind == CrashKind::kStackOverflow &&
      !failure.response.died()) {
    failure.crash.reset();
    return;
  }
  const bool is_freed = checked.crash && checked.crash->kind == CrashKind::kUseAfterFree;
  if (is_freed || failure.response.exhausted() ||
      (!checked.crash && respond_alike(checked, failure.response))) {
    return;
  }
  const Response zeroed = run(Variant::kCheckedWithZeros);
  if (zeroed.verdict == Verdict::kSkip || zeroed.exhausted()) return;
  failure.witness.reads_unset_memory = !respond_alike(checked, zeroed);
  failure.is_right_with_zeros = failure.witness.reads_unset_memory && !zeroed.failed();
  if (failure.witness.reads_unset_memory && !failure.response.died()) failure.crash = zeroed.crash;
}

void add_crash(const Subject& subject, const Crash& crash, Finding& finding) {
  std::vector<Message> reasons{say(crash_key("cause", crash))};
  if (!crash.text.empty()) reasons.push_back(say("place.report", crash.text));
  if (crash.frames.empty()) {
    finding.details.insert(finding.details.end(), reasons.begin(), reasons.end());
    return;
  }
  using enum SourcePlace::Evidence;
  finding.places.push_back({.file = crash.frames.front().file,
                            .line = crash.frames.front().line,
                            .evidence = subject.has_checked_build() ? kSanitizer : kTrace,
                            .reasons = std::move(reasons)});
}

}  // namespace

Failure examine(const Subject& subject, std::string_view input, Mazes mazes, Response response) {
  Failure failure{.crash = response.crash};
  Witness& witness = failure.witness;
  witness.input = SharedText(subject.rewrite ? subject.rewrite(mazes) : input);
  witness.is_rewritten = subject.rewrite != nullptr;
  witness.search = subject.rules.search;
  if (!subject.has_oracle) witness.search.task = Task::kPlain;
  witness.mazes = std::move(mazes);
  witness.verdict = response.exit_status == 0 || response.died() ? response.verdict : Verdict::kRE;
  witness.expected = response.expected;
  // How much a program prints before it is stopped is a matter of chance.
  if (response.verdict != Verdict::kTLE && response.verdict != Verdict::kMLE) {
    witness.got = response.output.substr(0, kMiB);
  }
  if (response.unwrapped && !same_tokens(*response.unwrapped, response.output)) {
    witness.answer = response.unwrapped->substr(0, kMiB);
  }
  failure.response = std::move(response);
  if (subject.has_checked_build() && !failure.response.asleep) {
    ask_checked_build(subject, input, failure);
  }
  return failure;
}

std::optional<Failure> confirm(const Subject& subject, const Observation& seen,
                               Witness::Size size) {
  const Rules& rules = subject.rules;
  Mazes mazes(least_cases(rules), seen.maze);
  const bool stands = mazes.size() == 1 && !seen.exhausted();
  Response response = stands ? Response(seen) : respond(subject, mazes, Variant::kAsJudged, 0);
  if (seen.exhausted() ? !response.died() : !response.failed() && response.exit_status == 0) {
    return std::nullopt;
  }
  const std::string input = write_input(rules, mazes);
  Failure failure = examine(subject, input, std::move(mazes), std::move(response));
  failure.witness.size = size;
  return failure;
}

std::optional<Failure> confirm(const Subject& subject, const Shrunk& shrunk) {
  return confirm(subject, shrunk.seen,
                 shrunk.is_smallest ? Witness::Size::kSmallest : Witness::Size::kReduced);
}

void rename(Finding& finding, std::string_view id) {
  finding.id = id;
  finding.hint = say(finding.id + ".hint");
}

Finding make_finding(const Subject& subject, Message title, const Failure& failure) {
  Finding finding{.witness = failure.witness};
  rename(finding, title.key.substr(0, title.key.find('.')));
  finding.title.push_back(std::move(title));
  const bool is_unnamed = finding.id == "unknown" || finding.id == "crash";
  if (failure.is_right_with_zeros || (failure.witness.reads_unset_memory && is_unnamed)) {
    rename(finding, "uninitialised-value");
    finding.title = {say("uninitialised-value.title")};
  } else if (failure.crash && is_unnamed) {
    finding.hint = say(crash_key("crash-hint", *failure.crash));
  }

  if (failure.crash) add_crash(subject, *failure.crash, finding);

  const Task task = subject.rules.search.task;
  const bool is_plain_to_see = task == Task::kDistance || task == Task::kFarthest;
  const Response& response = failure.response;
  if (!response.message.empty() && response.failed() &&
      (response.verdict == Verdict::kWA ? !is_plain_to_see : !failure.crash)) {
    finding.details.push_back(say("finding.judged", response.message));
  }
  if (subject.rewrite) finding.details.push_back(say("misreads-input.in-its-form"));
  return finding;
}

std::optional<Finding> shrunk_finding(const Subject& subject, Message title,
                                      const Signature& signature, const Observation& failure) {
  const auto confirmed = confirm(subject, shrink(subject, signature, failure));
  return confirmed ? std::optional(make_finding(subject, std::move(title), *confirmed))
                   : std::nullopt;
}

Response respond(const Subject& subject, const Witness& witness) {
  const std::string_view written = witness.input.view();
  const double limit = short_limit(subject, written.size());
  return witness.mazes.empty() ? subject.run({written, written, Variant::kAsJudged, 0})
                               : respond(subject, witness.mazes, Variant::kAsJudged, limit);
}

}  // namespace mazejudge
