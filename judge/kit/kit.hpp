#pragma once

#include "judge/compile/builder.hpp"
#include "judge/kit/own_programs.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "judge/support/cache.hpp"
#include "judge/support/workers.hpp"

namespace mazejudge {

/// The machinery that one command shares among its stages.
struct Kit {
  Kit(int jobs, bool confined, bool fresh = false)
      : cache(fresh), workers(jobs), sandbox(cache, confined), builder(cache, sandbox) {}

  Cache cache;
  Workers workers;
  Sandbox sandbox;
  Builder builder;
  OwnPrograms own_programs{cache, sandbox, builder};
};

}  // namespace mazejudge
