#include "judge/report/output_file.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "judge/compile/language.hpp"
#include "judge/support/error.hpp"
#include "judge/support/files.hpp"

namespace mazejudge {
namespace {

bool is_stream(const std::string& path) {
  std::error_code absent;
  return fs::is_other(path, absent);
}

fs::path resolved(const std::string& path) {
  std::error_code error;
  fs::path file = fs::weakly_canonical(fs::absolute(path), error);
  if (error) throw Error(fmt::format("cannot write {}: {}", path, error.message()));
  return file;
}

void write_to(std::ofstream out, const std::string& name,
              const std::function<void(std::ostream&)>& write) {
  if (out) write(out);
  out.close();
  if (!out) fail_with_errno("cannot write " + name);
}

fs::path draft_in(const fs::path& folder) {
  return folder / fmt::format(".mazejudge-{}.tmp", getpid());
}

}  // namespace

void check_report_path(const std::string& path) {
  if (path.empty() || is_stream(path)) return;
  const fs::path file = resolved(path);
  if (fs::is_directory(file) || !file.has_filename()) {
    throw Error(fmt::format("cannot write {}: it is a folder; give a file's name", path));
  }
  if (fs::exists(file) && access(file.c_str(), W_OK) != 0) fail_with_errno("cannot write " + path);
  fs::path folder = file.parent_path();
  while (!fs::exists(folder)) folder = folder.parent_path();
  write_to(std::ofstream(draft_in(folder)), path, [](std::ostream&) {});
  fs::remove(draft_in(folder));
}

void check_report_paths(const std::vector<std::string>& reports, std::vector<std::string> inputs) {
  std::erase_if(inputs, [](const std::string& input) {
    std::error_code reported_by_its_reader;
    return !fs::is_regular_file(input, reported_by_its_reader);
  });
  for (const std::string& report : reports) {
    check_report_path(report);
    if (report.empty() || is_stream(report)) continue;
    const fs::path file = resolved(report);
    const auto is_same = [&](const std::string& other) { return resolved(other) == file; };
    if (std::any_of(inputs.begin(), inputs.end(), is_same)) {
      throw Error(fmt::format("will not write {}: the command names that file twice", report));
    }
    // `--csv *.cpp` takes the first source for the report's name.
    if (fs::exists(file) && language_of(report)) {
      throw Error(fmt::format("will not write a report over the source file {}", report));
    }
    inputs.push_back(report);
  }
}

void write_report(const std::string& path, const std::function<void(std::ostream&)>& write) {
  if (path.empty()) return;
  if (is_stream(path)) return write_to(std::ofstream(path), path, write);
  const fs::path file = resolved(path);
  const fs::path draft = draft_in(file.parent_path());
  std::error_code reported_by_open;
  fs::create_directories(file.parent_path(), reported_by_open);
  try {
    std::ofstream out(draft);
    // Marks that the teacher has made private stay private.
    if (out && fs::exists(file)) fs::permissions(draft, fs::status(file).permissions());
    write_to(std::move(out), path, write);
    fs::rename(draft, file);
  } catch (...) {
    unlink(draft.c_str());
    throw;
  }
}

}  // namespace mazejudge
