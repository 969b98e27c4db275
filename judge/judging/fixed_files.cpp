#include "judge/judging/fixed_files.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "judge/compile/language.hpp"
#include "judge/kit/jury.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

constexpr std::size_t kProbeTests = 4;
constexpr std::size_t kMaxCandidates = 4;
constexpr std::size_t kTinyInput = 4096;
/// Enough for a tiny test, and little to lose on a program that spins without its file.
constexpr double kTinyTestSeconds = 0.2;

/// Signs that a program is answering its input, the strongest first.
using Signs = std::array<int, 4>;

class Prober {
 public:
  Prober(Kit& kit, const Problem& problem, const TestSet& tests) : kit_(kit), problem_(problem) {
    std::vector<const TestCase*> by_size;
    for (const TestCase& test : tests.cases) by_size.push_back(&test);
    std::stable_sort(by_size.begin(), by_size.end(),
                     [](auto* a, auto* b) { return a->input.size() < b->input.size(); });
    std::set<std::string_view> answers;
    for (const TestCase* test : by_size) {
      if (probes_.size() < kProbeTests && answers.insert(test->answer).second) {
        probes_.push_back(test);
      }
    }
  }

  Run observe(const Program& program) const { return run(program, *probes_[0], true); }

  Signs signs(const Program& program) const {
    Signs signs{};
    std::set<std::string> outputs;
    for (const TestCase* test : probes_) {
      const Run result = run(program, *test, false);
      const std::vector<SourceFile> any_source(
          1);  // Only the kind of crash is wanted, and not its line.
      const auto crash = row_of(program.language).read_crash(result.errors, any_source);
      signs[3] += crash && crash->kind != CrashKind::kMissingFile;
      if (result.ending != Ending::kExited) continue;
      const std::string_view number = test->answer.substr(0, test->answer.find_first_of(" \n"));
      signs[0] += is_right(*test, result.output);
      signs[1] += result.output.find(number) != std::string::npos;
      if (result.code == 0 && !result.output.empty()) outputs.insert(result.output);
    }
    signs[2] = static_cast<int>(outputs.size());
    return signs;
  }

  /// Sets `file` to the candidate with which the program does best, if that beats doing without.
  void choose(Program& program, std::string& file, std::vector<std::string> candidates) const {
    if (candidates.empty()) return;
    candidates.resize(std::min(candidates.size(), kMaxCandidates));
    Signs best = signs(program);
    if (best[0] == static_cast<int>(probes_.size())) return;
    std::string chosen;
    for (const std::string& candidate : candidates) {
      file = candidate;
      const Signs with_file = signs(program);
      if (with_file <= best) continue;
      best = with_file;
      chosen = candidate;
    }
    file = chosen;
  }

 private:
  bool is_right(const TestCase& test, std::string_view output) const try {
    return Jury(kit_, problem_).check(test.input, test.answer, output).accepted;
  } catch (const OwnProgramError&) {
    return false;  // The program may lack its files as yet, and print anything.
  }

  Run run(const Program& program, const TestCase& test, bool observe) const {
    Limits limits = problem_.limits;
    if (test.input.size() < kTinyInput && problem_.rules.search.task != Task::kPlain) {
      limits.cpu_seconds = std::min(limits.cpu_seconds, kTinyTestSeconds);
    }
    Job job = job_for(program, limits);
    job.observe = observe;
    return kit_.sandbox.run(job, test.input);
  }

  Kit& kit_;
  const Problem& problem_;
  std::vector<const TestCase*> probes_;
};

std::string shown(const std::string& path, const Program& program) {
  const std::string& own_folder = program.command.readable[0];
  return printable(path.starts_with(own_folder + '/') ? path.substr(own_folder.size() + 1) : path);
}

/// The advice for a problem that wants the standard stream, a file in its place, or another file.
struct StreamAdvice {
  const char* standard;
  const char* file;
  const char* other_file;
};
constexpr StreamAdvice kOnInput{"advice.read-standard", "advice.read-file",
                                "advice.read-other-file"};
constexpr StreamAdvice kOnOutput{"advice.print-standard", "advice.print-file",
                                 "advice.print-other-file"};

/// Says to use what the problem wants, where the program uses something else.
void advise(Program& program, const StreamAdvice& advice, const std::string& wanted,
            const std::string& used) {
  if (used == wanted) return;
  if (wanted.empty()) {
    program.help.push_back(say(advice.standard, shown(used, program)));
  } else {
    program.help.push_back(say(used.empty() ? advice.file : advice.other_file,
                               shown(wanted, program), shown(used, program)));
  }
}

/// Gives the program each of the problem's named files that it opens, and then tries no other.
void give_named_files(const Problem& problem, Run& observed, Program& program) {
  const auto give = [](const std::string& name, std::vector<std::string>& opened) {
    const auto is_it = [&](const std::string& path) { return path == name || path == "./" + name; };
    if (name.empty() || std::ranges::none_of(opened, is_it)) return std::string();
    opened.clear();
    return name;
  };
  program.input_file = give(problem.input_file, observed.opened_to_read);
  program.output_file = give(problem.output_file, observed.opened_to_write);
}

}  // namespace

void discover_fixed_files(Kit& kit, const Problem& problem, const TestSet& tests,
                          Program& program) {
  const Prober prober(kit, problem, tests);
  program.input_file = problem.input_file;
  Run first = prober.observe(program);
  give_named_files(problem, first, program);
  std::vector<std::string> written = first.opened_to_write;
  // With both files fixed, neither shows anything alone, so each input is tried with the output.
  for (std::size_t i = 0; i < std::min(first.opened_to_read.size(), kMaxCandidates); ++i) {
    if (!written.empty() || !program.output_file.empty()) break;
    Program fed = program;
    fed.input_file = first.opened_to_read[i];
    written = prober.observe(fed).opened_to_write;
  }
  prober.choose(program, program.input_file, first.opened_to_read);
  if (program.input_file.empty() && !written.empty() && !first.opened_to_read.empty()) {
    Program redirected = program;
    redirected.output_file = written[0];
    prober.choose(redirected, redirected.input_file, first.opened_to_read);
    program.input_file = redirected.input_file;
  }
  prober.choose(program, program.output_file, written);

  advise(program, kOnInput, problem.input_file, program.input_file);
  advise(program, kOnOutput, problem.output_file, program.output_file);
}

}  // namespace mazejudge
