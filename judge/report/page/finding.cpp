#include <fmt/core.h>

#include <algorithm>

#include "judge/report/finding_text.hpp"
#include "judge/report/html.hpp"
#include "judge/report/page/parts.hpp"
#include "judge/report/wording.hpp"
#include "judge/report/words.hpp"
#include "judge/show/svg_picture.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

constexpr int kWidestBlockLine = 400;
constexpr int kWidestGlimpse = 40;
constexpr std::size_t kMostLines = 40;
constexpr std::size_t kLargestDownload = 300 << 10;

std::string figure(std::string_view caption, const std::string& markup) {
  return fmt::format("<figure><figcaption>{}</figcaption>{}</figure>", escape_html(caption),
                     markup);
}

std::string paragraph(std::string_view kind, std::string_view text) {
  return text.empty()
             ? ""
             : fmt::format(R"(<p class="{}">{}</p>)", kind, escape_html(printable(text, true)));
}

std::string block_of(const std::vector<std::string>& lines, std::string_view kind) {
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  // A parser drops the line feed after <pre>, and would otherwise drop a first blank line.
  return fmt::format("<pre class=\"{}\">\n{}</pre>", kind, escape_html(text));
}

/// Beside an input that is too large to show, an answer is only glimpsed.
std::string answer_figure(std::string_view key, std::string_view text, bool is_whole,
                          std::string_view kind) {
  const std::string nothing = words("finding.nothing");
  if (text.empty()) text = nothing;
  return figure(words(key), is_whole ? text_block(text, kMostLines, kind)
                                     : block_of(excerpt(text, 6, kWidestGlimpse), kind));
}

bool can_be_copied(std::string_view input) {
  const std::vector<std::string_view> lines =
      split(input.substr(0, kMostLines * kWidestBlockLine), '\n');
  return lines.size() <= kMostLines &&
         std::ranges::all_of(lines, [](auto line) { return line.size() < kWidestBlockLine / 2; });
}

std::string data_address(std::string_view text) {
  std::string address = "data:text/plain,";
  for (const unsigned char byte : text) {
    const bool is_plain = std::isalnum(byte) != 0 || byte == '.' || byte == ' ';
    address += is_plain ? std::string(1, byte) : fmt::format("%{:02X}", byte);
  }
  return address;
}

/// A box to copy from holds the whole input, or there is none.
std::string offer_of(std::string_view input, const InputLink& link) {
  const bool fits_page = input.size() <= kLargestDownload;
  if (!fits_page && !link) return paragraph("muted", words("finding.save-elsewhere"));
  return fmt::format(R"(<p class="on-screen"><a download="maze.in" href="{}">{}</a></p>)",
                     fits_page ? data_address(input) : escape_html(link(input)),
                     words("finding.download"));
}

std::string witness_part(const Witness& witness, const InputLink& link) {
  const std::vector<std::string> picture = picture_of(witness);
  const bool is_whole = can_be_copied(witness.input.view());
  std::string figures;
  if (!picture.empty()) {
    const Maze& maze = witness.mazes.front();
    figures +=
        figure(witness.mazes.size() > 1 ? "" : fmt::format("{} × {}", maze.rows, maze.columns),
               draw_svg(picture, words("finding.picture")));
  }
  if (is_whole)
    figures +=
        figure(words("finding.input"), text_block(witness.input.view(), kMostLines, "input"));

  figures += answer_figure("finding.expected", witness.expected, is_whole, "right");
  if (witness.verdict == Verdict::kWA || !witness.got.empty()) {
    figures += answer_figure("finding.printed", witness.got, is_whole, "wrong");
  }
  if (!witness.answer.empty()) {
    figures += answer_figure("finding.read-as", witness.answer, is_whole, "wrong");
  }
  if (witness.verdict != Verdict::kWA) {
    figures += figure(words("finding.result"),
                      verdict_badge(witness.verdict, meaning_of(witness.verdict)));
  }
  return fmt::format(R"({}<div class="witness">{}</div>{})",
                     paragraph("muted", words("phrase.caption", caption_of(witness))), figures,
                     is_whole ? "" : offer_of(witness.input.view(), link));
}

std::string line_part(const ShownLine& shown, bool prints_fix) {
  std::string lines;
  for (const auto& [number, text] : shown.context) {
    const std::string line = fmt::format("{:>4} | {}", number, escape_html(text));
    lines += (number == shown.line.number ? "<mark>" + line + "</mark>" : line) + '\n';
  }
  std::string fix;
  for (const std::string& line : shown.fix) {
    fix +=
        fmt::format("<{0}>{1}</{0}>\n", line.starts_with('+') ? "ins" : "del", escape_html(line));
  }
  return paragraph("detail", shown.sentence) +
         (lines.empty() ? "" : "<pre class=\"place\">" + lines + "</pre>") +
         (fix.empty() ? ""
                      : fmt::format(R"(<div class="{}">{}<pre class="fix">{}</pre></div>)",
                                    prints_fix ? "" : "on-screen",
                                    paragraph("muted", words(prints_fix ? "place.fix"
                                                                        : "sheet.private-fix")),
                                    fix));
}

}  // namespace

std::string text_block(std::string_view text, std::size_t most_lines, std::string_view kind) {
  return block_of(excerpt(text, most_lines, kWidestBlockLine), kind);
}

std::string finding_section(const Finding& finding, std::span<const SourceFile> sources,
                            bool prints_fix, const InputLink& link) {
  std::string body = witness_part(finding.witness, link) + paragraph("detail", details_of(finding));
  for (const ShownLine& line : lines_of(finding, sources)) body += line_part(line, prints_fix);
  return fmt::format("<section class=\"finding\"><h3>{} <code>{}</code></h3>{}{}</section>\n",
                     escape_html(title_of(finding)), escape_html(finding.id), body,
                     paragraph("hint", words(finding.hint)));
}

}  // namespace mazejudge
