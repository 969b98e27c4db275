#include "judge/grading/grading.hpp"

#include <algorithm>
#include <mutex>

#include "judge/explain/explain.hpp"
#include "judge/grading/result_record.hpp"
#include "judge/grading/subject.hpp"
#include "judge/grading/watch.hpp"
#include "judge/judging/scoring.hpp"
#include "judge/support/digest.hpp"
#include "judge/support/record.hpp"

namespace mazejudge {
namespace {

class Grader {
 public:
  Grader(Kit& kit, const Problem& problem, const TestSet& tests, const GradingOptions& options)
      : kit_(kit), problem_(problem), tests_(tests), options_(options) {}

  std::string key_of(const Submission& submission) const {
    return Digest()
        .add(kit_build_id())
        .add(kit_.builder.digest(submission, build_options_for(problem_)))
        .add(pack(problem_.file_text, problem_.limits, tests_.digest))
        .add(pack(options_.explain, options_.fail_fast))
        .hex();
  }

  std::optional<SubmissionResult> recall(const std::string& key) const {
    const std::optional<Blob> blob = kit_.cache.get(Cache::Area::kSubmissions, key);
    return blob ? std::optional(unpack_result(blob->bytes)) : std::nullopt;
  }

  SubmissionResult judge(const Submission& submission, const std::string& key, Watch& watch) {
    const Judged judged =
        judge_submission(kit_, problem_, tests_, submission, watch.judge_options(options_));
    SubmissionResult result = judged.result;
    if (options_.on_judged) options_.on_judged(result);
    if (options_.explain && judged.entrant && !logic_is_right(result.verdict)) {
      Subject subject = subject_of(kit_, problem_, tests_, submission, judged);
      subject.on_first_finding = [&](const Finding& finding) { watch.show(finding); };
      result.findings = explain(subject, probe_mazes());
    }
    watch.finish_submission();
    kit_.cache.put(Cache::Area::kSubmissions, key, pack_result(result));
    return result;
  }

 private:
  const ProbeMazes* probe_mazes() {
    if (problem_.rules.search.task == Task::kPlain) return nullptr;
    std::call_once(has_probe_mazes_, [&] { probe_mazes_.emplace(problem_.rules); });
    return &*probe_mazes_;
  }

  Kit& kit_;
  const Problem& problem_;
  const TestSet& tests_;
  const GradingOptions& options_;
  std::once_flag has_probe_mazes_;
  std::optional<ProbeMazes> probe_mazes_;
};

}  // namespace

void withhold_fixes(std::vector<Finding>& findings) {
  for (Finding& finding : findings) {
    for (SourcePlace& place : finding.places) place.old_text = place.new_text = "";
  }
}

Result grade(Kit& kit, const Problem& problem, const TestSet& tests,
             std::vector<Submission> submissions, const GradingOptions& options) {
  Grader grader(kit, problem, tests, options);
  std::vector<std::string> keys(submissions.size());
  std::vector<std::optional<SubmissionResult>> results(submissions.size());
  kit.workers.for_each(submissions.size(), [&](std::size_t i) {
    keys[i] = grader.key_of(submissions[i]);
    results[i] = grader.recall(keys[i]);
  });

  std::vector<std::size_t> fresh;
  for (std::size_t i = 0; i < submissions.size(); ++i) {
    if (results[i]) continue;
    fresh.push_back(i);
    kit.builder.expect(submissions[i]);
  }
  // The slowest languages first, so that no worker is left alone with one at the end.
  std::ranges::stable_sort(fresh, std::greater(), [&](std::size_t i) {
    const std::vector<SourceFile>& files = submissions[i].files;
    return files.empty() ? 0 : row_of(language_of(files[0].path).value()).pace.start_ms;
  });
  Watch watch(submissions.size() == 1, fresh.size(), tests.cases.size());
  kit.workers.for_each(fresh.size(), [&](std::size_t index) {
    const std::size_t i = fresh[index];
    results[i] = grader.judge(submissions[i], keys[i], watch);
  });

  Result result{problem.name,    problem.limits,    tests.digest,
                options.lenient, options.fail_fast, options.show_fix};
  for (std::size_t i = 0; i < submissions.size(); ++i) {
    SubmissionResult& entry = result.submissions.emplace_back(std::move(*results[i]));
    entry.name = std::move(submissions[i].name);
    entry.sources = std::move(submissions[i].files);
    if (!options.show_fix && !options.keep_fixes) withhold_fixes(entry.findings);
    if (options.lenient) score(entry, tests, true);
  }
  return result;
}

}  // namespace mazejudge
