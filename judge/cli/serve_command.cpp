#include <arpa/inet.h>
#include <fmt/core.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <sys/signalfd.h>

#include <csignal>

#include "judge/cli/commands.hpp"
#include "judge/cli/setup.hpp"
#include "judge/export/handout.hpp"
#include "judge/serve/site.hpp"
#include "judge/serve/worker.hpp"
#include "judge/support/process.hpp"
#include "judge/support/record.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

std::vector<Options> options_by_problem(const Options& options) {
  std::vector<Options> each(std::max<std::size_t>(1, options.problems.size()), options);
  for (std::size_t i = 0; i < options.problems.size(); ++i) each[i].problem = options.problems[i];
  return each;
}

/// This very command, so that a job has every flag that the server has.
std::vector<std::string> job_command() {
  const std::string line = read_file("/proc/self/cmdline");
  const std::vector<std::string_view> arguments = split(line, '\0');
  std::vector<std::string> command(arguments.begin(), arguments.end());
  command[0] = "/proc/self/exe";
  command.emplace_back("--job");
  return command;
}

int do_job(const Options& options) {
  const auto order = unpack<serve::Order>(read_file(options.job));
  serve::Worker worker(order);
  const Options chosen = options_by_problem(options).at(order.problem);
  const Problem problem = chosen_problem(chosen);
  Kit kit(order.workers, /*confined=*/true);
  kit.cache.keep_submissions_private();
  worker.work(
      kit, problem, chosen_tests(chosen, problem, kit),
      {.lenient = options.lenient, .explain = !options.no_explain, .show_fix = options.show_fix});
  return kExitAccepted;
}

/// Throws Error where the sandbox cannot run a program.
void prove_sandbox(Kit& kit) {
  for (const LanguageRow& row : languages()) {
    if (!find_program(std::string(row.tool))) continue;
    const Build build = kit.builder.build({"", {row.empty_program}}, {});
    if (build.program && kit.sandbox.run({build.program->command}).succeeded()) return;
  }
  throw Error("no program can run in the sandbox here; `mazejudge doctor` says why");
}

struct Course {
  std::vector<Contents> exercises;
  int cores = 0;
};

/// Also fills the cache, so that no student waits for tests to be generated.
Course prepare(const Options& options) {
  Kit kit(options.jobs, /*confined=*/true);
  prove_sandbox(kit);
  Course course{.cores = kit.workers.count()};
  for (const Options& chosen : options_by_problem(options)) {
    const Problem problem = chosen_problem(chosen);
    course.exercises.push_back(public_contents(kit, problem, chosen_tests(chosen, problem, kit)));
  }
  return course;
}

/// Readable after Ctrl-C or SIGTERM. No other thread may exist yet.
Descriptor stop_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  sigprocmask(SIG_BLOCK, &signals, nullptr);
  return Descriptor(signalfd(-1, &signals, SFD_CLOEXEC));
}

std::vector<std::string> network_addresses() {
  std::vector<std::string> addresses;
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return addresses;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
    if ((each->ifa_flags & (IFF_LOOPBACK | IFF_RUNNING)) != IFF_RUNNING) continue;
    addresses.emplace_back(inet_ntoa(reinterpret_cast<sockaddr_in*>(each->ifa_addr)->sin_addr));
  }
  freeifaddrs(first);
  return addresses;
}

void announce(const std::string& host, int port, const std::string& root) {
  const auto url = [&](const std::string& name) {
    return fmt::format("http://{}:{}{}", name.find(':') == name.npos ? name : '[' + name + ']',
                       port, root);
  };
  std::string text = url(host) + '\n';
  if (host == "0.0.0.0" || host == "::") {
    for (const std::string& address : network_addresses()) {
      text += "From other machines: " + url(address) + '\n';
    }
  } else if (host == Options().host) {
    text += "Only this machine can open it. For a class, add --host 0.0.0.0\n";
  }
  fmt::print("{}Anybody with the link can run programs here, in the sandbox. Ctrl-C stops.\n",
             text);
  std::fflush(stdout);
}

}  // namespace

int serve_command(const Options& options) {
  if (options.no_sandbox) throw Error("serve runs strangers' programs, so it needs the sandbox");
  if (!options.job.empty()) return do_job(options);
  if (options.problems.size() > 1 && !options.tests.empty()) {
    throw Error("--tests is for one problem; with several, name the tests in their problem files");
  }
  serve::HttpServer server(options.host, options.port);
  Course course = prepare(options);
  const Descriptor stop = stop_signals();
  Cache cache;
  serve::Dispatcher dispatcher(job_command(), cache.scratch(), course.cores);
  serve::Site site(std::exchange(course.exercises, {}), options.page_language, dispatcher);
  announce(options.host, server.port(), site.root());
  server.serve(site, stop.get(), [&] { dispatcher.stop(); });
  return kExitAccepted;
}

}  // namespace mazejudge
