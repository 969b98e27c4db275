#include "judge/edits/mend.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <map>
#include <set>

#include "checkers/plain_text.hpp"
#include "judge/edits/proof.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace edits {
namespace {

using Tests = std::vector<const TestCase*>;

constexpr std::size_t kLongestSource = 32 << 10;
/// The sizes of the largest inputs that screen edits, and on which all edits are tried.
constexpr std::size_t kSmall = 1'200;
constexpr std::size_t kLargestLead = 24'000;
constexpr std::size_t kMostLeads = 5;
constexpr std::size_t kMostPlaces = 3;
constexpr std::size_t kFinalists = 16;
constexpr int kMostFailedProofs = 4;

Extent extent_of(const TestSet& tests) {
  Extent extent;
  const auto& largest =
      std::ranges::max(tests.cases, {}, [](auto& test) { return test.input.size(); });
  extent.lines = std::ranges::count(largest.input, '\n');
  extent.characters = largest.input.size() - extent.lines - std::ranges::count(largest.input, ' ');
  extent.has_long_answers = std::ranges::any_of(tests.cases, [](const TestCase& test) {
    return std::strtod(std::string(test.answer.substr(0, 30)).c_str(), nullptr) > 2e9;
  });
  return extent;
}

/// The characters that small inputs have many of.
std::string symbols_of(const TestSet& tests) {
  std::string all;
  for (const TestCase& test : tests.cases) all += test.input.size() < kSmall ? test.input : "";
  std::string symbols;
  for (char symbol = '!'; symbol <= '~'; ++symbol) {
    const auto count = std::ranges::count(all, symbol);
    if (count > (std::isdigit(symbol) ? std::ssize(all) / 20 : 0)) symbols += symbol;
  }
  return symbols.substr(0, 6);
}

/// In order of cost, without those that repeat another or change nothing.
Edits in_order(Edits edits, std::string_view source, const std::vector<int>& suspects) {
  for (Edit& edit : edits) {
    if (edit.cost > 1 && std::ranges::count(suspects, edit.lines[0]) > 0) --edit.cost;
  }
  std::ranges::stable_sort(edits, {}, &Edit::cost);
  std::set<std::size_t> seen;
  const auto repeats = [&](const Edit& edit) {
    std::string text = patched(source, edit.patches);
    return !seen.insert(std::hash<std::string>()(text)).second;
  };
  repeats({});
  std::erase_if(edits, repeats);
  return edits;
}

/// The line as it is and as it passes, with any others that the edit changes beside it.
SourcePlace place_of(std::string_view source, const Edit& edit, int line) {
  std::vector<Patch> patches = edit.patches;
  const auto line_of = [&](const char* at) { return 1 + std::count(source.data(), at, '\n'); };
  if (edit.kind == EditKind::kLargerArray || edit.kind == EditKind::kLargerNumber) {
    std::erase_if(patches, [&](const Patch& patch) { return line_of(patch.old.data()) != line; });
  }
  const std::size_t first = patches.front().old.begin() - source.begin();
  const std::size_t start = source.substr(0, first).rfind('\n') + 1;
  const std::size_t end = source.find_first_of("\r\n", patches.back().old.end() - source.begin());
  const std::string_view old = source.substr(start, end - start);
  return {"", line, SourcePlace::Evidence::kEdit, std::string(old), patched(old, patches)};
}

class Search {
 public:
  Search(const Subject& subject, const Probes& probes, const Outline& outline,
         std::vector<Goal> goals)
      : subject_(subject),
        probes_(probes),
        outline_(outline),
        goals_(std::move(goals)),
        passed_(passed_tests(subject)) {
    propose_declarations(outline, edits_);
    propose_rewrites(outline, edits_);
    propose_values(outline, symbols_of(subject.tests), edits_);
    propose_statements(outline, edits_);
    edits_ = in_order(std::move(edits_), outline.source, probes.suspect_lines);
  }

  std::optional<Mend> run() {
    const auto others =
        std::ranges::find_if(edits_, [](auto& edit) { return edit.cost != kEvident; });
    try_singly({edits_.begin(), others});
    edits_.erase(edits_.begin(), others);
    const Goal& first = goals_[0];
    const bool may_lack_room = first.tests[0]->input.size() >= kTiny && !first.exhausted;
    if (may_lack_room) try_growth();
    try_switched(first);
    // A fault that spoils most of one group spoils the next too, so an edit must have touched it.
    if (first.is_broad && helpful_) trials_->keep_only(*helpful_);
    for (const Goal& goal : std::span(goals_).subspan(1)) {
      if (!goal.exhausted || !first.exhausted) try_switched(goal);
    }
    if (!may_lack_room) try_growth();
    return std::move(mend_);
  }

 private:
  Submission with(const Edit& edit) const {
    Submission edited = subject_.submission;
    edited.files[0].bytes = patched(outline_.source, edit.patches);
    return edited;
  }

  void add_places(const Edit& edit) {
    for (const int line : edit.lines) {
      std::vector<SourcePlace>& places = mend_->places;
      if (places.size() == kMostPlaces || std::ranges::count(places, line, &SourcePlace::line) > 0)
        continue;
      places.push_back(place_of(outline_.source, edit, line));
      places.back().file = subject_.submission.files[0].path;
    }
  }

  /// A proved edit becomes the best if it passes more tests, and adds its places if as many.
  bool try_edit(const Edit& edit, const Goal& goal) {
    Submission edited = with(edit);
    std::optional<Judged> judged = prove(subject_, edited, goal);
    const int passed = judged ? count_passed(*judged) : 0;
    if (!judged || (mend_ && passed < mend_->tests_passed)) return false;
    const bool is_best = !mend_ || passed > mend_->tests_passed;
    if (is_best) mend_ = Mend{{}, edit.kind, 1, passed, std::move(edited), std::move(*judged)};
    add_places(edit);
    if (is_best) mend_->lines_changed = static_cast<int>(mend_->places.size());
    return true;
  }

  void try_singly(std::span<const Edit> edits) {
    for (const Edit& edit : edits.first(std::min<std::size_t>(edits.size(), kMostFailedProofs))) {
      if (mend_) return;
      if (const Goal* goal = first_goal_met(subject_, with(edit), goals_)) try_edit(edit, *goal);
    }
  }

  void try_growth() {
    const bool fails_larger = goals_.back().tests.back()->input.size() > kTiny;
    if (mend_ || !fails_larger || passed_.size() < subject_.tests.cases.size() / 5) return;
    try_singly(in_order(propose_growth(outline_, extent_of(subject_.tests)), outline_.source, {}));
  }

  /// Tries every edit on a lead: one failing input. A witness may show another fault than the
  /// goal's, and so may any test where some may fail, so those get a second lead.
  void try_switched(const Goal& goal) {
    Tests leads = goal.tests;
    const bool wants_witness =
        &goal == goals_.data() && leads[0]->input.size() > kTiny && !probes_.failing.empty();
    if (goal.may_fail > 0) leads.insert(leads.begin() + 1, leads[goal.may_fail]);
    if (wants_witness) leads.insert(leads.begin(), probes_.failing.data());
    leads.resize(std::min(leads.size(), kMostLeads));
    int wanted = 1 + wants_witness + (goal.may_fail > 0);
    for (const TestCase* lead : leads) {
      if (mend_ || wanted == 0 || lead->input.size() > kLargestLead) continue;
      if (!trials_) trials_.emplace(subject_, outline_, edits_);
      if (std::optional<std::vector<int>> mending = trials_->mending(*lead)) {
        --wanted;
        if (!helpful_) helpful_.emplace();
        helpful_->insert(mending->begin(), mending->end());
        prove_in_turn(goal, rank(goal, std::move(*mending), lead->input.size() <= kTiny));
      }
    }
  }

  /// Keeps the edits that fail at most so many of the small ones among the tests.
  void screen(std::vector<int>& edits, Tests tests, int may_fail, bool patient) {
    std::erase_if(tests, [](auto* test) { return test->input.size() > kSmall; });
    // A few of the larger ones tell the most, and leave few edits for the rest.
    const auto middle = tests.begin() + std::ssize(tests) * 2 / 3;
    std::rotate(tests.begin(), middle, tests.end());
    for (std::size_t count = may_fail > 0 ? tests.size() : 2; !tests.empty() && !edits.empty();
         count *= 4) {
      const auto end =
          edits.size() <= kFinalists || count >= tests.size() ? tests.end() : tests.begin() + count;
      const std::vector<int> failed = trials_->failures(edits, {tests.begin(), end}, patient);
      tests.erase(tests.begin(), end);
      std::size_t i = 0;
      std::erase_if(edits, [&](int) { return ++i > failed.size() || failed[i - 1] > may_fail; });
    }
  }

  /// The edits that seem to meet the goal, as (failures on other tests, edit), the best first.
  std::vector<std::pair<int, int>> rank(const Goal& goal, std::vector<int> survivors,
                                        bool patient) {
    Tests required = passed_;
    if (goal.may_fail == 0) required.insert(required.end(), goal.tests.begin(), goal.tests.end());
    std::ranges::stable_sort(required, {}, [](auto* test) { return test->input.size(); });

    screen(survivors, required, 0, patient);
    if (goal.may_fail > 0) screen(survivors, goal.tests, goal.may_fail, patient);
    // So that each line keeps its chance.
    std::map<int, int> edits_on_line;
    std::erase_if(survivors, [&](int edit) { return ++edits_on_line[edits_[edit].lines[0]] > 4; });
    survivors.resize(std::min(survivors.size(), kFinalists));

    // An edit that mends other failures too is nearer to what was meant.
    Tests others;
    for (const TestCase& test : subject_.tests.cases) {
      const bool is_settled = test.input.size() <= kTiny && std::ranges::count(required, &test) > 0;
      if (test.input.size() < kSmall && !is_settled) others.push_back(&test);
    }
    for (const TestCase& probe : probes_.failing) others.push_back(&probe);
    std::vector<int> failed = trials_->failures(survivors, survivors.size() > 1 ? others : Tests());
    failed.resize(survivors.size(), static_cast<int>(others.size()));
    std::vector<std::pair<int, int>> ranked;
    for (std::size_t i = 0; i < survivors.size(); ++i) ranked.emplace_back(failed[i], survivors[i]);
    std::ranges::sort(ranked);
    return ranked;
  }

  /// After the first edit that is proved, one more that is about as likely, on another line.
  void prove_in_turn(const Goal& goal, const std::vector<std::pair<int, int>>& ranked) {
    int best_failures = 0;
    int best_cost = 0;
    for (const auto& [failures, index] : ranked) {
      const Edit& edit = edits_[index];
      if (failed_proofs_ >= kMostFailedProofs) return;
      if (!mend_) {
        failed_proofs_ += !try_edit(edit, goal);
        best_failures = failures;
        best_cost = edit.cost;
      } else if (std::ranges::count(mend_->places, edit.lines[0], &SourcePlace::line) == 0) {
        const bool is_rival =
            failures == best_failures &&
            edit.cost <= best_cost + (subject_.judged.result.time_factor > 1 ? 0 : 1);
        if (is_rival && !are_costly(subject_, passed_)) try_edit(edit, goal);
        return;
      }
    }
  }

  const Subject& subject_;
  const Probes& probes_;
  const Outline& outline_;
  const std::vector<Goal> goals_;
  const Tests passed_;
  Edits edits_;
  std::optional<Trials> trials_;
  std::optional<Mend> mend_;
  int failed_proofs_ = 0;
  std::optional<std::set<int>> helpful_;  ///< The edits that mend a lead, once one has been tried.
};

}  // namespace
}  // namespace edits

std::optional<Mend> find_mend(Kit& kit, const Problem& problem, const TestSet& tests,
                              const Submission& submission, const Judged& judged,
                              const Probes& probes) {
  if (!judged.entrant) return std::nullopt;
  const edits::Subject subject{kit, problem, tests, submission, judged, probes.start_ms};
  const std::optional<Grammar>& grammar = row_of(judged.entrant->program.language).grammar;
  const std::string source(without_bom(to_utf8(submission.files[0].bytes)));
  std::vector<edits::Goal> goals = edits::goals_of(subject);
  if (!grammar || goals.empty() || source.size() > edits::kLongestSource) return std::nullopt;
  const edits::Outline outline(source, *grammar);
  return edits::Search(subject, probes, outline, std::move(goals)).run();
}

}  // namespace mazejudge
