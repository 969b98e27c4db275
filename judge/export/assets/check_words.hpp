// The checker's messages. C++14.
#pragma once

#include "checkers/message.hpp"

const mazejudge::WordTable kCheckWords = {};
