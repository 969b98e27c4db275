#include "judge/compile/repair.hpp"

#include <algorithm>

#include "judge/compile/repairs/repairs.hpp"

namespace mazejudge {
namespace {

/// The language comes first, as the others depend on it; and `_tmain` is renamed before `main` is
/// looked at.
constexpr void (*kRepairs[])(repairs::Editor&) = {
    repairs::mend_language,        repairs::mend_headers,         repairs::mend_library_calls,
    repairs::mend_void_main,       repairs::mend_missing_returns, repairs::mend_name_clashes,
    repairs::mend_missing_includes};

Draft mend(Draft draft, std::string_view errors) {
  repairs::mend_encodings(draft, errors);
  repairs::Editor editor(std::move(draft), errors);
  for (const auto mend_one : kRepairs) {
    mend_one(editor);
    editor.apply_edits();
  }
  return std::move(editor.draft);
}

bool builds_alike(const Draft& a, const Draft& b) {
  return a.flags == b.flags &&
         std::equal(a.files.begin(), a.files.end(), b.files.begin(), b.files.end(),
                    [](const SourceFile& x, const SourceFile& y) {
                      return x.path == y.path && x.bytes == y.bytes;
                    });
}

}  // namespace

Draft first_draft(const Submission& submission) { return mend({submission.files}, ""); }

std::optional<Draft> repair(const Draft& failed, std::string_view errors) {
  Draft draft = mend(failed, errors);
  if (builds_alike(draft, failed)) return std::nullopt;
  return draft;
}

}  // namespace mazejudge
