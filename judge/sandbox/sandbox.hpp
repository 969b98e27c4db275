// The one way in which the kit runs a submission or its compiler.
#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "judge/sandbox/job.hpp"
#include "judge/support/cache.hpp"

namespace mazejudge {

class Launcher;

/// Safe for several threads at once. Throws Error for the kit's own failures and the machine's: a
/// run that is killed from outside is made again, and counts only if that does not recur.
class Sandbox {
 public:
  /// Without `confined`, limits still hold but files and system calls are open.
  Sandbox(Cache& cache, bool confined);
  ~Sandbox();

  /// A stop that is requested ends it with `Ending::kCalledOff`.
  Run run(const Job& job, std::string_view input = {}, const std::stop_token& stop = {});

  /// The same, once every other run has ended, and before any other starts.
  Run run_alone(const Job& job, std::string_view input, const std::stop_token& stop = {});

  /// Arguments of a command that runs the job once, confined and limited, for an outside timer.
  /// It reads `input`, prints nothing, and exits 0 only if the program did so within its limits.
  std::vector<std::string> standalone(const Job& job, const fs::path& input);

  /// From now on, no run's output or errors are cut short. Call it while nothing runs.
  void keep_whole_streams() { keeps_whole_streams_ = true; }

  bool confined() const { return confined_; }

  /// What of the sandbox a run depends on, for keys in the cache.
  std::string identity() const;

 private:
  Run run_in_turn(const Job& job, std::string_view input, bool alone, const std::stop_token& stop);
  std::vector<std::string> launcher_arguments();

  Cache& cache_;
  bool confined_;
  bool keeps_whole_streams_ = false;
  std::mutex mutex_;
  std::condition_variable turn_;
  int running_ = 0;
  int wanting_solitude_ = 0;
  std::vector<std::unique_ptr<Launcher>> idle_;
};

}  // namespace mazejudge
