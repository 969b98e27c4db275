#include "judge/edits/trials.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdio>

#include "judge/support/resources.hpp"
#include "judge/support/text.hpp"

namespace mazejudge::edits {
namespace {

constexpr std::size_t kMostEdits = 2'000;
/// In all the copies together. A Java method holds 64 KiB of code.
constexpr std::ptrdiff_t kMostLexemes = 28'000;
constexpr int kMostBuilds = 5;
constexpr std::size_t kTrialsPerProcess = 500;
/// A right program needs fewer steps than this, beside those that it takes on any input.
constexpr std::int64_t kSpareSteps = 2'000;
constexpr std::int64_t kMostStepsPerByte = 120;
constexpr std::int64_t kUsualStepsPerByte = 20;
constexpr double kMostTrialSeconds = 0.5;
/// Trials that are stopped at a limit use up the whole budget in this time.
constexpr double kMostLostSeconds = 10;
constexpr std::size_t kProcessesPerRound = 32;
constexpr int kOutOfSteps = 124;  ///< The exit status in assets/switch.h.
constexpr std::string_view kEndOfTrial = "\1\2";

/// The numbers and words of a text, in lower case, each between blanks.
std::string words_of(std::string_view text) {
  std::string words = " ";
  for (const unsigned char byte : text) {
    const bool is_part = std::isalnum(byte) || byte == '-';
    if (is_part || words.back() != ' ') words += is_part ? std::tolower(byte) : ' ';
  }
  return words.back() == ' ' ? words : words + ' ';
}

bool is_stopped_busy(const Run& run) {
  return run.ending == Ending::kOutOfTime || run.ending == Ending::kOutOfMemory;
}

}  // namespace

Trials::Trials(const Subject& subject, const Outline& outline, const Edits& edits)
    : subject_(subject),
      outline_(outline),
      edits_(edits),
      sites_(find_sites(outline)),
      budget_(outline.grammar.budget),
      trial_cost_(outline.grammar.trial_cost) {
  // Each trial starts the program afresh, where there is no harness.
  if (outline.grammar.harness.empty()) trial_cost_ *= std::llround(subject.start_ms);
  std::ptrdiff_t lexemes = 0;
  for (std::size_t i = 0; i < edits.size() && built_.size() < kMostEdits; ++i) {
    std::ptrdiff_t size = 0;
    for (const Site* site : sites_of(edits[i], sites_)) size += site->end - site->begin + 4;
    const bool fits = lexemes + size <= kMostLexemes || outline.grammar.prefix.empty();
    if (size == 0 || !fits) continue;
    built_.push_back(static_cast<int>(i));
    lexemes += size;
  }
  build();
}

void Trials::build() {
  const Grammar& grammar = outline_.grammar;
  const Program& original = subject_.judged.entrant->program;
  BuildOptions options = original.options;
  options.quick = true;
  for (int round = 0; round < kMostBuilds && !program_ && !built_.empty(); ++round) {
    Submission switched = subject_.submission;
    std::optional<SwitchedSource> source;
    if (grammar.prefix.empty()) {
      switched.files.erase(switched.files.begin());
    } else {
      switched.files[0].bytes = source.emplace(outline_, sites_, edits_, built_).text();
    }
    if (const std::string name(grammar.harness); !name.empty()) {
      switched.files.insert(switched.files.begin(),
                            {name, std::string(resource("judge/edits/assets/" + name))});
    }
    Build build = subject_.kit.builder.build(switched, options);
    program_ = std::move(build.program);
    const std::set<int> broken =
        source ? source->blamed_by(build.errors, round + 2 == kMostBuilds) : std::set<int>();
    if (broken.empty()) break;
    std::erase_if(built_, [&](int edit) { return broken.contains(edit); });
  }
  if (!program_) return;
  program_->any_exit_status = original.any_exit_status;
  if (grammar.harness.empty()) {
    program_->input_file = original.input_file;
    program_->output_file = original.output_file;
    return;
  }
  std::vector<std::string>& environment = program_->command.environment;

  environment.push_back("MAZEJUDGE_ENTRY=" + original.command.arguments.back());
  environment.push_back("MAZEJUDGE_INPUT=" +
                        (original.input_file.empty() ? ".input" : original.input_file));
}

std::optional<std::vector<int>> Trials::mending(const TestCase& failing) {
  if (!program_) return {};
  Attempt original{-1, &failing, outline_.grammar.budget / 30};
  Run whole;
  trial_seconds_ = kMostTrialSeconds;
  run_some({&original, 1}, &whole);
  if (original.passed) return std::nullopt;
  trial_seconds_ = std::min(kMostTrialSeconds, 0.05 + 3e-3 * whole.cpu_ms);
  std::set<int> reached;
  usual_steps_ = 0;
  for (const std::string_view report : split(whole.errors, '\n')) {
    int line = 0;
    long steps = 0;
    if (std::sscanf(std::string(report).c_str(), "\1%9d %18ld", &line, &steps) != 2) continue;
    reached.insert(line);
    usual_steps_ = std::clamp<std::int64_t>(steps, usual_steps_, original.steps);
  }
  // Work that steps do not count lies in library calls, and every edit would burn the limit too.
  if (is_stopped_busy(whole)) {
    original.steps = steps_for(failing);
    run_some({&original, 1}, &whole);
    if (is_stopped_busy(whole)) return std::vector<int>();
  }
  std::vector<int> live = built_;
  std::erase_if(live, [&](int edit) {
    return std::ranges::none_of(sites_of(edits_[edit], sites_), [&](const Site* site) {
      return reached.lower_bound(site->begin->line) != reached.upper_bound(site->end[-1].line);
    });
  });
  const std::vector<int> failed = failures(live, {&failing});
  std::vector<int> mending;
  for (std::size_t i = 0; i < failed.size(); ++i) {
    if (failed[i] == 0) mending.push_back(live[i]);
  }
  return mending;
}

std::int64_t Trials::steps_for(const TestCase& test) const {
  return 2 * usual_steps_ + kSpareSteps + kMostStepsPerByte * std::ssize(test.input);
}

std::vector<int> Trials::failures(const std::vector<int>& edits,
                                  const std::vector<const TestCase*>& tests, bool patient) {
  std::int64_t cost = 1;
  for (const TestCase* test : tests) {
    cost += trial_cost_ + usual_steps_ + kUsualStepsPerByte * std::ssize(test->input);
  }
  // Half of the budget is always kept for what comes next.
  std::vector<int> failed(std::clamp<std::int64_t>(budget_ / 2 / cost, 0, std::ssize(edits)));
  budget_ -= cost * static_cast<std::int64_t>(failed.size());
  std::vector<Attempt> attempts;
  for (std::size_t i = 0; i < failed.size(); ++i) {
    for (const TestCase* test : tests) {
      attempts.push_back({edits[i], test, steps_for(*test)});
    }
  }
  const std::size_t batch = outline_.grammar.harness.empty() ? 1 : kTrialsPerProcess;
  for (std::span<Attempt> left = attempts; !left.empty() && budget_ > 0;) {
    const std::span<Attempt> round = left.first(std::min(left.size(), kProcessesPerRound * batch));
    left = left.subspan(round.size());
    subject_.kit.workers.for_each((round.size() + batch - 1) / batch, [&](std::size_t index) {
      std::span<Attempt> rest = round.subspan(index * batch);
      rest = rest.first(std::min(batch, rest.size()));
      // A trial that ends the harness is rare, unless every trial does.
      for (int starts = 0; !rest.empty() && starts < 4; ++starts)
        rest = rest.subspan(run_some(rest));
    });
    for (const Attempt& attempt : round) {
      budget_ -= std::llround(outline_.grammar.budget * attempt.lost_seconds / kMostLostSeconds);
    }
  }
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    const bool is_excused =
        patient && attempts[i].ran_out && attempts[i].test->input.size() > kTiny;
    failed[i / tests.size()] += !attempts[i].passed && !is_excused;
  }
  return failed;
}

std::size_t Trials::run_some(std::span<Attempt> attempts, Run* whole) const {
  const Grammar& grammar = outline_.grammar;
  // Steps end an endless loop. These limits are for what steps do not count.
  Job job = job_for(*program_, {.cpu_seconds = grammar.harness.empty() ? trial_seconds_ : 3,
                                .memory_mib = 2 * subject_.problem.limits.memory_mib});
  std::string input;
  for (const auto& [edit, test, steps, passed, ran_out, lost_seconds] : attempts) {
    if (grammar.harness.empty()) {
      job.command.environment.push_back(fmt::format("MAZEJUDGE_EDIT={}", edit + 1));
      job.command.environment.push_back(fmt::format("MAZEJUDGE_STEPS={}", steps));
      input = test->input;
      break;
    }
    const std::string source =
        !grammar.prefix.empty()
            ? ""
            : patched(outline_.source, edit < 0 ? std::vector<Patch>() : edits_[edit].patches);
    input += fmt::format("{} {} {} {}\n{}{}", edit + 1, steps, test->input.size(), source.size(),
                         test->input, source);
  }
  const Run run = subject_.kit.sandbox.run(job, input);
  if (run.ending != Ending::kExited && run.ending != Ending::kSignalled) {
    attempts[0].lost_seconds = run.cpu_ms / 1e3 + run.slept_seconds;
  }
  if (whole != nullptr) *whole = run;
  std::string_view output = run.output;
  std::size_t ended = 0;
  for (Attempt& attempt : attempts) {
    ++ended;
    const std::size_t end = output.find(kEndOfTrial);
    if (end == output.npos || end + kEndOfTrial.size() == output.size()) {
      attempt.ran_out = run.code == kOutOfSteps;
      const bool ended_well = run.ending == Ending::kExited &&
                              (run.code == 0 || (program_->any_exit_status && !attempt.ran_out));
      attempt.passed = ended_well && seems_right(*attempt.test, output);
      break;
    }
    attempt.passed = output[end + kEndOfTrial.size()] == '+' &&
                     seems_right(*attempt.test, output.substr(0, end));
    attempt.ran_out = output[end + kEndOfTrial.size()] == '?';
    output.remove_prefix(end + kEndOfTrial.size() + 1);
  }
  return ended;
}

bool Trials::seems_right(const TestCase& test, std::string_view output) const {
  Trial trial{Verdict::kAC};
  trial.run.output = output;
  const Entrant& entrant = *subject_.judged.entrant;
  try {
    check_trial(trial, {subject_.kit, subject_.problem}, entrant, test.input, test.answer);
  } catch (const OwnProgramError&) {
    return false;  // No student printed this, so it is no fault in a checker to choke on it.
  }
  if (logic_is_right(trial.verdict)) return true;
  // A program that is seldom right has not shown how it wraps its answers in words.
  const bool has_words =
      std::ranges::any_of(output, [](unsigned char byte) { return byte >= 'A'; });
  return !trial.unwrapped && has_words &&
         words_of(output).find(words_of(test.answer)) != std::string::npos;
}

}  // namespace mazejudge::edits
