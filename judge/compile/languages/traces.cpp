#include "judge/compile/languages/traces.hpp"

#include <algorithm>
#include <charconv>

#include "checkers/plain_text.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

constexpr std::size_t kLongestMessage = 200;
constexpr std::size_t kMaxFrames = 32;

std::string_view without_extension(std::string_view path) {
  return path.substr(0, path.rfind('.'));
}

bool ends_with_path(std::string_view path, std::string_view tail) {
  return path.ends_with(tail) &&
         (path.size() == tail.size() || path[path.size() - tail.size() - 1] == '/');
}

const SourceFile* find_file(std::span<const SourceFile> files, std::string_view path) {
  const SourceFile* best = nullptr;
  std::size_t best_match = 0;
  for (const SourceFile& file : files) {
    const std::string_view stem = without_extension(file.path);
    const std::size_t match = ends_with_path(path, file.path)                 ? file.path.size()
                              : ends_with_path(without_extension(path), stem) ? stem.size()
                                                                              : 0;
    if (match <= best_match) continue;
    best = &file;
    best_match = match;
  }
  return best;
}

}  // namespace

std::string_view after(std::string_view text, std::string_view lead) {
  const std::size_t at = text.find(lead);
  return at == std::string_view::npos ? std::string_view() : text.substr(at + lead.size());
}

std::optional<SourceLine> find_line(std::span<const SourceFile> files, std::string_view path,
                                    std::string_view digits) {
  int line = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), line);
  const SourceFile* const file = line > 0 ? find_file(files, path) : nullptr;
  if (file == nullptr) return std::nullopt;
  const auto breaks =
      std::max(std::ranges::count(file->bytes, '\n'), std::ranges::count(file->bytes, '\r'));
  return line <= breaks + 1 ? std::optional(SourceLine{file->path, line}) : std::nullopt;
}

std::optional<SourceLine> find_line(std::span<const SourceFile> files, std::string_view place) {
  for (std::size_t colon = place.find(':'); colon != std::string_view::npos;
       colon = place.find(':', colon + 1)) {
    if (auto line = find_line(files, place.substr(0, colon), place.substr(colon + 1))) return line;
  }
  return std::nullopt;
}

std::string tidy_message(std::string_view line) {
  std::string text(before(line, "\n").substr(0, kLongestMessage));
  for (std::size_t at = 0; (at = text.find(" 0x", at)) != std::string::npos;) {
    text.replace(at + 1, text.find_first_not_of("0123456789abcdef", at + 3) - at - 1, "...");
  }
  return printable(trim(text));
}

Crash crash_from(std::string_view message, std::span<const CrashSign> signs) {
  Crash crash{.text = tidy_message(message)};
  const auto sign = std::ranges::find_if(
      signs, [&](const CrashSign& known) { return contains(crash.text, known.words); });
  if (sign != signs.end()) crash.kind = sign->kind;
  return crash;
}

void add_frame(Crash& crash, const std::optional<SourceLine>& frame) {
  if (!frame || crash.frames.size() == kMaxFrames) return;
  if (crash.frames.empty() || crash.frames.back() != *frame) crash.frames.push_back(*frame);
}

}  // namespace mazejudge
