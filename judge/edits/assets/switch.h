/* Goes into a C or C++ source that holds many edits, and chooses one of them for a run.
   It includes no header, so that it cannot clash with the program's own names. */
char* mazejudge_getenv(const char*) __asm__("getenv");
long mazejudge_atol(const char*) __asm__("atol");
signed mazejudge_dprintf(signed, const char*, ...) __asm__("dprintf");
void mazejudge_exit(signed) __asm__("_exit");

static long mazejudge_edit, mazejudge_limit, mazejudge_steps;
static char mazejudge_seen[65536];

__attribute__((constructor(101))) static void mazejudge_start(void) {
  mazejudge_edit = mazejudge_atol(mazejudge_getenv("MAZEJUDGE_EDIT"));
  mazejudge_limit = mazejudge_atol(mazejudge_getenv("MAZEJUDGE_STEPS"));
}

static signed mazejudge_step(void) {
  if (++mazejudge_steps > mazejudge_limit) mazejudge_exit(124);
  return 0;
}

static long mazejudge_at(unsigned short line) {
  if (++mazejudge_steps > mazejudge_limit) mazejudge_exit(124);
  if (mazejudge_edit == 0 && !mazejudge_seen[line]) {
    mazejudge_seen[line] = 1;
    mazejudge_dprintf(2, "\n\1%d %ld\n", line, mazejudge_steps);
  }
  return mazejudge_edit;
}
