#include "judge/course/csv_file.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "checkers/plain_text.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

struct Parsing {
  CsvFile file;
  std::vector<CsvCell> cells;
  std::size_t cell_begin = 0;
  std::size_t at = 0;
  int line = 1;
};

void end_cell(void* bytes, std::size_t size, void* state) {
  Parsing& reading = *static_cast<Parsing*>(state);
  std::string text = to_utf8({static_cast<const char*>(bytes), size});
  text.erase(text.find_last_not_of(' ') + 1);
  text.erase(0, text.find_first_not_of(' '));
  reading.cells.push_back(
      {std::move(text), std::exchange(reading.cell_begin, reading.at + 1), reading.at});
}

void end_row(int /*terminator*/, void* state) {
  Parsing& reading = *static_cast<Parsing*>(state);
  std::vector<CsvCell> cells = std::exchange(reading.cells, {});
  if (std::ranges::all_of(cells, &std::string::empty, &CsvCell::text)) return;
  reading.file.rows.push_back({reading.line, std::move(cells)});
}

}  // namespace

CsvFile read_csv(std::string_view bytes, char separator) {
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
  csv_set_delim(&parser, separator);
  csv_set_space_func(&parser, [](unsigned char byte) { return static_cast<int>(byte == ' '); });

  Parsing reading;
  // The library tells no positions, so it is fed a byte at a time.
  for (reading.at = bytes.size() - without_bom(bytes).size(); reading.at < bytes.size();
       ++reading.at) {
    if (csv_parse(&parser, &bytes[reading.at], 1, end_cell, end_row, &reading) != 1) break;
    reading.line += bytes[reading.at] == '\n';
  }
  if (reading.at < bytes.size() || csv_fini(&parser, end_cell, end_row, &reading) != 0) {
    reading.file.broken_line = reading.file.rows.empty() ? 1 : reading.file.rows.back().line + 1;
  }
  return std::move(reading.file);
}

}  // namespace mazejudge
