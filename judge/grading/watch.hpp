// What a terminal shows while it waits for the result.
#pragma once

#include <string>

#include "judge/grading/grading.hpp"
#include "judge/support/progress.hpp"

namespace mazejudge {

/// A bar of students; or for a lone submission, a bar of tests under each group that has ended,
/// and the first finding.
class Watch {
 public:
  Watch(bool is_lone, std::size_t submissions, std::size_t tests);

  JudgeOptions judge_options(const GradingOptions& options);
  void show(const Finding& finding);
  void finish_submission() { progress_.advance(); }

 private:
  bool is_lone_;
  std::string language_;
  Progress progress_;
};

}  // namespace mazejudge
