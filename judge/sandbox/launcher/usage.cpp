#include "judge/sandbox/launcher/usage.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <memory>

#include "judge/sandbox/job.hpp"
#include "judge/support/descriptor.hpp"

namespace mazejudge {
namespace {

/// Empty where the thread has just ended.
std::string read_proc(const std::string& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  char bytes[4096];
  return {bytes, static_cast<std::size_t>(std::max<ssize_t>(0, read(file.get(), bytes, 4096)))};
}

/// Calls `visit` with the path of each entry, while it returns true.
template <class Visit>
void list(const std::string& folder, Visit visit) {
  const std::unique_ptr<DIR, int (*)(DIR*)> stream(opendir(folder.c_str()), closedir);
  while (const dirent* entry = stream ? readdir(stream.get()) : nullptr) {
    const std::string_view name = entry->d_name;
    if (name != "." && name != ".." && !visit(folder + '/' + entry->d_name)) return;
  }
}

std::int64_t number_after(const std::string& text, const char* label, int base = 10) {
  const std::size_t place = text.find(label);
  return place == std::string::npos
             ? 0
             : std::strtoll(&text[place + std::strlen(label)], nullptr, base);
}

double cpu_seconds(const std::string& process) {
  const std::string stat = read_proc(process + "/stat");
  long ticks[4]{};
  // The name before the last bracket is the program's to choose.
  std::sscanf(stat.c_str() + (stat.rfind(')') + 1), "%*s%*s%*s%*s%*s%*s%*s%*s%*s%*s%*s%ld%ld%ld%ld",
              &ticks[0], &ticks[1], &ticks[2], &ticks[3]);
  return static_cast<double>(ticks[0] + ticks[1] + ticks[2] + ticks[3]) /
         static_cast<double>(sysconf(_SC_CLK_TCK));
}

void add_process(long id, bool count_sleepers, Usage& usage) {
  const std::string process = "/proc/" + std::to_string(id);
  usage.cpu_seconds += cpu_seconds(process);
  std::int64_t memory_kib = 0;
  list(process + "/task", [&](const std::string& thread) {
    // A first thread that has ended reports no memory, while the others run on.
    const std::string status =
        memory_kib == 0 || count_sleepers ? read_proc(thread + "/status") : "";
    if (memory_kib == 0) {
      memory_kib = number_after(status, "\nVmRSS:") + number_after(status, "\nVmSwap:");
      // Page tables are outside the resident size, and can be made to dwarf it.
      memory_kib = std::max(memory_kib, number_after(status, "\nVmPTE:"));
    }
    usage.sleepers += status.find("\nState:\tS") != std::string::npos;
    const auto queued_ns = static_cast<double>(number_after(read_proc(thread + "/schedstat"), " "));
    usage.queued_seconds = std::max(usage.queued_seconds, queued_ns / 1e9);
    std::string children = read_proc(thread + "/children");
    char* rest = children.data();
    while (const long child = std::strtol(rest, &rest, 10))
      add_process(child, count_sleepers, usage);
    return ++usage.threads <= kMaxThreads;
  });
  usage.memory_kib += memory_kib;
}

void add_folder(const std::string& folder, DiskUse& use) {
  list(folder, [&](const std::string& path) {
    struct stat status {};
    // A tree too deep to measure is over the limit.
    if (lstat(path.c_str(), &status) != 0 && errno == ENAMETOOLONG) use.files += kMaxFiles;
    use.bytes += status.st_blocks * 512;
    if (++use.files <= kMaxFiles && S_ISDIR(status.st_mode)) add_folder(path, use);
    return use.files <= kMaxFiles;
  });
}

}  // namespace

Usage measure_processes(pid_t root, bool count_sleepers) {
  Usage usage;
  add_process(root, count_sleepers, usage);
  return usage;
}

double seconds_of_sleep(pid_t process) {
  const std::string folder = "/proc/" + std::to_string(process);
  const std::int64_t handled = number_after(read_proc(folder + "/status"), "\nSigCgt:", 16);
  const std::string call = read_proc(folder + "/syscall");
  long number = 0;
  unsigned long clock = 0;
  unsigned long flags = 0;
  unsigned long address = 0;
  if ((handled >> (SIGALRM - 1) & 1) != 0 ||
      std::sscanf(call.c_str(), "%ld%lx%lx%lx", &number, &clock, &flags, &address) != 4 ||
      number != SYS_clock_nanosleep || clock > CLOCK_MONOTONIC) {
    return 0;
  }
  const Descriptor memory(open((folder + "/mem").c_str(), O_RDONLY | O_CLOEXEC));
  timespec asked{};
  timespec from{};
  if (pread(memory.get(), &asked, sizeof asked, static_cast<off_t>(address)) < 0) return 0;
  if ((flags & TIMER_ABSTIME) != 0) clock_gettime(static_cast<clockid_t>(clock), &from);
  // It may have woken meanwhile, and put something else there.
  if (read_proc(folder + "/syscall") != call) return 0;
  return std::difftime(asked.tv_sec, from.tv_sec) +
         static_cast<double>(asked.tv_nsec - from.tv_nsec) / 1e9;
}

DiskUse measure_disk(const std::string& folder, pid_t process) {
  DiskUse use;
  add_folder(folder, use);
  struct stat home {};
  if (process == 0 || stat(folder.c_str(), &home) != 0) return use;
  list("/proc/" + std::to_string(process) + "/fd", [&](const std::string& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) == 0 && status.st_nlink == 0 && status.st_dev == home.st_dev) {
      use.bytes += status.st_blocks * 512;
    }
    return true;
  });
  return use;
}

}  // namespace mazejudge
