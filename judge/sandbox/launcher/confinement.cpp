#include "judge/sandbox/launcher/confinement.hpp"

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include "judge/support/error.hpp"

namespace mazejudge {
namespace {

/// Root keeps only the right to look into others' folders, where its cache or runtime may be.
/// Landlock still decides what is read. With no_new_privs, an exec wins nothing back.
void drop_privileges() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  __user_cap_data_struct held[2]{};
  syscall(SYS_capget, &header, held);
  const __u32 kept = held[0].permitted & CAP_TO_MASK(CAP_DAC_READ_SEARCH);
  // Otherwise root's exec counts as a gain of privilege, which turns address randomisation back on.
  for (int capability = 0; prctl(PR_CAPBSET_READ, capability) >= 0; ++capability) {
    if (capability != CAP_DAC_READ_SEARCH || kept == 0) prctl(PR_CAPBSET_DROP, capability);
  }
  const __user_cap_data_struct wanted[2] = {{kept, kept, 0}, {}};
  if (syscall(SYS_capset, &header, wanted) != 0 || prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) {
    fail_with_errno("the sandbox cannot drop its privileges");
  }
}

}  // namespace

void Confinement::prepare(const Job& job, const std::string& folder, bool may_be_traced) {
  if (!std::exchange(privileges_dropped_, true)) drop_privileges();
  file_rules_.emplace(highest_abi_, job.command.readable, folder);
  is_compiler_ = !job.build_folder.empty();
  for (const bool traced : {false, may_be_traced}) {
    filters_.try_emplace({is_compiler_, traced}, is_compiler_, traced);
  }
}

bool Confinement::enter(bool traced) {
  return file_rules_->enter() && filters_.at({is_compiler_, traced}).enter();
}

}  // namespace mazejudge
