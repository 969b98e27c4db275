#include "judge/sandbox/launcher/syscall_filter.hpp"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <initializer_list>

#include "judge/sandbox/launcher/resource_limits.hpp"
#include "judge/sandbox/protocol.hpp"

namespace mazejudge {
namespace {

/// Stands for the child's process id, which is written in once it is known.
constexpr std::uint32_t kOwnId = 0x5E1F5E1F;

/// Calls that touch only the process itself, or files that Landlock guards.
constexpr const char* kHarmless[] = {
    // Open files.
    "read", "readv", "pread64", "preadv", "write", "writev", "pwrite64", "pwritev", "lseek",
    "close", "dup", "dup2", "dup3", "pipe", "pipe2", "ftruncate", "getdents64", "fsync",
    "fdatasync",
    // Paths.
    "stat", "lstat", "fstat", "newfstatat", "statx", "access", "faccessat", "faccessat2",
    "readlink", "readlinkat", "getcwd", "chdir", "fchdir", "creat", "unlink", "unlinkat", "rmdir",
    "rename", "renameat", "execve",
    // Memory.
    "brk", "munmap", "mremap", "mprotect", "madvise", "mincore",
    // Threads, signals and waiting.
    "arch_prctl", "set_tid_address", "set_robust_list", "rseq", "futex", "sched_yield",
    "sched_getaffinity", "rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "rt_sigsuspend",
    "rt_sigtimedwait", "sigaltstack", "restart_syscall", "alarm", "setitimer", "pause", "nanosleep",
    "clock_nanosleep", "poll", "ppoll", "select", "pselect6", "epoll_create1", "epoll_ctl",
    "epoll_wait", "epoll_pwait", "eventfd2", "wait4", "waitid", "exit", "exit_group",
    // Facts about itself.
    "getpid", "gettid", "getppid", "getuid", "geteuid", "getgid", "getegid", "getrlimit",
    "getrusage", "times", "time", "gettimeofday", "clock_gettime", "clock_getres", "uname",
    "sysinfo", "getrandom", "getcpu"};

scmp_arg_cmp equals(unsigned argument, std::uint64_t value) {
  return {argument, SCMP_CMP_EQ, value, 0};
}

scmp_arg_cmp masked(unsigned argument, std::uint64_t mask, std::uint64_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

class Rules {
 public:
  // ENOSYS lets a libc that tries a newer call fall back to an older one.
  Rules() : context_(seccomp_init(SCMP_ACT_ERRNO(ENOSYS))) {
    seccomp_attr_set(context_, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS);
    // A binary tree, which the kernel installs far faster than a list.
    seccomp_attr_set(context_, SCMP_FLTATR_CTL_OPTIMIZE, 2);
  }
  ~Rules() { seccomp_release(context_); }

  void add(std::uint32_t action, const char* call, std::initializer_list<scmp_arg_cmp> when = {}) {
    const int number = seccomp_syscall_resolve_name(call);
    if (number < 0) return;  // Not a call on this architecture.
    errno = -seccomp_rule_add_array(context_, action, number, when.size(), when.begin());
    if (errno != 0) fail_with_errno(std::string("the sandbox cannot filter ") + call);
  }

  void allow(const char* call, std::initializer_list<scmp_arg_cmp> when = {}) {
    add(SCMP_ACT_ALLOW, call, when);
  }

  std::vector<sock_filter> compile() const {
    const Descriptor file = memory_file();
    errno = -seccomp_export_bpf(context_, file.get());
    std::vector<sock_filter> program(file.size() / sizeof(sock_filter));
    if (errno != 0 ||
        pread(file.get(), program.data(), program.size() * sizeof program[0], 0) < 0) {
      fail_with_errno("the sandbox cannot compile its filter");
    }
    return program;
  }

 private:
  scmp_filter_ctx context_;
};

void allow_files(Rules& rules, std::uint32_t open_action) {
  // Before its third ABI, Landlock lets a file be truncated by opening it without write access.
  for (const auto& [call, flags] : {std::pair{"open", 1U}, std::pair{"openat", 2U}}) {
    rules.add(open_action, call, {masked(flags, O_ACCMODE | O_TRUNC, O_RDONLY)});
    rules.add(open_action, call, {masked(flags, O_ACCMODE, O_WRONLY)});
    rules.add(open_action, call, {masked(flags, O_ACCMODE, O_RDWR)});
  }
  // The supervisor must be able to look into every folder, and empty it.
  rules.allow("mkdir", {masked(1, S_IRWXU, S_IRWXU)});
  rules.allow("mkdirat", {masked(2, S_IRWXU, S_IRWXU)});
  // Not locks, nor F_SETOWN, which signals other processes.
  for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL}) {
    rules.allow("fcntl", {equals(1, command)});
  }
  rules.add(SCMP_ACT_ERRNO(ENOTTY), "ioctl");
  rules.add(SCMP_ACT_ERRNO(EOPNOTSUPP), "fallocate");
  // Java opens no file without one. With nothing to bind, connect or send, it is only a pipe.
  rules.allow("socketpair", {equals(0, AF_UNIX), masked(1, 0xF, SOCK_STREAM)});
}

void allow_own_limits(Rules& rules, std::uint32_t watched) {
  rules.add(watched, "setrlimit");
  rules.add(watched, "prlimit64", {equals(0, 0), {1, SCMP_CMP_NE, RLIMIT_STACK, 0}});
  rules.allow("prlimit64", {equals(0, 0), equals(1, RLIMIT_STACK), equals(2, 0)});
  // Where `ulimit -Hs` would refuse a larger stack, the program is told that it has it.
  rules.add(allows_unlimited_stack() ? SCMP_ACT_ALLOW : SCMP_ACT_ERRNO(0), "prlimit64",
            {equals(0, 0), equals(1, RLIMIT_STACK), {2, SCMP_CMP_NE, 0, 0}});
}

void allow_own_process(Rules& rules, bool is_compiler, std::uint32_t watched) {
  for (const char* call : {"kill", "tgkill"}) rules.add(watched, call, {equals(0, kOwnId)});
  constexpr std::uint64_t kEscapes = CLONE_NEWUSER | CLONE_PARENT | CLONE_UNTRACED;
  if (is_compiler) {
    rules.allow("clone", {masked(0, kEscapes, 0)});
    for (const char* call : {"fork", "vfork"}) rules.allow(call);
  } else {
    rules.allow("clone", {masked(0, kEscapes | CLONE_THREAD, CLONE_THREAD)});
  }
}

}  // namespace

SyscallFilter::SyscallFilter(bool is_compiler, bool traced) {
  Rules rules;
  for (const char* call : kHarmless) rules.allow(call);
  const std::uint32_t watched = traced ? SCMP_ACT_TRACE(0) : SCMP_ACT_ALLOW;
  rules.add(watched, "mmap");
  allow_files(rules, watched);
  allow_own_limits(rules, watched);
  allow_own_process(rules, is_compiler, watched);
  program_ = rules.compile();
  for (std::size_t place = 0; place < program_.size(); ++place) {
    if (program_[place].k == kOwnId) own_id_places_.push_back(place);
  }
}

bool SyscallFilter::enter() {
  const pid_t own_id = getpid();
  for (const std::size_t place : own_id_places_) program_[place].k = own_id;
  const sock_fprog filter{static_cast<unsigned short>(program_.size()), program_.data()};
  // Older kernels otherwise turn on a speculation barrier that slows the program.
  return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &filter) ==
         0;
}

}  // namespace mazejudge
