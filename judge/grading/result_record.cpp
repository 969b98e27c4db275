#include "judge/grading/result_record.hpp"

#include "judge/support/record.hpp"

namespace mazejudge {

// Each lists its members through a structured binding, so that a new member stops the build here.

static void fields(auto& record, Cell& cell) { record(cell.row, cell.column); }

static void fields(auto& record, Maze& maze) {
  auto& [rows, columns, walls, start, target, other_starts] = maze;
  record(rows, columns, walls, start, target, other_starts);
}

static void fields(auto& record, Search& search) {
  auto& [task, moves, many_starts, has_target, preferred_moves] = search;
  record(task, moves, many_starts, has_target, preferred_moves);
}

static void fields(auto& record, Witness& witness) {
  auto& [input, search, mazes, size, origin, verdict, expected, got, answer, is_rewritten,
         reads_unset_memory] = witness;
  std::string_view text = input.view();
  record(text, search, mazes, size, origin, verdict, expected, got, answer, is_rewritten,
         reads_unset_memory);
  if (input.view().empty()) input = SharedText(text);
}

static void fields(auto& record, SourcePlace& place) {
  auto& [file, line, evidence, old_text, new_text, reasons] = place;
  record(file, line, evidence, old_text, new_text, reasons);
}

static void fields(auto& record, Finding& finding) {
  auto& [id, title, details, hint, witness, places] = finding;
  record(id, title, details, hint, witness, places);
}

static void fields(auto& record, TestResult& test) {
  auto& [name, group, verdict, cpu_ms, memory_kib, message] = test;
  record(name, group, verdict, cpu_ms, memory_kib, message);
}

static void fields(auto& record, GroupResult& group) {
  auto& [name, verdict, passed, total, points, score] = group;
  record(name, verdict, passed, total, points, score);
}

/// But for the name, the sources and the place in a class, which copies of a program do not share.
static void fields(auto& record, SubmissionResult& result) {
  record(result.language, result.time_factor, result.source_digest, result.verdict, result.score,
         result.strict_score, result.lenient_score, result.build_errors, result.advice,
         result.groups, result.tests, result.findings);
}

std::string pack_result(const SubmissionResult& result) { return pack(result); }

SubmissionResult unpack_result(std::string_view bytes) { return unpack<SubmissionResult>(bytes); }

}  // namespace mazejudge
