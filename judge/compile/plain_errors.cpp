#include "judge/compile/plain_errors.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

constexpr std::size_t kMostNamed = 5;
constexpr std::string_view kFullWidth = "build.full-width";
constexpr std::string_view kCurly = "build.curly-quote";

/// A character that is easily typed or pasted in place of an ASCII one.
struct LookAlike {
  std::string character;
  char meant;
  std::string_view what = kFullWidth;  ///< A key of the tables of words.
};

const std::vector<LookAlike>& look_alikes() {
  static const std::vector<LookAlike> all = [] {
    std::vector<LookAlike> table = {{"“", '"', kCurly},
                                    {"”", '"', kCurly},
                                    {"‘", '\'', kCurly},
                                    {"’", '\'', kCurly},
                                    {"。", '.'},
                                    {"、", ','},
                                    {"【", '['},
                                    {"】", ']'},
                                    {"《", '<'},
                                    {"》", '>'},
                                    {"–", '-', "build.dash"},
                                    {"—", '-', "build.dash"},
                                    {"−", '-', "build.minus"},
                                    {"\u3000", ' ', "build.full-width-space"},
                                    {"\u00A0", ' ', "build.no-break-space"},
                                    {"\u2007", ' ', "build.no-break-space"},
                                    {"\u202F", ' ', "build.no-break-space"}};
    // U+FF01 to U+FF5E mirror ASCII.
    for (const char ascii : std::string_view("!\"#%&'()*+,-./:;<=>?[\\]^{|}~")) {
      const int code = 0xFEE0 + ascii;
      table.push_back({{'\xEF', static_cast<char>(0x80 | (code >> 6 & 0x3F)),
                        static_cast<char>(0x80 | (code & 0x3F))},
                       ascii});
    }
    return table;
  }();
  return all;
}

Message describe(const LookAlike& found) {
  if (found.meant == ' ') return say("build.odd-space", say(found.what));
  return say("build.look-alike", found.character, say(found.what), std::string(1, found.meant));
}

/// Calls `report` for each look-alike that stands in code. Text in quotes is harmless, even where
/// the quotes themselves are the wrong ones.
void find_look_alikes(std::span<const Lexeme> lexemes, const auto& report) {
  int line_in_wrong_quotes = 0;
  for (const Lexeme& lexeme : lexemes) {
    const std::string_view text = lexeme.text;
    const bool is_quoted =
        lexeme.kind == Lexeme::Kind::kString || lexeme.kind == Lexeme::Kind::kCharacter;
    const bool is_unclosed = is_quoted && text.back() != text.front();
    const bool is_word = lexeme.kind == Lexeme::Kind::kName || lexeme.kind == Lexeme::Kind::kNumber;
    for (std::size_t at = 0; (is_word || is_unclosed) && at < text.size(); ++at) {
      if ((text[at] & 0xC0) != 0xC0) continue;
      const auto found = std::ranges::find_if(look_alikes(), [&](const LookAlike& one) {
        return text.substr(at).starts_with(one.character);
      });
      if (found == look_alikes().end() || (is_unclosed && found->meant != text.front())) continue;
      const bool is_quote = found->meant == '"' || found->meant == '\'';
      const bool is_text = line_in_wrong_quotes == lexeme.line;
      if (is_quote || !is_text) report(lexeme, describe(*found));
      if (is_quote) line_in_wrong_quotes = is_text ? 0 : lexeme.line;
    }
  }
}

}  // namespace

Message plain_errors(const LanguageRow& row, std::span<const SourceFile> files,
                     std::string_view errors) {
  Message lines;
  std::vector<Message> said;
  for (const SourceFile& file : files) {
    const auto report = [&](const Lexeme& lexeme, const Message& message) {
      // The compiler may never read a directive's words, or what stands under an `#if`.
      const bool is_read =
          (!lexeme.in_directive && !lexeme.conditional) ||
          errors.find(fmt::format("{}:{}:", file.path, lexeme.line)) != std::string_view::npos;
      if (!is_read || said.size() == kMostNamed || std::ranges::count(said, message) > 0) return;
      said.push_back(message);
      lines =
          say("build.joined", lines, say("build.line", printable(file.path), lexeme.line, message));
    };
    const std::string source = to_utf8(file.bytes);
    const std::vector<Lexeme> lexemes = lex(source, row.syntax);
    find_look_alikes(lexemes, report);
    for (std::size_t i = kMargin; row.outdated_form != nullptr && i + kMargin < lexemes.size();
         ++i) {
      const Message message = row.outdated_form(&lexemes[i]);
      if (!message.empty()) report(lexemes[i], message);
    }
  }
  if (errors.find("undefined reference to `main'") != errors.npos ||
      errors.find("undefined reference to 'main'") != errors.npos) {
    lines = say("build.joined", lines, say("build.lacks-main"));
  }
  return lines.empty() ? lines : say("build.joined", lines, "\n");
}

}  // namespace mazejudge
