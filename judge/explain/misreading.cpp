// Asks whether the program is right when the same mazes are written another way.
#include <algorithm>

#include "checkers/maze_reader.hpp"
#include "checkers/maze_writer.hpp"
#include "judge/explain/mazes/shapes.hpp"
#include "judge/explain/steps.hpp"

namespace mazejudge {
namespace {

/// One change to the way of writing. It applies if it changes the text.
struct Change {
  /// Changes that overwrite each other have the same aspect.
  enum Aspect { kSymbols, kSpacing, kLineEnds, kBase, kPlace, kPairs, kSize, kCount };

  Aspect aspect;
  std::string_view title;  ///< Its key, which starts with the finding's id.
  void (*on_format)(Format&) = nullptr;
  void (*on_maze)(Maze&) = nullptr;
  void (*on_text)(std::string&) = nullptr;
};

void use_symbols(Format& format, const char* open, const char* wall) {
  std::tie(format.open, format.wall) = std::tuple(open, wall);
}

void move_query(Format& format, QueryPlace place) {
  if (format.query != QueryPlace::kMarked &&
      (format.query != QueryPlace::kNone || place == QueryPlace::kAfterGrid)) {
    format.query = place;
  }
}

/// Keeps the line ends that stand before a number.
void join_rows(std::string& text) {
  std::string joined;
  for (const char byte : text) {
    if (joined.ends_with('\n') && std::isdigit(byte) == 0) joined.pop_back();
    joined += byte;
  }
  text = joined;
}

void end_lines_in_crlf(std::string& text) {
  std::string ended;
  for (const char byte : text) ended += byte == '\n' ? "\r\n" : std::string(1, byte);
  text = ended;
}

// clang-format off
constexpr Change kChanges[] = {
    {Change::kSymbols, "misreads-input.swapped", [](Format& f) { std::swap(f.open, f.wall); }},
    {Change::kSymbols, "misreads-input.zero-one", [](Format& f) { use_symbols(f, "0", "1"); }},
    {Change::kSymbols, "misreads-input.one-zero", [](Format& f) { use_symbols(f, "1", "0"); }},
    {Change::kSymbols, "misreads-input.dots", [](Format& f) { use_symbols(f, ".", "#"); }},
    {Change::kSpacing, "misreads-input.spaced", [](Format& f) { f.spaced = true; }},
    {Change::kSpacing, "misreads-input.packed", [](Format& f) { f.spaced = false; }},
    {Change::kLineEnds, "misreads-input.no-line-ends", nullptr, nullptr, join_rows},
    {Change::kLineEnds, "misreads-input.crlf", nullptr, nullptr, end_lines_in_crlf},
    {Change::kBase, "query-off-by-one.from-zero", [](Format& f) { f.index_base = 0; }},
    {Change::kBase, "query-off-by-one.from-one", [](Format& f) { f.index_base = 1; }},
    {Change::kPlace, "misreads-input.query-first", [](Format& f) { move_query(f, QueryPlace::kBeforeGrid); }},
    {Change::kPlace, "misreads-input.query-last", [](Format& f) { move_query(f, QueryPlace::kAfterGrid); }},
    {Change::kPlace, "misreads-input.query-with-size", [](Format& f) { move_query(f, QueryPlace::kWithSize); }},
    {Change::kPlace, "misreads-input.query-on-two-lines", [](Format& f) { f.query_lines = 2; }},
    {Change::kPlace, "misreads-input.query-on-one-line", [](Format& f) { f.query_lines = 1; }},
    {Change::kPairs, "misreads-input.target-first", [](Format& f) { f.target_first = !f.target_first; }},
    {Change::kPairs, "misreads-input.rows-then-columns", nullptr, [](Maze& m) { std::swap(m.start.column, m.target.row); }},
    {Change::kSize, "misreads-input.one-size", [](Format& f) { f.one_size = true; }},
    {Change::kSize, "misreads-input.two-sizes", [](Format& f) { f.one_size = false; }},
    {Change::kSize, "misreads-input.sizes-on-two-lines", nullptr, nullptr, [](std::string& text) {
       if (const auto at = text.find_first_of(" \n"); at != text.npos) text[at] = '\n';
     }},
    {Change::kCount, "misreads-input.count-first", [](Format& f) { f.cases = Cases::kCounted; }},
    {Change::kCount, "misreads-input.no-count", [](Format& f) { f.cases = Cases::kOne; }},
};
// clang-format on

using Form = std::vector<const Change*>;

Rules rules_in(Rules rules, const Form& form) {
  for (const Change* change : form) {
    if (change->on_format != nullptr) change->on_format(rules.format);
  }
  return rules;
}

std::string write_in(const Rules& rules, const Form& form, Mazes mazes) {
  const Rules changed = rules_in(rules, form);
  const bool has_numbers =
      has_query(changed) && changed.format.query != QueryPlace::kMarked && rules.search.has_target;
  for (const Change* change : form) {
    if (change->on_maze != nullptr && has_numbers) std::ranges::for_each(mazes, change->on_maze);
  }
  std::string text = write_input(changed, mazes);
  for (const Change* change : form) {
    if (change->on_text != nullptr) change->on_text(text);
  }
  return text;
}

/// Each change, and then perhaps the usual pairs: those that start with the cells or the base.
std::vector<Form> forms_to_try(const Rules& rules, const Maze& sample, bool pairs) {
  std::vector<const Change*> changes;
  std::set<std::string> texts{write_input(rules, {sample})};
  for (const Change& change : kChanges) {
    const bool needs_walls = change.aspect == Change::kSymbols && !rules.format.has_walls();
    // A distance is the same both ways.
    const bool needs_path =
        change.title.ends_with("target-first") && rules.search.task != Task::kPath;
    if (!needs_walls && !needs_path && texts.insert(write_in(rules, {&change}, {sample})).second) {
      changes.push_back(&change);
    }
  }
  std::vector<Form> forms;
  forms.reserve(changes.size());
  for (const Change* change : changes) forms.push_back({change});
  for (const Change* first : changes) {
    for (const Change* second : changes) {
      const bool is_usual = first->aspect <= Change::kSpacing || first->aspect == Change::kBase;
      if (pairs && is_usual && first->aspect < second->aspect) forms.push_back({first, second});
    }
  }
  return forms;
}

/// A few square mazes that the program fails and that differ in their answers. Those come first
/// which a search with faults of its own is likeliest to get right: down and to the right.
std::vector<Maze> screening_mazes(const Rules& rules, const Observations& survey) {
  constexpr std::size_t kWanted = 3;
  std::vector<const Observation*> failures;
  for (const Observation& seen : survey) {
    if (seen.failed() && (seen.is_ordinary() || rules.format.answer == AnswerForm::kYesNo)) {
      failures.push_back(&seen);
    }
  }
  std::ranges::stable_sort(failures, {}, [&](const Observation* seen) {
    const Maze& maze = seen->maze;
    return std::pair(tells_apart(rules, maze, {Quirk::kNoUp, Quirk::kNoLeft}, {}),
                     maze.rows != maze.columns);
  });
  std::vector<Maze> mazes;
  std::set<Figures> answers;
  for (const Observation* seen : failures) {
    const bool is_new =
        answers.insert(seen->right).second || rules.format.answer == AnswerForm::kYesNo;
    if (is_new && mazes.size() < kWanted) mazes.push_back(seen->maze);
  }
  return mazes;
}

/// Right on all, or one off on all. Usually the first run says no.
bool passes_screen(const Subject& subject, const std::vector<Maze>& mazes) {
  std::set<int> errors;
  for (const Maze& maze : mazes) {
    if (!subject.can_write(maze)) continue;
    const Observation seen = observe(subject, maze);
    if (seen.failed() && seen.printed.size() != 1) return false;
    const int error = seen.failed() ? seen.printed[0] - seen.right.at(0) : 0;
    errors.insert(error);
    if (std::abs(error) > 1 || errors.size() > 1 || (error != 0 && seen.printed[0] == kNoPath)) {
      return false;
    }
  }
  return !errors.empty();
}

/// Of the ordinary mazes.
double share_right(const Observations& all) {
  return std::ranges::count_if(all, &Observation::finds_a_path) /
         std::max<double>(1, std::ranges::count_if(all, &Observation::is_ordinary));
}

/// Under a reference's rules the survey may be too easy: where a wall may be broken, a program that
/// sees no walls at all is right on most tiny mazes. The tests were made to tell them apart.
bool passes_small_tests(const Subject& helped) {
  constexpr std::size_t kSmallInput = 200;
  std::vector<Maze> small;
  for (const JudgedTest& judged : helped.tests) {
    if (judged.test.input.size() > kSmallInput) continue;
    small.push_back(read_input(helped.rules, judged.test.input).front());
  }
  return std::ranges::none_of(Prober(helped, 0.3).run_all(small), &Observation::failed);
}

/// The form must mend nearly every ordinary maze, or leave a search that a simpler theory predicts.
bool is_proved(const Misreading& misreading, const ProbeMazes& mazes, const Fit& before) {
  const Observations& after = misreading.survey;
  const auto varies = [&](const Observation& seen) { return !seen.responds_like(after.front()); };
  if (std::ranges::none_of(after, varies)) return false;
  if (!misreading.subject.has_oracle && !passes_small_tests(misreading.subject)) return false;
  const bool yes_no = misreading.subject.rules.format.answer == AnswerForm::kYesNo;
  const double share = share_right(after);
  if (!yes_no && (share == 1 || (share >= 0.9 && share_right(before.evidence) <= 0.5))) return true;
  const Fit fit = fit_theory(misreading.subject, mazes, after);
  const std::size_t to_beat = before.theory ? before.theory->faults.size() : 2;
  return fit.theory && fit.theory->faults.size() < to_beat && fit.theory->domain == Domain::kAll;
}

}  // namespace

std::optional<Misreading> find_misreading(const Subject& subject, const ProbeMazes& mazes,
                                          const Fit& fit) {
  const Rules& rules = subject.rules;
  const Observations survey(fit.evidence.begin(), fit.evidence.begin() + fit.surveyed);
  const bool is_sound =
      fit.theory && fit.theory->faults.empty() && fit.theory->domain != Domain::kSmall;
  const auto failed = std::ranges::count_if(survey, &Observation::failed);
  if (is_sound || std::ranges::any_of(survey, &Observation::asleep)) return std::nullopt;
  const std::vector<Maze> screen = screening_mazes(rules, survey);
  if (screen.size() < 2 || 4 * failed < std::ssize(survey)) return std::nullopt;

  Maze sample = filled_maze(3, 3, false);
  sample.walls[1] = rules.format.has_walls();
  if (!rules.search.has_target) sample.target = kNowhere;
  const std::vector<Form> forms = forms_to_try(rules, sample, !fit.theory && effort(subject) > 1);
  std::vector<Subject> subjects(forms.size(), subject);
  std::vector<char> passed(forms.size());
  subject.workers.for_each(forms.size(), [&](std::size_t index) {
    subjects[index].rewrite = [&rules, form = forms[index]](const Mazes& cases) {
      return write_in(rules, form, cases);
    };
    subjects[index].squares_only = rules_in(rules, forms[index]).format.one_size;
    passed[index] = passes_screen(subjects[index], screen);
  });

  for (std::size_t index = 0; index < forms.size(); ++index) {
    if (passed[index] == 0) continue;
    const Subject& helped = subjects[index];
    Misreading misreading{{}, helped, Prober(helped, 0.3).run_all(mazes.survey(helped))};
    if (misreading.survey.empty() || !is_proved(misreading, mazes, fit)) continue;

    const Signature signature{
        [&](const Maze& maze) {
          return situation_of(rules, maze) <= Situation::kUnreachable && helped.can_write(maze);
        },
        [&](const Observation& seen) {
          const Observation better = observe(helped, seen.maze);
          return !better.failed() || (seen.is_ordinary() && share_right(misreading.survey) == 0 &&
                                      !better.responds_like(seen));
        }};
    const auto shown = std::ranges::find_if(survey, [&](const Observation& seen) {
      return seen.failed() && signature.may_show(seen.maze) && signature.shows(seen);
    });
    if (shown == survey.end()) continue;
    auto found = shrunk_finding(subject, say(forms[index][0]->title), signature, *shown);
    if (!found) continue;
    Finding& finding = misreading.finding = std::move(*found);
    // What it makes of input that it cannot read says nothing about its memory.
    finding.witness.reads_unset_memory = false;
    finding.title.clear();
    for (const Change* change : forms[index]) {
      finding.title.push_back(say(change->title));
      misreading.moves_ends |= change->aspect == Change::kBase || change->aspect == Change::kPairs;
    }
    const bool only_base = forms[index].size() == 1 && forms[index][0]->aspect == Change::kBase;
    rename(finding, only_base ? "query-off-by-one" : "misreads-input");
    finding.details.push_back(say(share_right(misreading.survey) >= 0.9 ? "misreads-input.proof"
                                                                        : "misreads-input.nearly"));
    return misreading;
  }
  return std::nullopt;
}

}  // namespace mazejudge
