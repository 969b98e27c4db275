// Weighs the findings against an edit that mends the program. The edit is the stronger evidence.
#include <algorithm>

#include "checkers/tokens.hpp"
#include "judge/explain/steps.hpp"

namespace mazejudge {
namespace {

constexpr std::size_t kLargestProbe = 400;

bool is_unnamed(const Finding& finding) { return finding.id == "unknown"; }

bool has_edit(const Finding& finding) {
  return !finding.places.empty() && finding.places.front().evidence == SourcePlace::Evidence::kEdit;
}

Probes probes_from(const Subject& subject, const Findings& findings) {
  Probes probes{.start_ms = subject.pace.start_ms};
  for (const Finding& finding : findings) {
    const Witness& witness = finding.witness;
    if (witness.input.view().size() <= kLargestProbe && !witness.is_rewritten) {
      probes.failing.push_back(make_test(std::string(witness.input.view()), witness.expected));
    }
    for (const SourcePlace& place : finding.places) probes.suspect_lines.push_back(place.line);
  }
  return probes;
}

bool changes_only_digits(SourcePlace edit) {
  for (std::string* text : {&edit.old_text, &edit.new_text}) {
    std::erase_if(*text, [](unsigned char byte) {
      return std::isdigit(byte) != 0 || byte == '+' || byte == ' ';
    });
  }
  return edit.old_text == edit.new_text;
}

/// What the kind of edit says that the fault is; empty where it leaves the name alone.
std::string_view id_for(const Finding& finding, const Mend& mend) {
  const std::string& title = finding.title.front().key;
  const bool is_of_side = title == "threshold.rows" || title == "threshold.columns";
  // A search that visits cells again and again overflows any queue, and a larger one only hides it.
  if (finding.id == "exponential-search" || finding.id == "same-answer") return "";
  switch (mend.kind) {
    case EditKind::kLargerArray:
      return "array-too-small";
    case EditKind::kWiderType:
      return is_of_side ? "array-too-small" : "integer-overflow";
    case EditKind::kLargerNumber:
      if (finding.witness.input.view().size() <= kLargestProbe && !title.starts_with("threshold."))
        break;
      return is_of_side || title == "threshold.size" || title == "threshold.queue"
                 ? "array-too-small"
                 : "integer-overflow";
    case EditKind::kSeparateRows:
      return "shared-rows";
    case EditKind::kInitialiser:
      if (finding.id == "crash" || is_unnamed(finding)) return "uninitialised-value";
      break;
    default:
      break;
  }
  const bool blames_size = finding.id == "array-too-small" || finding.id == "integer-overflow";
  const bool is_refuted = blames_size && !is_of_side && !changes_only_digits(mend.places.front());
  return is_unnamed(finding) || is_refuted ? "slip" : "";
}

Message gain_of(const Subject& subject, const Edited& edited) {
  const std::vector<JudgedTest>& after = edited.subject->tests;
  const auto passes = [](const JudgedTest& test) { return logic_is_right(test.verdict); };
  if (std::ranges::all_of(after, passes)) return say("place.all-pass", after.size());
  // Either program may pass a test that it was not given.
  std::ptrdiff_t gained = 0;
  for (std::size_t i = 0; i < std::min(after.size(), subject.tests.size()); ++i) {
    gained += subject.tests[i].failed() && passes(after[i]);
  }
  return say("place.more-pass", std::max<std::ptrdiff_t>(1, gained));
}

void apply(const Subject& subject, const Edited& edited, Finding& finding) {
  const Mend& mend = edited.mend;
  if (const std::string_view id = id_for(finding, mend); !id.empty() && id != finding.id) {
    const bool title_names_a_cause = !is_unnamed(finding) && finding.id != "crash" &&
                                     !finding.title.front().key.starts_with("threshold.");
    rename(finding, id);

    if (title_names_a_cause || id == "shared-rows") finding.title = {say(finding.id + ".title")};
  }
  std::vector<SourcePlace> places = mend.places;
  for (int index = 0; index < std::ssize(places); ++index) {
    places[index].reasons = {
        index == 0 ? gain_of(subject, edited)
                   : say(index < mend.lines_changed ? "place.together" : "place.or-here")};
  }
  if (mend.lines_changed > 1) places.front().reasons.front().key += "-together";
  places.insert(places.end(), finding.places.begin(), finding.places.end());
  finding.places = std::move(places);
}

/// A fault of the edited program, shown on the program as it was handed in.
std::optional<Finding> carried_back(const Subject& subject, Finding finding) {
  const Response response = respond(subject, finding.witness);
  if (!response.failed() || response.exhausted()) return std::nullopt;
  const Witness& witness = finding.witness;
  if (response.verdict == witness.verdict && same_tokens(response.output, witness.got))
    return finding;
  if (!has_edit(finding)) return std::nullopt;
  // The first fault gets in the way on this input, so only the line holds.
  Finding slip =
      name_by_symptom(subject, examine(subject, witness.input.view(), witness.mazes, response));
  std::erase_if(finding.places, [](const SourcePlace& place) {
    return place.evidence != SourcePlace::Evidence::kEdit;
  });
  slip.places = std::move(finding.places);
  slip.witness.size = Witness::Size::kReduced;
  rename(slip, "slip");
  slip.title = {say("slip.second")};
  return slip;
}

}  // namespace

Findings with_edits(const Subject& subject, Findings findings,
                    const std::function<Findings(const Subject&)>& explain_again) {
  const auto is_of_speed = [](const Finding& finding) {
    return finding.id == "too-slow" || finding.id == "slow-input-output";
  };
  if (!subject.find_edit || std::ranges::all_of(findings, is_of_speed)) return findings;
  const std::optional<Edited> edited = subject.find_edit(probes_from(subject, findings));
  if (!edited) return findings;
  const Subject& after = *edited->subject;
  const bool fails_still = std::ranges::any_of(after.tests, &JudgedTest::failed);

  // All that one edit cures is one fault. The first finding stands for it, and the others go.
  Findings result;
  Findings uncured;
  for (Finding& finding : findings) {
    const bool is_cured = !is_of_speed(finding) && (!fails_still || [&] {
      const Response response = respond(after, finding.witness);
      return !response.failed() && response.exit_status == 0;
    }());
    if (!is_cured || result.empty()) (is_cured ? result : uncured).push_back(std::move(finding));
  }
  if (result.empty()) {
    // The witnesses show a second fault too. One that has no name may be this one.
    const auto unnamed = std::ranges::find_if(uncured, [](const Finding& finding) {
      return is_unnamed(finding) || finding.id == "crash" || finding.id == "same-answer";
    });
    if (unnamed == uncured.end()) return uncured;
    result.push_back(std::move(*unnamed));
    uncured.erase(unnamed);
  }
  apply(subject, *edited, result.front());
  if (result.front().id == "same-answer") return result;

  for (Finding& later : fails_still ? explain_again(after) : Findings{}) {
    // What has no name, or is mended on the same line, may be the rest of the first fault.
    const bool is_same_line = has_edit(later) && later.places[0].line == result[0].places[0].line;
    const auto known = std::ranges::find(uncured, later.id, &Finding::id);
    if (is_same_line && known != uncured.end()) uncured.erase(known);
    if (is_unnamed(later) || is_same_line) continue;
    if (known != uncured.end()) {
      if (has_edit(later)) known->places = std::move(later.places);
    } else if (std::optional<Finding> finding = carried_back(subject, std::move(later))) {
      std::erase_if(uncured, is_unnamed);
      uncured.push_back(std::move(*finding));
    }
  }
  result.insert(result.end(), uncured.begin(), uncured.end());
  return result;
}

}  // namespace mazejudge
