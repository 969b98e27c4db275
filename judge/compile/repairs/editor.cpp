#include "judge/compile/repairs/editor.hpp"

#include <algorithm>
#include <utility>

#include "judge/compile/language.hpp"
#include "judge/support/resources.hpp"
#include "judge/support/text.hpp"

namespace mazejudge::repairs {
namespace {

constexpr auto kNowhere = std::string_view::npos;
constexpr std::string_view kAssetFolder = "stand-ins/";

std::vector<Complaint> parse_complaints(std::string_view errors) {
  std::vector<Complaint> complaints;
  bool open = false;
  for (const std::string_view line : split(errors, '\n')) {
    if (line.starts_with(' ')) continue;  // A quoted source line.
    const std::size_t error = std::min({line.find(" error: "), line.find(" undefined reference"),
                                        line.find(" multiple definition")});
    if (error != kNowhere) {
      complaints.push_back({line.substr(error)});
      open = true;
    } else if (line.find(" warning: ") != kNowhere) {
      open = false;
    } else if (open && line.find(" note: ") != kNowhere) {
      complaints.back().notes.push_back(line);
    } else {
      continue;
    }
    if (!open || line.substr(0, line.find(':')).find("/include/") == kNowhere) continue;
    complaints.back().involves_library = true;
    complaints.back().in_library |= error != kNowhere;
  }
  return complaints;
}

bool is_definition(Cursor at) {
  if (at[-1] == "define") return true;
  return !at->in_directive && at->depth == 0 && at[1] == "(" &&
         (at[-1].kind == Kind::kName || is_listed(at[-1].text, "* ** & &&"));
}

template <class Item>
bool add_once(std::vector<Item>& items, const Item& item) {
  if (std::find(items.begin(), items.end(), item) != items.end()) return false;
  items.push_back(item);
  return true;
}

}  // namespace

Editor::Editor(Draft first, std::string_view errors)
    : draft(std::move(first)), complaints_(parse_complaints(errors)) {
  index();
}

void Editor::index() {
  lexemes_.clear();
  uses_.clear();
  defined_.clear();
  for (const SourceFile& file : draft.files) {
    lexemes_.push_back(
        lex(file.path.starts_with(kAssetFolder) ? "" : std::string_view(file.bytes), kCSyntax));
  }
  for_each([&](Cursor at) {
    if (at->kind != Kind::kName) return;
    uses_[at->text].push_back(at);
    if (is_definition(at)) defined_.insert(at->text);
  });
}

bool Editor::is_c() const { return language_of(draft.files[0].path) == Language::kC; }

bool Editor::complains_of(std::string_view text) const {
  return std::any_of(complaints_.begin(), complaints_.end(),
                     [&](const Complaint& one) { return one.message.find(text) != kNowhere; });
}

bool Editor::is_live(Cursor at) const {
  if (at->kind == Kind::kHeader) {
    const std::string name(at->text.substr(1, at->text.size() - 2));
    return (!at->conditional && !is_header(file_of(at).path)) || complains_of(name + ": No such");
  }
  if (!at->conditional && !at->in_directive && !is_header(file_of(at).path)) return true;
  return complains_of(std::string(at->text) + '\'');
}

void Editor::for_each(const std::function<void(Cursor)>& visit) const {
  for (const std::vector<Lexeme>& file : lexemes_) {
    for (std::size_t i = kMargin; i + kMargin < file.size(); ++i) visit(&file[i]);
  }
}

std::span<const Cursor> Editor::uses(std::string_view name) const {
  const auto found = uses_.find(name);
  return found == uses_.end() ? std::span<const Cursor>() : found->second;
}

std::size_t Editor::file_index(Cursor at) const {
  const auto holds = [&](const std::vector<Lexeme>& file) {
    return !std::less()(at, file.data()) && std::less()(at, file.data() + file.size());
  };
  return std::find_if(lexemes_.begin(), lexemes_.end(), holds) - lexemes_.begin();
}

const SourceFile& Editor::file_of(Cursor at) const { return draft.files[file_index(at)]; }

void Editor::replace(Cursor first, Cursor last, std::string_view text) {
  const std::string_view old(first->text.data(), last->text.data() + last->text.size());
  const std::string lines(std::count(old.begin(), old.end(), '\n'), '\n');
  edits_[file_index(first)][old.data() - file_of(first).bytes.data()] = {
      old.size(), std::string(text) + (first->in_directive || first == last ? "" : lines)};
}

void Editor::apply_edits() {
  if (edits_.empty() && added_.empty()) return;
  for (const auto& [file, edits] : edits_) {
    const std::string old = std::exchange(draft.files[file].bytes, "");
    std::size_t done = 0;
    for (const auto& [offset, edit] : edits) {
      if (offset < done) continue;
      draft.files[file].bytes += old.substr(done, offset - done) + edit.text;
      done = offset + edit.size;
    }
    draft.files[file].bytes += old.substr(done);
  }
  draft.files.insert(draft.files.end(), added_.begin(), added_.end());
  edits_.clear();
  added_.clear();
  index();
}

bool Editor::add_flag(const std::string& flag) { return add_once(draft.flags, flag); }

bool Editor::include(std::string_view header) {
  return add_flag("--include=" + std::string(header));
}

void Editor::include_asset(const std::string& name) {
  const std::string path = std::string(kAssetFolder) + name;
  if (include(path))
    added_.push_back({path, std::string(resource("judge/compile/assets/" + name))});
}

void Editor::advise(const Message& advice) { add_once(draft.help, advice); }

std::string_view first_quoted(std::string_view message) {
  const std::size_t open = message.find_first_of("'`");
  if (open == kNowhere) return {};
  message.remove_prefix(open + 1);
  return message.substr(0, message.find('\''));
}

}  // namespace mazejudge::repairs
