#include "checkers/reading/evidence.hpp"

#include <algorithm>
#include <cstring>
#include <map>
#include <utility>

#include "checkers/maze_reader.hpp"
#include "checkers/maze_writer.hpp"
#include "checkers/plain_text.hpp"
#include "checkers/reading/words.hpp"

namespace mazejudge::reading {
namespace {

constexpr std::size_t kSampleBytes = std::size_t{1} << 19;
/// So many reachable tests, and so many others, are kept whatever their size.
constexpr int kLeastOfEachKind = 4;
constexpr int kEchoTries = 16;
/// Left in place of an echo, so that the numbers on its two sides stay apart.
constexpr std::string_view kCutMark = "\n~\n";

std::string without_colours(std::string_view output) {
  output = without_bom(output);
  std::string text;
  for (std::size_t at = 0; (at = output.find("\x1b[")) != std::string_view::npos;) {
    text += output.substr(0, at);
    at = std::min(output.find_first_not_of("0123456789;?", at + 2), output.size() - 1);
    output.remove_prefix(at + 1);
  }
  return text += output;
}

/// Without colours, and with ASCII in place of full-width punctuation.
std::string plain(std::string_view output) {
  constexpr std::pair<std::string_view, char> kMarks[] = {{"，", ','}, {"。", '.'}, {"：", ':'},
                                                          {"；", ';'}, {"！", '!'}, {"？", '?'},
                                                          {"（", '('}, {"）", ')'}};
  std::string text;
  for (const char byte : without_colours(output)) {
    text += byte;
    if (is_ascii(byte)) continue;
    for (const auto& [wide, narrow] : kMarks) {
      if (text.ends_with(wide)) text.replace(text.size() - wide.size(), wide.size(), 1, narrow);
    }
  }
  return text;
}

bool is_filler(char byte) {
  return is_blank(byte) || byte == '[' || byte == ']' || byte == ',' || byte == '|';
}

/// The place in `text` of the byte that has `rank` others before it, fillers aside.
std::size_t place_of(std::string_view text, std::size_t rank) {
  std::size_t at = 0;
  while (is_filler(text[at]) || rank-- > 0) ++at;
  return at;
}

/// Cuts out the first copy of the grid, spaced or not, in rows or in nested lists.
bool cut_echo(std::string& text, const Rules& rules, const Maze& maze) {
  if (text.size() < maze.walls.size() || !rules.format.grid) return false;
  std::string cells;
  append_grid(cells, rules, maze);
  std::erase_if(cells, is_filler);
  if (cells.empty()) return false;
  std::string dense = text;
  std::erase_if(dense, is_filler);
  for (std::size_t rank = 0, tries = 0; tries < kEchoTries; ++rank, ++tries) {
    const void* found = memmem(&dense[rank], dense.size() - rank, cells.data(), cells.size());
    if (found == nullptr) break;
    rank = static_cast<const char*>(found) - dense.data();
    const std::size_t begin = place_of(text, rank);
    const std::size_t end = place_of(text, rank + cells.size() - 1) + 1;
    const std::string_view tail = first_line(std::string_view(text).substr(end));
    const bool in_number = begin > 0 && (is_digit(text[begin - 1]) || text[begin - 1] == '.');
    if (in_number || !std::all_of(tail.begin(), tail.end(), is_filler)) continue;
    text.replace(begin, end + tail.size() - begin, kCutMark);
    return true;
  }
  return false;
}

/// The lone 0 of a 1x1 maze is its answer too, so an echo makes two.
bool shows_echo(const Sample& sample, const Rules& rules) {
  std::string text = sample.text;
  return cut_echo(text, rules, sample.maze) &&
         (sample.maze.walls.size() > 1 || cut_echo(text, rules, sample.maze));
}

/// What most samples with several columns show.
Cleaner::Table table_habit(const std::vector<Sample>& samples) {
  using Table = Cleaner::Table;
  std::map<Table, int> votes = {{Table::kNone, 0}};
  for (const Sample& sample : samples) {
    if (sample.maze.columns == 1 || !sample.reachable()) continue;
    const std::size_t cells = sample.maze.walls.size();
    std::size_t listed = 0;
    Table table = Table::kNoBareAnswer;
    for_each_number(sample.text, [&](const Number& number) {
      listed += number.listed();
      if (number.bare) table = listed < cells ? Table::kAfterAnswer : Table::kBeforeAnswer;
    });
    ++votes[listed < cells ? Table::kNone : table];
  }
  return std::ranges::max_element(votes, {}, [](auto& vote) { return vote.second; })->first;
}

void blank_out_column(std::string& text, Cleaner::Table table, const Maze& maze) {
  if (table == Cleaner::Table::kNone || maze.columns != 1) return;
  std::vector<std::string_view> bare;
  for_each_number(text, [&](const Number& number) {
    if (number.bare) bare.push_back(number.text);
  });
  const std::size_t rows = maze.rows;
  if (bare.size() < rows) return;
  if (table != Cleaner::Table::kNoBareAnswer && (bare.size() > rows || rows == 1)) {
    bare.erase(table == Cleaner::Table::kAfterAnswer ? bare.begin() : bare.end() - 1);
  }
  for (const auto cell : bare) std::fill_n(&text[cell.data() - text.data()], cell.size(), ' ');
}

std::vector<Sample> smallest_samples(const Rules& rules, std::span<const Attempt> attempts) {
  const auto size = [](const Attempt& one) { return one.input.size() + one.output.size(); };
  std::vector<Attempt> sorted(attempts.begin(), attempts.end());
  std::stable_sort(sorted.begin(), sorted.end(),
                   [&](const Attempt& a, const Attempt& b) { return size(a) < size(b); });
  std::vector<Sample> samples;
  std::size_t bytes = 0;
  int kept[2] = {0, 0};
  for (const Attempt& attempt : sorted) {
    const bool no_path = trim(attempt.answer) == rules.format.no_path;
    bytes += size(attempt);
    if (++kept[no_path] > kLeastOfEachKind && bytes > kSampleBytes) continue;
    Sample sample{read_input(rules, attempt.input).front(), 0, plain(attempt.output)};
    Tokens(attempt.answer).next().to_integer(sample.answer);
    if (no_path) sample.answer = kNoPath;
    samples.push_back(std::move(sample));
  }
  return samples;
}

}  // namespace

std::string Cleaner::operator()(std::string_view input, std::string_view output) const {
  std::string text = plain(output);
  if (!echoes && table == Table::kNone) return text;
  const Maze maze = read_input(rules, input).front();
  if (echoes) cut_echo(text, rules, maze);
  blank_out_column(text, table, maze);
  return text;
}

Evidence gather_evidence(const Rules& rules, std::span<const Attempt> attempts) {
  Evidence evidence{{rules}, smallest_samples(rules, attempts)};
  std::size_t echoes = 0;
  for (const Sample& sample : evidence.samples) echoes += shows_echo(sample, rules);
  evidence.clean.echoes = 2 * echoes > evidence.samples.size();
  if (evidence.clean.echoes) {
    for (Sample& sample : evidence.samples) cut_echo(sample.text, rules, sample.maze);
  }
  if (rules.search.task != Task::kSteps) evidence.clean.table = table_habit(evidence.samples);
  for (Sample& sample : evidence.samples) {
    blank_out_column(sample.text, evidence.clean.table, sample.maze);
  }
  return evidence;
}

}  // namespace mazejudge::reading
