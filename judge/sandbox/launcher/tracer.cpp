#include "judge/sandbox/launcher/tracer.hpp"

#include <fcntl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "judge/sandbox/allocation.hpp"
#include "judge/sandbox/launcher/work_folder.hpp"
#include "judge/support/descriptor.hpp"

namespace mazejudge {
namespace {

constexpr std::size_t kMaxNotedPaths = 32;
constexpr std::size_t kMaxPathBytes = 255;

bool belongs_to_runtime(const std::string& path, const Command& command) {
  for (const char* folder : {"/proc/", "/sys/", "/dev/", "/etc/", "/usr/", "/lib", "/var/"}) {
    if (path.starts_with(folder)) return true;
  }
  // The first is the program's own folder, where it may look for a file beside its source.
  if (path.starts_with(command.readable[0])) {
    return path.ends_with(".pyc") || access(path.c_str(), F_OK) == 0;
  }
  return std::any_of(command.readable.begin(), command.readable.end(),
                     [&](const std::string& root) { return path.starts_with(root); });
}

/// Reaches constants too, and works where /proc is read-only.
void overwrite(pid_t thread, std::uint64_t address, std::string_view text) {
  for (const char byte : text) {
    const std::uint64_t offset = address % sizeof(long);
    long word = ptrace(PTRACE_PEEKDATA, thread, address - offset, nullptr);
    reinterpret_cast<char*>(&word)[offset] = byte;
    ptrace(PTRACE_POKEDATA, thread, address++ - offset, word);
  }
}

}  // namespace

bool Tracer::is_needed(const Job& job) {
  return job.observe || local_name(job.input_file) != job.input_file ||
         local_name(job.output_file) != job.output_file;
}

void Tracer::resume(pid_t thread, int status) {
  const int signal = WSTOPSIG(status);
  const int event = status >> 16;
  if (program_ == 0) {
    program_ = thread;
    ptrace(PTRACE_SETOPTIONS, thread, 0,
           PTRACE_O_EXITKILL | PTRACE_O_TRACESECCOMP | PTRACE_O_TRACECLONE | PTRACE_O_TRACEEXEC |
               PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK | PTRACE_O_TRACESYSGOOD);
  }
  const bool at_call = event == PTRACE_EVENT_SECCOMP || signal == (SIGTRAP | 0x80);
  if (at_call) inspect_call(thread);
  // Without the sandbox no filter picks out the calls of interest, so all of them stop.
  filtered_ = filtered_ || event == PTRACE_EVENT_SECCOMP;
  const bool is_ours = at_call || signal == SIGTRAP || signal == SIGSTOP;
  if (!is_ours) note_signal(thread, signal);
  ptrace(filtered_ ? PTRACE_CONT : PTRACE_SYSCALL, thread, 0, is_ours ? 0 : signal);
}

void Tracer::note_signal(pid_t thread, int signal) {
  siginfo_t sender{};
  if (!may_come_from_outside(signal) || ptrace(PTRACE_GETSIGINFO, thread, 0, &sender) != 0) return;
  if (sender.si_code <= SI_USER && sender.si_pid != program_) saw_outside_signal_ = true;
}

// SIGKILL alone is never shown to a tracer, so its sender is known only by exclusion.
void Tracer::note_end(int status) {
  if (program_ != 0 && WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL && !may_kill_itself_) {
    saw_outside_signal_ = true;
  }
}

void Tracer::inspect_call(pid_t thread) {
  __ptrace_syscall_info call{};
  ptrace(PTRACE_GET_SYSCALL_INFO, thread, sizeof call, &call);
  if (call.op != PTRACE_SYSCALL_INFO_ENTRY && call.op != PTRACE_SYSCALL_INFO_SECCOMP) return;
  const auto& arguments = call.entry.args;  // Both kinds start alike.
  const auto is = [&](int index, int value) { return static_cast<int>(arguments[index]) == value; };
  may_kill_itself_ |= (call.entry.nr == SYS_kill && is(1, SIGKILL)) ||
                      (call.entry.nr == SYS_tgkill && is(2, SIGKILL)) ||
                      (call.entry.nr == SYS_setrlimit && is(0, RLIMIT_CPU)) ||
                      (call.entry.nr == SYS_prlimit64 && is(1, RLIMIT_CPU));
  if (call.entry.nr == SYS_openat) note_open(thread, arguments[1], arguments[2]);
#ifdef SYS_open
  if (call.entry.nr == SYS_open) note_open(thread, arguments[0], arguments[1]);
#endif
  if (call.entry.nr == SYS_mmap && (arguments[2] & PROT_WRITE) != 0 &&
      (arguments[3] & MAP_NORESERVE) == 0 && is_refused(arguments[1])) {
    outcome_.refused_bytes = std::max<std::int64_t>(outcome_.refused_bytes, arguments[1]);
  }
}

void Tracer::note_open(pid_t thread, std::uint64_t address, std::uint64_t flags) {
  const std::string memory_path = "/proc/" + std::to_string(thread) + "/mem";
  const Descriptor memory(open(memory_path.c_str(), O_RDONLY | O_CLOEXEC));
  char bytes[kMaxPathBytes + 1]{};
  if (pread(memory.get(), bytes, kMaxPathBytes, static_cast<off_t>(address)) <= 0) return;
  const std::string path = bytes;
  if (path.empty() || path.size() == kMaxPathBytes || (flags & O_DIRECTORY) != 0) return;

  if (path == job_.input_file || path == job_.output_file) {
    overwrite(thread, address, local_name(path));
  }
  auto& noted = (flags & O_CREAT) != 0 ? outcome_.opened_to_write : outcome_.opened_to_read;
  if (noted.size() < kMaxNotedPaths && !belongs_to_runtime(path, job_.command) &&
      std::find(noted.begin(), noted.end(), path) == noted.end()) {
    noted.push_back(path);
  }
}

}  // namespace mazejudge
