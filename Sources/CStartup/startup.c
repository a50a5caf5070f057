#include "startup.h"

#ifdef __linux__

#include <malloc.h>
#include <stddef.h>

static const int smallest_block_returned_at_once = 512 << 10;

static const int heap_growth = 2 << 20;

static char **arguments;

// glibc calls a constructor with the arguments of main.
__attribute__((constructor)) static void start(int count, char **words) {
  // Swift finds them through /proc, which a bare container may lack.
  arguments = words;
  // Left to itself, glibc keeps the memory of each large document after it is written.
  mallopt(M_MMAP_THRESHOLD, smallest_block_returned_at_once);
  // Otherwise each thread asks the system for its memory a few pages at a time.
  mallopt(M_TOP_PAD, heap_growth);
}

char *const *startup_arguments(void) {
  return arguments;
}

// Swift looks for its crash reporter through /proc too, and aborts without it. A static binary comes without that
// reporter, and with this definition the linker leaves the search in the runtime's archive. Hidden, it does not replace
// that of a shared runtime; weak, it cannot clash if a later runtime needs the rest of that file.
__attribute__((weak, visibility("hidden"))) char *swift_copyAuxiliaryExecutablePath(const char *name) {
  return NULL;
}

#endif
