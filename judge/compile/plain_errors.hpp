// Says in plain words what compilers report obscurely.
#pragma once

#include <span>
#include <string_view>

#include "judge/compile/language.hpp"

namespace mazejudge {

/// Lines to put ahead of a compiler's `errors`, on look-alike characters in the code and on an
/// older version of the language. Empty where there are none.
Message plain_errors(const LanguageRow& row, std::span<const SourceFile> files,
                     std::string_view errors);

}  // namespace mazejudge
