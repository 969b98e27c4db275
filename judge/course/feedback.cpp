#include "judge/course/feedback.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "checkers/plain_text.hpp"
#include "judge/export/zip.hpp"
#include "judge/grading/grading.hpp"
#include "judge/intake/paths.hpp"
#include "judge/report/class_reports.hpp"
#include "judge/report/submission_view.hpp"
#include "judge/support/terminal.hpp"
#include "judge/support/text.hpp"
#include "judge/support/utf8_locale.hpp"

namespace mazejudge {
namespace {

/// A result that knows of nobody else cannot tell of them.
Result own_result(const Result& result, const SubmissionResult& student) {
  Result own{.problem = result.problem,
             .limits = result.limits,
             .lenient = result.lenient,
             .show_fix = result.show_fix,
             .submissions = {student}};
  if (!own.show_fix) withhold_fixes(own.submissions[0].findings);
  return own;
}

std::string page_of(const Result& own) {
  std::ostringstream page;
  write_sheet_page(page, own);
  return page.str();
}

/// One part of a path on any system. Moodle passes over a name that starts with a dot or a tilde.
std::string safe_name(std::string_view name, std::string_view also_banned = "") {
  constexpr int kWidestName = 60;
  std::string safe = clip(printable(name), kWidestName);
  const std::string banned = std::string(R"(/\:*?"<>|)").append(also_banned);
  std::ranges::replace_if(
      safe, [&](char byte) { return banned.find(byte) != banned.npos; }, ' ');
  safe.erase(0, safe.find_first_not_of(".~ "));
  return safe.empty() ? "student" : safe;
}

/// The download's name for the file that the program came in. A typed answer or a link has no
/// file id, and without one Canvas takes nothing.
std::string canvas_entry(const SubmissionResult& student) {
  const auto merit = [&](const std::string& entry) {
    if (entry.ends_with("_text.html") || entry.ends_with("_link.html")) return 0;
    if (entry.find('_' + student.origin.site_id + '_') == entry.npos &&
        !student.origin.site_id.starts_with("anon_")) {
      return 0;
    }
    if (entry.ends_with('_' + student.file)) return 3;
    return is_source(entry) || is_archive(entry) ? 2 : 1;
  };
  const auto best = std::ranges::max_element(student.origin.entries, {}, merit);
  return best == student.origin.entries.end() || merit(*best) == 0 ? "" : *best;
}

/// Canvas shows a file under the name of the student's own, so it must open as that kind of file.
PackedFile canvas_file(const Result& own, const std::string& entry) {
  if (lower_case(entry).ends_with(".zip")) {
    return {entry, make_zip({{"feedback.html", page_of(own)}})};
  }
  // Without a BOM, editors on Chinese Windows take the text for GBK.
  return {entry, "\xEF\xBB\xBF" + as_plain_text([&](std::ostream& out) {
                   print_submission(out, own, own.submissions[0]);
                 })};
}

}  // namespace

Upload pack_feedback(const Result& result) {
  Upload upload;
  std::vector<PackedFile> files;
  std::set<std::string> taken;
  const bool is_for_site = std::ranges::any_of(result.submissions, [](const auto& student) {
    return student.origin.layout == "moodle" || student.origin.layout == "canvas";
  });
  for (const SubmissionResult& student : result.submissions) {
    const Result own = own_result(result, student);
    const StudentOrigin& origin = student.origin;
    const std::string entry = origin.layout == "canvas" ? canvas_entry(student) : "";
    if (!entry.empty()) {
      files.push_back(canvas_file(own, entry));
      continue;
    }
    std::string stem = safe_name(student.name, is_for_site ? "_" : "");
    if (origin.layout == "moodle") {
      stem += fmt::format("_{}_assignsubmission_file_feedback", origin.site_id);
    } else if (is_for_site) {
      upload.notes.push_back(say("upload.by-hand", student.name));
    }
    std::string name = stem + ".html";
    for (int copy = 2; !taken.insert(lower_case(name)).second; ++copy) {
      name = fmt::format("{} ({}).html", stem, copy);
    }
    files.push_back({name, page_of(own)});
  }
  const Utf8Locale locale;  // So that the zip marks its names as UTF-8.
  upload.bytes = make_zip(files);
  return upload;
}

}  // namespace mazejudge
