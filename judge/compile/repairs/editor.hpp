// A draft under repair: its lexemes, the compiler's complaints, and the edits to come.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/compile/repair.hpp"
#include "judge/source/lexer.hpp"

namespace mazejudge::repairs {

using Kind = Lexeme::Kind;

/// One error of the compiler or the linker.
struct Complaint {
  std::string_view message;
  std::vector<std::string_view> notes;
  bool in_library = false;        ///< It points into a system header.
  bool involves_library = false;  ///< It, or one of its notes, points into a system header.
};

class Editor {
 public:
  /// Before the first compile, `errors` is empty.
  Editor(Draft first, std::string_view errors);

  bool is_c() const;
  const std::vector<Complaint>& complaints() const { return complaints_; }
  bool complains_of(std::string_view text) const;

  /// Whether the compiler is certain to meet the lexeme, or has complained of it.
  bool is_live(Cursor at) const;

  /// Whether the program has a macro or a function of this name.
  bool defines(std::string_view name) const { return defined_.contains(name); }

  void for_each(const std::function<void(Cursor)>& visit) const;
  /// Every lexeme that is this name.
  std::span<const Cursor> uses(std::string_view name) const;
  const SourceFile& file_of(Cursor at) const;

  /// Replaces the lexemes from `first` to `last`, keeping the lines, at the next `apply_edits`.
  void replace(Cursor first, Cursor last, std::string_view text);
  void replace(Cursor at, std::string_view text) { replace(at, at, text); }
  /// Ends the life of every cursor, if there were edits.
  void apply_edits();

  /// These two add nothing twice, and return whether they added.
  bool add_flag(const std::string& flag);
  /// Puts a standard header before the sources, which leaves their own first lines as they are.
  bool include(std::string_view header);
  /// The same, for one of judge/compile/assets/.
  void include_asset(const std::string& name);
  void advise(const Message& advice);

  /// Its files' bytes are changed through `replace` alone.
  Draft draft;

 private:
  struct Edit {
    std::size_t size;
    std::string text;
  };

  std::size_t file_index(Cursor at) const;
  void index();

  std::vector<Complaint> complaints_;
  std::vector<std::vector<Lexeme>> lexemes_;
  std::map<std::string_view, std::vector<Cursor>> uses_;
  std::set<std::string_view> defined_;
  std::vector<SourceFile> added_;
  std::map<std::size_t, std::map<std::size_t, Edit>> edits_;  ///< By file, then by offset.
};

inline bool is_call(Cursor at) { return at[1] == "(" && !is_member(at); }

/// The text between the first two quotation marks of a message.
std::string_view first_quoted(std::string_view message);

}  // namespace mazejudge::repairs
