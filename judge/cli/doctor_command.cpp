#include <fmt/core.h>

#include <iostream>

#include "judge/cli/commands.hpp"
#include "judge/doctor/checkup.hpp"
#include "judge/support/terminal.hpp"
#include "judge/support/text.hpp"

namespace mazejudge {
namespace {

/// Returns whether nothing is broken.
bool print_section(std::string_view title, const std::vector<CheckupItem>& diagnoses) {
  const std::string marks[] = {paint(Ink::kGreen, "ok     "), paint(Ink::kYellow, "missing"),
                               paint(Ink::kRed, "BROKEN ")};
  std::cout << paint(Ink::kBold, title) << '\n';
  bool healthy = true;
  for (const CheckupItem& diagnosis : diagnoses) {
    const std::string& mark = marks[static_cast<int>(diagnosis.state)];
    if (diagnosis.detail.empty()) {
      std::cout << fmt::format("  {}  {}\n", mark, diagnosis.subject);
    } else {
      print_wrapped(std::cout, fmt::format("  {}  {:<10}  ", mark, diagnosis.subject),
                    printable(diagnosis.detail, true));
    }
    healthy = healthy && diagnosis.state != CheckupItem::State::kBroken;
  }
  return healthy;
}

}  // namespace

int doctor_command(const Options& options) {
  Kit kit(options.jobs, true);
  bool healthy = print_section("Tools", check_tools(kit));
  healthy = print_section("Sandbox", check_sandbox(kit)) && healthy;
  healthy = print_section("Cache", check_cache(kit)) && healthy;
  return healthy ? kExitAccepted : kExitTrouble;
}

}  // namespace mazejudge
