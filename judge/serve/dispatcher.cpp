#include "judge/serve/dispatcher.hpp"

#include <fmt/core.h>
#include <sodium/randombytes.h>

#include "judge/support/process.hpp"
#include "judge/support/record.hpp"
#include "judge/support/text.hpp"

namespace mazejudge::serve {

using State = JobStatus::State;

std::string unguessable_name() {
  std::uint64_t halves[2];
  randombytes_buf(halves, sizeof halves);
  return fmt::format("{:016x}{:016x}", halves[0], halves[1]);
}

struct Dispatcher::Job {
  std::string id;
  Caller caller;
  Order order;
  JobStatus status;
  Clock::time_point since;  ///< Its start while it runs, and then its end.
  std::size_t answer_bytes = 0;
  std::condition_variable over;
};

Dispatcher::Dispatcher(std::vector<std::string> command, Scratch& scratch, int cores,
                       Timeouts timeouts)
    : command_(std::move(command)), scratch_(scratch), cores_(cores), timeouts_(timeouts) {
  for (int lane = 0; lane < cores + kMaxSlowJobs; ++lane) {
    lanes_.emplace_back([this] { run_lane(); });
  }
}

std::string Dispatcher::submit(const Caller& caller, Order order) {
  const auto job = std::make_shared<Job>();
  job->id = unguessable_name();
  job->caller = caller;
  job->order = std::move(order);
  job->order.job = job->id;
  const std::lock_guard lock(mutex_);
  admission_.admit(caller);
  jobs_[job->id] = job;
  waiting_.push(caller, job);
  work_.notify_all();
  return job->id;
}

std::optional<JobStatus> Dispatcher::status(const std::string& id,
                                            std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  drop_old_results();
  if (!jobs_.contains(id)) return std::nullopt;
  const std::shared_ptr<Job> job = jobs_[id];
  const auto is_gone = [&] { return stopped_ || !jobs_.contains(id); };
  job->over.wait_for(lock, patience, [&] { return job->status.has_ended() || is_gone(); });
  if (!job->status.has_ended() && is_gone()) return std::nullopt;
  if (job->status.state == State::kWaiting) job->status.place = waiting_.place_of(job);
  return job->status;
}

void Dispatcher::forget(const std::string& id) {
  const std::lock_guard lock(mutex_);
  const auto entry = jobs_.extract(id);
  if (!entry) return;
  const std::shared_ptr<Job>& job = entry.mapped();
  if (job->status.state == State::kWaiting) waiting_.remove(job);
  if (!job->status.has_ended()) admission_.release(job->caller);
  std::erase(ended_, job);
  job->over.notify_all();
}

void Dispatcher::stop() {
  const std::lock_guard lock(mutex_);
  stopped_ = true;
  work_.notify_all();
  for (const auto& [id, job] : jobs_) job->over.notify_all();
}

bool Dispatcher::has_free_core() const {
  const auto is_recent = [](const auto& job) { return Clock::now() - job->since < kPatience; };
  return std::ranges::count_if(running_, is_recent) < cores_;
}

void Dispatcher::run_lane() {
  std::unique_lock lock(mutex_);
  while (!stopped_) {
    if (waiting_.empty()) {
      work_.wait(lock);
      continue;
    }
    if (!has_free_core()) {
      work_.wait_for(lock, std::chrono::milliseconds(100));
      continue;
    }
    const std::shared_ptr<Job> job = waiting_.pop();
    job->order.workers = running_.empty() && waiting_.empty() ? cores_ : 1;
    job->status.state = State::kRunning;
    job->since = Clock::now();
    running_.push_back(job);
    lock.unlock();
    const State ending = carry_out(*job);
    lock.lock();
    std::erase(running_, job);
    if (stopped_ || !jobs_.contains(job->id)) continue;
    job->status.state = ending;
    job->since = Clock::now();
    admission_.release(job->caller);
    ended_.push_back(job);
    drop_old_results();
    job->over.notify_all();
  }
}

State Dispatcher::carry_out(Job& job) try {
  const auto folder = scratch_.temporary_folder();
  std::vector<std::string> command = command_;
  command.push_back(*folder / "order");
  write_file(command.back(), pack(Order(std::move(job.order))));
  Process process(command);
  while (const std::optional<std::string> line = process.next_line()) {
    Update update = decode_update(*line);
    const std::lock_guard lock(mutex_);
    if (!update.answer.texts.empty()) {
      job.status.answer = std::make_shared<const Answer>(std::exchange(update.answer, {}));
      job.answer_bytes = line->size();
      ++job.status.revision;
    }
    job.status.progress = std::move(update);
    if (stopped_ || !jobs_.contains(job.id)) return State::kFailed;
    if (Clock::now() - job.since > timeouts_.job) return State::kTooSlow;
  }
  return State::kDone;
} catch (const std::exception& error) {
  // For the teacher alone: it may name their files, or quote a secret test.
  const std::string report = "mazejudge: a job failed: " + printable(error.what(), true) + '\n';
  std::fputs(report.c_str(), stderr);
  return State::kFailed;
}

void Dispatcher::drop_old_results() {
  std::size_t bytes = 0;
  for (const auto& job : ended_) bytes += job->answer_bytes;
  while (!ended_.empty() && (ended_.size() > kMaxResults || bytes > kMaxResultBytes ||
                             Clock::now() - ended_.front()->since > timeouts_.result)) {
    bytes -= ended_.front()->answer_bytes;
    jobs_.erase(ended_.front()->id);
    ended_.pop_front();
  }
}

}  // namespace mazejudge::serve
