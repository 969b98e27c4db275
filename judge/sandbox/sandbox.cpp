#include "judge/sandbox/sandbox.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <csignal>

#include "judge/sandbox/protocol.hpp"
#include "judge/support/c_strings.hpp"
#include "judge/support/resources.hpp"

namespace mazejudge {
namespace {

/// The launcher's argument: "off", or the highest Landlock ABI to use, which tests force down.
std::string confinement(bool confined) {
  const char* const forced = std::getenv("MAZEJUDGE_LANDLOCK_ABI");
  return !confined ? "off" : forced != nullptr ? forced : "99";
}

Descriptor sealed_input(std::string_view input) {
  Descriptor file = memory_file();
  write_all(file.get(), input, "a test's input");
  lseek(file.get(), 0, SEEK_SET);
  if (fcntl(file.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK) != 0) {
    fail_with_errno("cannot seal a test's input");
  }
  return file;
}

std::string start_and_end(const Descriptor& file, std::size_t kept) {
  const std::size_t size = file.size();
  if (size <= kept) return read_part(file.get(), 0, size);
  const std::size_t half = kept / 2;
  return read_part(file.get(), 0, half) + "\n...\n" + read_part(file.get(), size - half, half);
}

/// A first sign only. A JVM exits with 128 plus the signal, and GCC names its helper's signal.
bool looks_killed(const Job& job, const Run& run) {
  if (run.ending == Ending::kSignalled) return may_come_from_outside(run.code);
  if (run.ending != Ending::kExited || run.code == 0) return false;
  return may_come_from_outside(run.code - 128) ||
         (!job.build_folder.empty() && run.errors.find(" signal ") != std::string::npos);
}

}  // namespace

/// The judge's end of one launcher process, which runs one job at a time.
class Launcher {
 public:
  explicit Launcher(const std::vector<std::string>& arguments) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) {
      fail_with_errno("cannot start the sandbox");
    }
    socket_ = Descriptor(ends[0]);
    const Descriptor far_end(ends[1]);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, far_end.get(), STDIN_FILENO);
    // In a group of its own it survives Ctrl-C, to end the program and clean up.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    const int failure = posix_spawn(&id_, arguments[0].c_str(), &actions, &attributes,
                                    c_strings(arguments).data(), c_strings({}).data());
    posix_spawn_file_actions_destroy(&actions);
    if (failure == 0) return;
    errno = failure;
    fail_with_errno("cannot run programs from the cache (XDG_CACHE_HOME moves it)");
  }

  ~Launcher() {
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }

  Run run(const Job& job, std::string_view input, bool whole_streams, const std::stop_token& stop) {
    const Streams streams = {sealed_input(input), memory_file(), memory_file()};
    send_packet(socket_.get(), pack(job), &streams);
    const std::stop_callback call_off(
        stop, [this] { send(socket_.get(), kCallOff.data(), kCallOff.size(), MSG_NOSIGNAL); });
    const std::optional<std::string> packet = receive_packet(socket_.get());
    if (!packet) throw Error("the sandbox's launcher ended early");
    Reply reply = unpack<Reply>(*packet);
    if (!reply.failure.empty()) throw Error(reply.failure);
    const bool ended_itself = reply.outcome.ending == Ending::kExited;
    const std::size_t size = streams[1].size();
    return {
        std::move(reply.outcome),
        read_part(streams[1].get(), 0, ended_itself || whole_streams ? size : std::min(size, kMiB)),
        start_and_end(streams[2], whole_streams ? SIZE_MAX : job.kept_error_bytes),
        streams[2].size()};
  }

 private:
  pid_t id_ = 0;
  Descriptor socket_;
};

Sandbox::Sandbox(Cache& cache, bool confined) : cache_(cache), confined_(confined) {}

Sandbox::~Sandbox() = default;

Run Sandbox::run(const Job& job, std::string_view input, const std::stop_token& stop) {
  return run_in_turn(job, input, false, stop);
}

Run Sandbox::run_alone(const Job& job, std::string_view input, const std::stop_token& stop) {
  return run_in_turn(job, input, true, stop);
}

Run Sandbox::run_in_turn(const Job& job, std::string_view input, bool alone,
                         const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  wanting_solitude_ += alone ? 1 : 0;
  turn_.wait(lock, [&] { return alone ? running_ == 0 : wanting_solitude_ == 0; });
  ++running_;
  std::unique_ptr<Launcher> launcher;
  if (!idle_.empty()) {
    launcher = std::move(idle_.back());
    idle_.pop_back();
  }
  lock.unlock();
  const std::shared_ptr<void> end_turn(nullptr, [&](void*) {
    lock.lock();
    if (launcher) idle_.push_back(std::move(launcher));
    --running_;
    wanting_solitude_ -= alone ? 1 : 0;
    turn_.notify_all();
  });
  // One that throws is not used again.
  auto serving = launcher ? std::move(launcher) : std::make_unique<Launcher>(launcher_arguments());
  Run run = serving->run(job, input, keeps_whole_streams_, stop);
  if (run.killed_from_outside || looks_killed(job, run)) {
    // Traced, to tell a second signal from outside from one that the program sends itself.
    Job traced = job;
    traced.observe = true;
    run = serving->run(traced, input, keeps_whole_streams_, stop);
  }
  launcher = std::move(serving);
  if (run.killed_from_outside) {
    throw Error("something outside mazejudge, such as a lack of memory, keeps killing " +
                std::string(job.build_folder.empty() ? "the program" : "the compiler"));
  }
  return run;
}

std::string Sandbox::identity() const {
  std::string identity = pack(confined_);
  for (const int resource : {RLIMIT_AS, RLIMIT_DATA, RLIMIT_STACK}) {
    rlimit inherited{};
    getrlimit(resource, &inherited);
    identity += pack(inherited.rlim_max);
  }
  return identity;
}

std::vector<std::string> Sandbox::standalone(const Job& job, const fs::path& input) {
  const fs::path job_file = cache_.scratch().new_name();
  write_file(job_file, pack(job));
  std::vector<std::string> arguments = launcher_arguments();
  arguments.insert(arguments.end(), {job_file, fs::absolute(input), std::to_string(getpid())});
  return arguments;
}

std::vector<std::string> Sandbox::launcher_arguments() {
  const fs::path program = cache_.scratch().path() / "launcher";
  const std::lock_guard lock(mutex_);
  if (!fs::exists(program)) {
    write_file(program, resource("launcher"));
    fs::permissions(program, fs::perms::owner_all);
  }
  return {program, confinement(confined_), cache_.make_scratch_folder()};
}

}  // namespace mazejudge
