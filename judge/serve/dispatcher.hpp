// Queues jobs, and runs each in a process of its own. A job can then be ended at any point, and
// neither its memory, nor its pauses, nor a crash of the judge reach the others.
#pragma once

#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "judge/serve/admission.hpp"
#include "judge/serve/limits.hpp"
#include "judge/serve/order.hpp"
#include "judge/support/scratch.hpp"

namespace mazejudge::serve {

/// 128 random bits, in hexadecimal.
std::string unguessable_name();

struct JobStatus {
  enum class State { kWaiting, kRunning, kDone, kTooSlow, kFailed };

  State state = State::kWaiting;
  std::size_t place = 0;  ///< In the queue, from 1, while it waits.
  Update progress;        ///< Without its answer.
  /// The latest: a sheet comes first without its findings. May be null.
  std::shared_ptr<const Answer> answer;
  int revision = 0;  ///< Counts the answers.

  bool has_ended() const { return state > State::kRunning; }
};

struct Timeouts {
  std::chrono::milliseconds job = kMaxJobTime;
  std::chrono::milliseconds result = kResultLifetime;
};

/// Safe for several threads at once.
class Dispatcher {
 public:
  /// `command`, followed by the file of an Order, does a job.
  Dispatcher(std::vector<std::string> command, Scratch& scratch, int cores, Timeouts timeouts = {});
  ~Dispatcher() { stop(); }

  /// Returns the job's id, or throws Refusal.
  std::string submit(const Caller& caller, Order order);
  /// Waits a while for the job to end. Nothing for an unknown id, or once stopped.
  std::optional<JobStatus> status(const std::string& id, std::chrono::milliseconds patience);
  /// Ends a job if need be, and forgets it.
  void forget(const std::string& id);
  /// Ends all jobs.
  void stop();

 private:
  using Clock = std::chrono::steady_clock;
  struct Job;

  void run_lane();
  bool has_free_core() const;
  JobStatus::State carry_out(Job& job);
  void drop_old_results();

  const std::vector<std::string> command_;
  Scratch& scratch_;
  const int cores_;
  const Timeouts timeouts_;
  std::mutex mutex_;
  std::condition_variable work_;
  bool stopped_ = false;
  Admission admission_;
  std::map<std::string, std::shared_ptr<Job>> jobs_;
  FairQueue<std::shared_ptr<Job>> waiting_;
  std::vector<std::shared_ptr<Job>> running_;
  std::deque<std::shared_ptr<Job>> ended_;
  std::vector<std::jthread> lanes_;
};

}  // namespace mazejudge::serve
