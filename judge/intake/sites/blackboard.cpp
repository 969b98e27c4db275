// `<title>_<user>_attempt_<time>_<file>`, and for each attempt a receipt, `…_<time>.txt`.
#include <algorithm>

#include "judge/intake/paths.hpp"
#include "judge/intake/sites/sites.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

constexpr std::string_view kReceipt = "attempt.txt";

/// The `student` is `<title>_<user>` as yet.
std::optional<DownloadName> read_attempt(const std::string& name) {
  constexpr std::string_view kMark = "_attempt_";
  constexpr std::string_view kTime = "0000-00-00-00-00-00";
  for (std::size_t mark = name.find(kMark); mark != name.npos; mark = name.find(kMark, mark + 1)) {
    const std::string time = name.substr(mark + kMark.size(), kTime.size());
    if (!has_form(time, kTime)) continue;
    const std::string rest = name.substr(mark + kMark.size() + kTime.size());
    if (rest != ".txt" && !rest.empty() && rest[0] != '_') continue;
    const std::string file = rest == ".txt" ? std::string(kReceipt) : rest.substr(!rest.empty());
    return DownloadName{.student = name.substr(0, mark), .file = file, .attempt = time};
  }
  return std::nullopt;
}

/// A receipt starts with `Name: <Full Name> (<user>)`.
std::string user_in(const std::string& receipt) {
  const std::string line = to_utf8(receipt.substr(0, receipt.find('\n')));
  const std::size_t open = line.rfind('(');
  return open == line.npos ? "" : line.substr(open + 1, line.rfind(')') - open - 1);
}

/// `<title>_`. A title and a user may both hold `_`, so it is what all names start with, cut back
/// to where the first receipt says that the user starts.
std::string title_of(const std::vector<ListedEntry>& entries, const DownloadNames& names) {
  std::optional<std::string> title;
  bool asked = false;
  const auto cut_to = [&](const std::string& start) {
    if (!title) title = start;
    title->erase(std::mismatch(title->begin(), title->end(), start.begin(), start.end()).first,
                 title->end());
  };
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::optional<DownloadName>& name = names[i];
    if (!name) continue;
    cut_to(name->student);
    if (asked || name->file != kReceipt) continue;
    asked = true;
    const std::string user = user_in(entries[i].read());
    if (name->student.ends_with("_" + user)) {
      cut_to(name->student.substr(0, name->student.size() - user.size()));
    }
  }
  return title ? title->substr(0, title->rfind('_') + 1) : "";
}

}  // namespace

DownloadNames read_blackboard(const std::vector<ListedEntry>& entries, bool /*chosen*/) {
  DownloadNames names;
  for (const ListedEntry& entry : entries) names.push_back(read_attempt(entry.name));
  const std::string title = title_of(entries, names);
  for (std::optional<DownloadName>& name : names) {
    if (!name) continue;
    name->student.erase(0, title.empty() ? name->student.find('_') + 1 : title.size());
    name->origin.site_id = name->student;
  }
  return names;
}

}  // namespace mazejudge
