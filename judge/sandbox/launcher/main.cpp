// The launcher: a small process that starts, confines and supervises programs for the judge.
//
//   launcher CONFINEMENT FOLDER                          serves jobs from the socket on stdin
//   launcher CONFINEMENT FOLDER JOB INPUT JUDGE_PID      runs one job, for an outside timer
#include <fcntl.h>
#include <sys/syscall.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "judge/sandbox/launcher/runner.hpp"

namespace mazejudge {
namespace {

int serve(Runner& runner, const std::filesystem::path& folder) {
  try {
    Streams streams;
    while (const std::optional<std::string> packet = receive_packet(STDIN_FILENO, &streams)) {
      if (*packet == kCallOff) continue;
      Reply reply;
      try {
        reply.outcome = runner.run(unpack<Job>(*packet), streams, STDIN_FILENO);
      } catch (const std::exception& error) {
        reply.failure = error.what();
      }
      for (Descriptor& stream : streams) stream = Descriptor();
      send_packet(STDIN_FILENO, pack(reply));
    }
  } catch (const Error&) {
    // Only a dead judge refuses a reply, which is the case below.
  }
  // A judge that ends in good order kills its launchers first, so this one left its files behind.
  std::error_code another_launcher_was_first;
  std::filesystem::remove_all(folder.parent_path(), another_launcher_was_first);
  return EXIT_FAILURE;
}

int run_once(Runner& runner, const char* job_file, const char* input, const char* judge_id) {
  const Descriptor file(open(job_file, O_RDONLY | O_CLOEXEC));
  const Descriptor judge(static_cast<int>(syscall(SYS_pidfd_open, std::atoi(judge_id), 0)));
  const Streams streams = {Descriptor(open(input, O_RDONLY | O_CLOEXEC)), memory_file(),
                           memory_file()};
  if (!file || !judge || !streams[0]) fail_with_errno("cannot start a timed run");
  std::string packed(file.size(), '\0');
  if (pread(file.get(), packed.data(), packed.size(), 0) < 0) fail_with_errno(job_file);
  const Outcome outcome = runner.run(unpack<Job>(packed), streams, judge.get());
  return outcome.ending == Ending::kExited && outcome.code == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace
}  // namespace mazejudge

int main(int count, char** arguments) try {
  using namespace mazejudge;
  if (count != 3 && count != 6) throw Error("only mazejudge starts this program");
  const bool confined = std::string_view(arguments[1]) != "off";
  Runner runner(confined ? std::optional(std::atoi(arguments[1])) : std::nullopt, arguments[2]);
  return count == 3 ? serve(runner, arguments[2])
                    : run_once(runner, arguments[3], arguments[4], arguments[5]);
} catch (const std::exception& error) {
  std::fprintf(stderr, "mazejudge: %s\n", error.what());
  return 2;
}
