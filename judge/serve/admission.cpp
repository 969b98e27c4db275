#include "judge/serve/admission.hpp"

#include <array>
#include <cmath>

#include "judge/serve/limits.hpp"

namespace mazejudge::serve {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr int kTooManyRequests = 429;
constexpr int kUnavailable = 503;
constexpr int kRetrySeconds = 5;

std::array<std::pair<std::string, Allowance>, 2> allowances_of(const Caller& caller) {
  return {{{caller.address + ' ' + caller.client,
            caller.client.empty() ? kNamelessAllowance : kClientAllowance},
           {caller.address, kAddressAllowance}}};
}

}  // namespace

void Admission::admit(const Caller& caller) {
  const Clock::time_point now = Clock::now();
  std::erase_if(accounts_, [&](const auto& entry) {
    return entry.second.unfinished == 0 && entry.second.paid_until <= now;
  });
  if (unfinished_ >= kMaxUnfinished) {
    throw Refusal{kUnavailable, say("serve.queue_full", kMaxUnfinished), kRetrySeconds};
  }
  for (const auto& [name, allowance] : allowances_of(caller)) {
    Account& account = accounts_[name];
    account.paid_until = std::max(account.paid_until, now);
    if (account.unfinished >= allowance.unfinished) {
      throw Refusal{kTooManyRequests, say("serve.too_many", allowance.unfinished), kRetrySeconds};
    }
    const double early =
        Seconds(account.paid_until - now).count() - (allowance.burst - 1) / allowance.per_second;
    if (const int seconds = static_cast<int>(std::ceil(early)); seconds > 0) {
      throw Refusal{kTooManyRequests, say("serve.too_fast", seconds), seconds};
    }
  }
  ++unfinished_;
  for (const auto& [name, allowance] : allowances_of(caller)) {
    Account& account = accounts_[name];
    ++account.unfinished;
    account.paid_until += std::chrono::ceil<Clock::duration>(Seconds(1 / allowance.per_second));
  }
}

void Admission::release(const Caller& caller) {
  --unfinished_;
  for (const auto& [name, allowance] : allowances_of(caller)) --accounts_[name].unfinished;
}

}  // namespace mazejudge::serve
