// The command line: flags fill an Options, and one command runs.
#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <iostream>

#include "judge/cli/commands.hpp"
#include "judge/intake/download_names.hpp"
#include "judge/intake/intake_error.hpp"
#include "judge/report/words.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

/// CLI::Range would let "nan" through.
CLI::Validator seconds_within(double least, double most) {
  const auto check = [=](const std::string& text) {
    const double seconds = std::strtod(text.c_str(), nullptr);
    if (seconds >= least && seconds <= most) return std::string();
    return fmt::format("takes {} to {} seconds, not {}", least, most, text);
  };
  return {check, ""};
}

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "mazejudge " MAZEJUDGE_VERSION);
    app_.require_subcommand(0, 1);
    app_.footer("Start with:\n  mazejudge test maze.cpp\n\nEach command has its own --help.");
    add_judging_commands();
    add_serve_command();
    add_maze_commands();
    add_setup_commands();
  }

  int run(int count, char** arguments) {
    try {
      app_.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? kExitAccepted : kExitTrouble;
    }
    if (options_.language.empty()) options_.language = language_of_locale();
    const WordsIn language(options_.language);
    try {
      if (chosen_ != nullptr) return chosen_(options_);
    } catch (const IntakeError& error) {
      throw Error(words(error.why));
    }
    std::cerr << app_.help();
    return kExitTrouble;
  }

 private:
  using Handler = int (*)(const Options&);

  void add_judging_commands() {
    begin("test", test_command, "Judge one solution and explain its failures",
          "mazejudge test maze.cpp\n  mazejudge test maze.go --problem steps --lenient");
    operands("FILE", "A C, C++, Python, Go or Java source, or a folder", 1, 1);
    grading_flags();
    command_
        ->add_option("--save", options_.save,
                     "Save the inputs of the findings as tests in a folder")
        ->type_name("DIR");

    begin("run", run_command, "Run a solution on one input and show all that it prints",
          "mazejudge run maze.cpp maze.in\n  mazejudge gen rooms | mazejudge run maze.cpp\n"
          "  mazejudge run maze.cpp edge/start-is-target --save failing.in");
    operands("FILES", "FILE [INPUT]: a file or a test's name (default: standard input)", 1, 2);
    running_flags();
    tests_flag();
    file("--save", options_.save, "Write the input to a file");

    begin(
        "grade", grade_command, "Judge a class",
        "mazejudge grade class.zip --html report.html --json > week1.json\n"
        "  mazejudge grade class/ --baseline week1.json\n"
        "  mazejudge grade class.zip --roster site.csv --gradebook marks.csv --feedback back.zip");
    operands("PATH", "Files, folders or archives", 1, kAnyNumber);
    grading_flags();
    report_flags();
    file("--junit", options_.junit, "Write JUnit XML");
    class_flags();
    course_flags();

    begin("stress", stress_command, "Hunt for a failure on fresh mazes",
          "mazejudge stress maze.cpp --seconds 30\n"
          "  mazejudge stress maze.cpp --seed 7 --save my-tests");
    operands("FILE", "The solution", 1, 1);
    running_flags();
    explaining_flags();
    command_->add_option("--seconds", options_.seconds, "How long to hunt (default 10)")
        ->check(seconds_within(0.01, 86400));
    command_->add_option("--seed", options_.seed, "Repeat an earlier hunt");
    command_->add_option("--save,--tests", options_.save, "Save what is found as tests in a folder")
        ->type_name("DIR");

    begin("bench", bench_command, "Check outputs, then compare timings",
          "mazejudge bench a.cpp b.cpp\n  mazejudge bench a.cpp --sizes --html growth.html");
    operands("FILE", "Solutions (default: the reference solutions)", 0, kAnyNumber);
    running_flags();
    tests_flag();
    report_flags();
    command_
        ->add_option_function<std::vector<std::string>>(
            "--sizes", [this](const auto& sides) { read_sizes(sides); },
            "Sweep sizes and fit the growth; optionally the sides, as 100,300,1000")
        ->expected(0, 1)
        ->type_name("[LIST]");
    command_->add_option("--families", options_.families, "Families to time, as open,rooms")
        ->delimiter(',')
        ->allow_extra_args(false);
  }

  void add_serve_command() {
    begin("serve", serve_command, "Start a practice page, where students submit from a browser",
          "mazejudge serve\n  mazejudge serve --host 0.0.0.0 --problem distance --problem path");
    command_->add_option("--host", options_.host, "Address to listen on (default 127.0.0.1)");
    command_->add_option("--port", options_.port, "Port (default 8000; 0 picks one)")
        ->check(CLI::Range(0, 65535).description(""));
    command_->add_option("--problem", options_.problems, "An exercise; give it once or more")
        ->type_name("NAME|FILE")
        ->allow_extra_args(false);
    tests_flag();
    machine_flags();
    command_->get_option("--no-sandbox")->group("");  // It is refused, with the reason.
    lenient_flag();
    explaining_flags();
    no_explain_flag();
    command_->add_option("--language", options_.page_language, "Default: the browser's")
        ->check(CLI::IsMember({"en", "zh"}));
    command_->add_option("--job", options_.job)->group("");
  }

  void add_maze_commands() {
    begin("gen", gen_command, "Print a maze",
          "mazejudge gen --list\n  mazejudge gen spiral --rows 21 --cols 41 --seed 3");
    operands("FAMILY", "The kind of maze, or a size for the problem's own generator", 0, 1);
    problem_flag();
    sandbox_flag();
    const auto side = CLI::Range(1, 25'000'000).description("");
    command_->add_option("--rows", options_.rows, "Rows (default 20)")->check(side);
    command_->add_option("--cols", options_.columns, "Columns (default: as rows)")->check(side);
    command_->add_option("--seed", options_.seed, "Picks one maze of the family (default 1)");
    command_->add_flag("--list", options_.list, "Name the families");

    begin("check", check_command, "Validate an input; with an output, judge that",
          "mazejudge check maze.in\n  ./a.out < maze.in | mazejudge check maze.in -");
    operands("FILES", "INPUT [OUTPUT]; - is standard input", 1, 2);
    problem_flag();
    sandbox_flag();
    command_->add_flag("--strict", options_.strict, "Demand the exact form of generated tests");
    json_flag();

    begin("show", show_command, "Draw a maze with its shortest path",
          "mazejudge gen rooms | mazejudge show -\n  mazejudge show maze.in --svg maze.svg");
    operands("INPUT", "The maze; - is standard input", 1, 1);
    problem_flag();
    file("--svg", options_.svg, "Write a picture");
  }

  void add_setup_commands() {
    begin("export", export_command, "Write a package for an online judge",
          "mazejudge export domjudge -o maze.zip\n"
          "  mazejudge export hydro --problem rescue --language zh -o rescue.zip");
    operands("FORMAT", "kattis, domjudge, hydro, luogu, or handout for students", 1, 1);
    file("-o,--output", options_.output, "The zip to write")->required();
    problem_flag();
    tests_flag();
    machine_flags();
    language_flag();

    begin("problems", problems_command, "List the built-in problems", "mazejudge problems");
    json_flag();

    begin("init", init_command, "Write a commented problem file",
          "mazejudge init\n  mazejudge init week3.toml --problem rescue");
    operands("FILE", "Where to write it (default problem.toml)", 0, 1);
    problem_flag();

    begin("doctor", doctor_command, "Report on compilers, the sandbox and the cache",
          "mazejudge doctor");
  }

  void begin(const char* name, Handler handler, const char* purpose, const std::string& examples) {
    command_ = app_.add_subcommand(name, purpose);
    command_->footer("Examples:\n  " + examples);
    command_->callback([this, handler] { chosen_ = handler; });
  }

  void operands(const char* name, const char* meaning, int least, int most) {
    command_->add_option(name, options_.operands, meaning)
        ->type_name("")
        ->required(least > 0)
        ->expected(1, most)
        ->allow_extra_args(most != 1);
  }

  CLI::Option* file(const char* name, std::string& value, const char* meaning) {
    return command_->add_option(name, value, meaning)->type_name("FILE");
  }

  void problem_flag() {
    command_->add_option("--problem", options_.problem, "The exercise (default distance)")
        ->type_name("NAME|FILE");
  }

  void tests_flag() {
    command_->add_option("--tests", options_.tests, "Use the X.in and X.ans files of a folder")
        ->type_name("DIR");
  }

  void language_flag() {
    command_->add_option("--language", options_.language, "Default: the locale's")
        ->check(CLI::IsMember({"en", "zh"}));
  }

  void json_flag() { command_->add_flag("--json", options_.json, "Print the result as JSON"); }

  void machine_flags() {
    command_->add_option("--time-limit", options_.time_limit, "CPU time for each test")
        ->type_name("SECONDS")
        ->check(seconds_within(0.001, 3600));
    command_->add_option("--memory-limit", options_.memory_limit, "Memory for each test")
        ->type_name("MIB")
        ->check(CLI::Range(4, 1 << 20).description(""));
    command_->add_option("-j,--jobs", options_.jobs, "Runs at once (default: all cores)")
        ->check(CLI::Range(1, 1024).description(""));
    sandbox_flag();
  }

  void sandbox_flag() {
    command_->add_flag("--no-sandbox", options_.no_sandbox, "For your own code only");
  }

  void lenient_flag() {
    command_->add_flag("--lenient", options_.lenient, "Accept right logic under prompts or habits");
  }

  void no_explain_flag() {
    command_->add_flag("--no-explain", options_.no_explain, "Give verdicts without findings");
  }

  void running_flags() {
    problem_flag();
    machine_flags();
    lenient_flag();
    command_->add_flag("--fresh", options_.fresh, "Judge again, whatever is cached");
    language_flag();
    json_flag();
  }

  void explaining_flags() {
    command_->add_flag("--show-fix", options_.show_fix, "Show the edit that mends a faulty line");
  }

  void grading_flags() {
    running_flags();
    tests_flag();
    explaining_flags();
    no_explain_flag();
    command_->add_flag("--fail-fast", options_.fail_fast, "Skip all tests after the first failure");
  }

  void class_flags() {
    command_->add_option("--files", options_.files, "Judge only programs so named, as 'maze.*'")
        ->type_name("GLOB")
        ->allow_extra_args(false);
    command_->add_option("--layout", options_.layout, "Read the class as " + layout_names())
        ->type_name("NAME");
  }

  void course_flags() {
    CLI::Option* roster =
        file("--roster", options_.roster, "Read Moodle's grading worksheet or Canvas's gradebook");
    CLI::Option* gradebook =
        file("--gradebook", options_.gradebook, "Write the roster back with the marks in it")
            ->needs(roster);
    command_
        ->add_option("--assignment", options_.assignment,
                     "Canvas's column for the marks, by title or number")
        ->type_name("NAME")
        ->needs(gradebook);
    file("--feedback", options_.feedback, "Write a zip of each student's own sheet, to upload");
  }

  void report_flags() {
    file("--csv", options_.csv, "Write a spreadsheet");
    file("--html", options_.html, "Write a self-contained page");
    file("--baseline", options_.baseline, "Compare with earlier --json output; exit 1 if worse");
  }

  void read_sizes(const std::vector<std::string>& lists) {
    options_.sweep = true;
    for (const std::string& list : lists) {
      for (const std::string_view side : split(list, ',')) {
        if (!CLI::detail::lexical_cast(std::string(side), options_.sizes.emplace_back())) {
          throw CLI::ValidationError("--sizes takes sides such as 100,300,1000, not " + list);
        }
      }
    }
  }

  static constexpr int kAnyNumber = -1;

  CLI::App app_{"Judges programs that find the shortest path through a maze.", "mazejudge"};
  CLI::App* command_ = nullptr;
  Options options_;
  Handler chosen_ = nullptr;
};

}  // namespace
}  // namespace mazejudge

int main(int count, char** arguments) {
  std::signal(SIGXFSZ, SIG_IGN);  // A file that cannot grow is then an error with a message.
  std::signal(SIGCHLD, SIG_DFL);  // A parent that ignores it would hide our helpers' failures.
  try {
    const int status = mazejudge::CommandLine().run(count, arguments);
    if (!std::cout.flush() || std::fflush(stdout) != 0) {
      throw std::runtime_error("cannot write to standard output");
    }
    return status;
  } catch (const std::exception& error) {
    std::cerr << "mazejudge: " << mazejudge::printable(error.what(), true) << '\n';
    return mazejudge::kExitTrouble;
  }
}
