// The views of a graded class. Each needs a result with at least one submission.
#pragma once

#include <ostream>

#include "judge/judging/result.hpp"
#include "judge/report/comparison.hpp"

namespace mazejudge {

/// Students by groups, the most common mistakes, identical sources and the files not judged.
void print_class(std::ostream& out, const Result& result);

/// A row for each student.
void write_class_csv(std::ostream& out, const Result& result);

/// A suite for each student, and a case for each test.
void write_junit(std::ostream& out, const Result& result);

/// One self-contained page. `comparison` may be null.
void write_class_page(std::ostream& out, const Result& result, const Comparison* comparison);

/// One self-contained page with the sheet of the result's first submission.
void write_sheet_page(std::ostream& out, const Result& result);

}  // namespace mazejudge
