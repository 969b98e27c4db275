// The repairs. Each acts on what the compiler has refused, or is certain to refuse or to break,
// and on nothing else; so a program that builds and runs as it stands gets no help.
#pragma once

#include "judge/compile/repairs/editor.hpp"

namespace mazejudge::repairs {

/// UTF-16, and GBK where the compiler would misread it. This comes before any lexing.
void mend_encodings(Draft& draft, std::string_view errors);

/// Headers that only Windows has, and names in the wrong case or with backslashes.
void mend_headers(Editor& editor);

/// `scanf_s`, `gets`, `getch`, `__int64` and the like.
void mend_library_calls(Editor& editor);

void mend_void_main(Editor& editor);

/// A function that falls off its end, where no caller wants its value.
void mend_missing_returns(Editor& editor);

/// A global that has the name of something in the standard library.
void mend_name_clashes(Editor& editor);

void mend_missing_includes(Editor& editor);

/// C++ in a .c file, and what C or Visual Studio allows and standard C++ does not.
void mend_language(Editor& editor);

}  // namespace mazejudge::repairs
